// Each test makes calls on your Trie and on a plain set, which must agree. A rule's own cases are in core/trie/cases.ts.
// Tests of your own go in a new file beside this one.
import { describe, test } from "@jest/globals";
import {
  ask,
  below,
  expectErrors,
  expectNothingElse,
  expectOutput,
  expectTrie,
  isSet,
  put,
} from "../kit/public-tests.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

describe("Part 2: Trie, in src/trie.ts", () => {
  if (isSet("trie.nodes") || isSet("trie.linked-nodes"))
    test("add makes a node for each letter, with isWord and 26 children", () =>
      expectTrie("nodes", [...put("bat", "be"), ...ask("storedWords")]));

  if (isSet("trie.add-contains"))
    test("contains the words that were added, from a to z", () =>
      expectTrie("add-contains", [...put(...LETTERS), ...ask("contains", ...LETTERS)]));

  if (isSet("trie.whole-words")) test("tells a word from the start of a word", () => expectTrie("whole-words"));

  if (isSet("trie.add-result")) test("add is true exactly for a new word", () => expectTrie("add-result"));

  if (isSet("trie.separate")) test("two tries share nothing", () => expectTrie("separate"));

  if (isSet("trie.empty-string")) test("the empty string is a word like any other", () => expectTrie("empty-string"));

  if (isSet("trie.is-empty")) test("isEmpty means no words at all", () => expectTrie("is-empty"));

  if (isSet("trie.get-child")) test("getChild gives the subtrie for a letter", () => expectTrie("get-child"));

  if (isSet("trie.get-child-null"))
    test("getChild gives null for an empty slot or a number out of range", () => expectTrie("get-child-null"));

  if (isSet("trie.contains-only-looks")) test("contains changes nothing", () => expectTrie("contains-only-looks"));

  if (isSet("trie.iterator"))
    test("the iterator goes in alphabetical order, from a to z", () =>
      expectTrie("iterator", [...put(...[...LETTERS].reverse()), ...ask("iterator")]));

  if (isSet("trie.iterator-current")) test("each iterator is new and up to date", () => expectTrie("iterator-current"));

  if (isSet("trie.to-string")) test("toString lists the words in brackets", () => expectTrie("to-string"));

  if (isSet("trie.listing-empty-string"))
    test("the empty string is listed too", () => expectTrie("listing-empty-string"));

  if (isSet("trie.size")) test("size counts the words", () => expectTrie("size"));

  if (isSet("trie.contains-illegal"))
    test("contains is false for a character outside a to z", () => expectTrie("contains-illegal"));

  if (isSet("trie.add-illegal")) test("add refuses a character outside a to z", () => expectTrie("add-illegal"));

  if (isSet("trie.no-nodes-left")) test("a refused word leaves no nodes behind", () => expectTrie("no-nodes-left"));

  if (isSet("trie.real-words"))
    test("holds hundreds of words, and a long one", () => {
      const words = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), LETTERS.join("")];
      const questions = [...ask("contains", "az", "za", LETTERS.join(""), "abc"), ...ask("iterator"), ...ask("size")];
      return expectTrie(undefined, [...put(...words), ...questions, ...below("a", ask("iterator"))]);
    });
});

describe("Part 2: the program in src/lookup.ts", () => {
  const plain = {
    program: "lookup" as const,
    args: ["words.txt", "bat", "ba", "go"],
    files: { "words.txt": "go\nbat\nat\n" },
    prints: ["[at, bat, go]", "bat", "go"],
    never: ["ba", "at"],
  };

  if (isSet("programs.lookup-words"))
    test("prints the trie, then the given words that it contains", () => expectOutput(plain));

  if (isSet("programs.lookup-lexicon")) {
    test("reads an untidy lexicon", () =>
      expectOutput(
        plain,
        { ...plain, files: { "words.txt": "GO\r\n\r\n bat \r\nat" } },
        "does not read the lexicon as readLexicon does.",
      ));

    test("needs no words to look up", () =>
      expectOutput(
        plain,
        { ...plain, args: ["words.txt"], prints: ["[at, bat, go]"] },
        "does not just print the trie when it is given no words.",
      ));
  }

  if (isSet("programs.lookup-skips")) {
    test("skips lexicon lines outside a to z", () =>
      expectOutput(
        plain,
        { ...plain, files: { "words.txt": "go\ndon't\nbat\nice cap\nat\n" } },
        "does not simply skip a line with a character outside a to z. If add throws, catch that for each word.",
      ));

    test("takes the given words as they are typed", () =>
      expectOutput(
        plain,
        { ...plain, args: [...plain.args, "AT", "at!"] },
        "does not simply leave out a given word with a character outside a to z: AT is not at.",
      ));
  }

  if (isSet("programs.lookup-errors"))
    test("reports a missing argument, and a file that cannot be read", () =>
      expectErrors(plain, [], ["no-such-file.txt", "bat"]));

  if (isSet("programs.lookup-words") && isSet("programs.clean-output"))
    test("prints nothing else on standard output", () => expectNothingElse(plain));
});
