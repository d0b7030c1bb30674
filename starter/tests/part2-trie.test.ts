// Each test makes calls on your Trie and on a plain set, which must agree. The cases are in kit/core/trie/cases.ts.
// Tests of your own go in a new file beside this one. handout.md has an example.
import { describe, test } from "@jest/globals";
import {
  ask,
  below,
  expectLikeASet,
  expectProgramKeeps,
  expectRightAtScale,
  expectTrieKeeps,
  isSet,
  lookup,
  put,
} from "../kit/public-tests.ts";

describe("Part 2: Trie, in src/trie.ts", () => {
  if (isSet("trie.add-contains")) test("contains the words that were added", () => expectTrieKeeps("add-contains"));

  if (isSet("trie.nodes"))
    test("add makes a node for each letter, with isWord and 26 children", () => expectTrieKeeps("nodes"));

  if (isSet("trie.linked-nodes")) test("keeps its words in the nodes", () => expectTrieKeeps("linked-nodes"));

  if (isSet("trie.whole-words")) test("tells a word from the start of a word", () => expectTrieKeeps("whole-words"));

  if (isSet("trie.add-result")) test("add is true exactly for a new word", () => expectTrieKeeps("add-result"));

  if (isSet("trie.separate")) test("two tries share nothing", () => expectTrieKeeps("separate"));

  if (isSet("trie.empty-string"))
    test("the empty string is a word like any other", () => expectTrieKeeps("empty-string"));

  if (isSet("trie.is-empty")) test("isEmpty means no words at all", () => expectTrieKeeps("is-empty"));

  if (isSet("trie.get-child")) test("getChild gives the subtrie for a letter", () => expectTrieKeeps("get-child"));

  if (isSet("trie.get-child-null"))
    test("getChild gives null for an empty slot or a number out of range", () => expectTrieKeeps("get-child-null"));

  if (isSet("trie.contains-only-looks")) test("contains changes nothing", () => expectTrieKeeps("contains-only-looks"));

  if (isSet("trie.iterator"))
    test("the iterator goes in alphabetical order, from a to z", () => expectTrieKeeps("iterator"));

  if (isSet("trie.iterator-current"))
    test("each iterator is new and up to date", () => expectTrieKeeps("iterator-current"));

  if (isSet("trie.to-string")) test("toString lists the words in brackets", () => expectTrieKeeps("to-string"));

  if (isSet("trie.listing-empty-string"))
    test("the empty string is listed too", () => expectTrieKeeps("listing-empty-string"));

  if (isSet("trie.size")) test("size counts the words", () => expectTrieKeeps("size"));

  if (isSet("trie.contains-illegal"))
    test("contains is false for a character outside a to z", () => expectTrieKeeps("contains-illegal"));

  if (isSet("trie.add-illegal")) test("add refuses a character outside a to z", () => expectTrieKeeps("add-illegal"));

  if (isSet("trie.no-nodes-left"))
    test("a refused word leaves no nodes behind", () => expectTrieKeeps("no-nodes-left"));

  if (isSet("trie.random-calls"))
    test("agrees with a set while words are added", () => {
      const calls = ["bay", "b", "zz", "", "baby", "ba", "bay", "z", "abyz", "by", "a", "zz"].flatMap((word) => [
        ...ask("contains", word),
        ...ask("add", word),
        ...ask("contains", word, `${word}y`, word.slice(0, -1)),
        ...below(word.slice(0, 1), [
          ...ask("isEmpty"),
          ...ask("containsEmptyString"),
          ...ask("getChild", 0, 25),
          ...ask("iterator"),
        ]),
      ]);
      return expectLikeASet(calls, { isExact: true });
    });

  if (isSet("trie.real-words"))
    test("holds long words, and many thousands of words", async () => {
      const words = ["constructor", "con", "abcdefghijklmnopqrstuvwxyz".repeat(2)];
      await expectLikeASet([...put(...words), ...ask("contains", ...words, "construct"), ...ask("iterator")]);
      await expectRightAtScale("contains", "iterator", ...(isSet("trie.to-string") ? ["toString"] : []));
    });
});

describe("Part 2: the program in src/lookup.ts", () => {
  if (isSet("programs.lookup-words"))
    test("prints the trie, then the given words that it contains", () => expectProgramKeeps(lookup, "words"));

  if (isSet("programs.lookup-lexicon")) test("reads an untidy lexicon", () => expectProgramKeeps(lookup, "lexicon"));

  if (isSet("programs.lookup-skips"))
    test("skips lexicon lines outside a to z, and takes given words as typed", () =>
      expectProgramKeeps(lookup, "skips"));

  if (isSet("programs.lookup-errors"))
    test("reports a missing argument, and a file that cannot be read", () => expectProgramKeeps(lookup, "errors"));
});
