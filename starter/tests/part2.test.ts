import { describe, expect } from "@jest/globals";
import { hintedTest, labTest, load } from "../kit/lab-test.ts";
import { outputOf, runProgram } from "../kit/programs.ts";
import type { Trie } from "../src/trie.ts";

const yours = await load("src/trie.ts", () => import("../src/trie.ts"));

/** The fields, which you are free to mark private. */
interface Fields {
  isWord: boolean;
  children: (Fields | null | undefined)[];
}

function trieOf(...words: string[]): Trie {
  const trie = new yours.Trie();
  for (const word of words) trie.add(word);
  return trie;
}

/** `add` may refuse a word either way. */
function isRefused(trie: Trie, word: string): boolean {
  try {
    return trie.add(word) === false;
  } catch {
    return true;
  }
}

describe("Part 2: Trie", () => {
  labTest("add makes a node for each letter", "Declare isWord and children, with 26 slots; a is 0 and b is 1.", () => {
    const root = trieOf("ba") as unknown as Fields;
    expect(root.children?.length).toBe(26);
    expect([root.isWord, root.children[1]?.isWord, root.children[1]?.children[0]?.isWord]).toEqual([
      false,
      false,
      true,
    ]);
  });

  labTest("add is true only for a new word", "Look at isWord before you set it.", () => {
    const trie = trieOf();
    expect([trie.add("bat"), trie.add("bat"), trie.add("ba")]).toEqual([true, false, true]);
  });

  labTest("contains finds what was added", "Follow one slot for each letter, and stop at an empty one.", () => {
    const trie = trieOf("at", "go");
    expect([trie.contains("at"), trie.contains("go"), trie.contains("be")]).toEqual([true, true, false]);
  });

  labTest("contains wants a whole word", "A node can be there without being the end of a word.", () => {
    const trie = trieOf("bat");
    expect([trie.contains("ba"), trie.contains("bat"), trie.contains("bath")]).toEqual([false, true, false]);
  });

  labTest("the empty string is a word like any other", "It is the root's own isWord.", () => {
    expect([trieOf("a").containsEmptyString(), trieOf("").containsEmptyString()]).toEqual([false, true]);
    expect([trieOf("a").contains(""), trieOf("").contains("")]).toEqual([false, true]);
  });

  labTest("isEmpty means no words at all", 'A trie that holds only "" is not empty.', () => {
    expect([trieOf().isEmpty(), trieOf("go").isEmpty(), trieOf("").isEmpty()]).toEqual([true, false, false]);
  });

  labTest("getChild gives the subtrie, or null", "An index outside an array gives undefined, not null.", () => {
    const trie = trieOf("be");
    expect([trie.getChild(0), trie.getChild(-1), trie.getChild(26)]).toEqual([null, null, null]);
    expect(trie.getChild(1)?.contains("e")).toBe(true);
  });

  labTest("size counts the words", "Count the nodes where isWord is true.", () => {
    expect([trieOf().size(), trieOf("a", "at", "at", "go").size()]).toEqual([0, 3]);
  });

  labTest("the iterator goes in alphabetical order", "A node's own word comes before its children's.", () => {
    expect([...trieOf("go", "bat", "a", "ba")]).toEqual(["a", "ba", "bat", "go"]);
  });

  labTest("toString lists the words in brackets", 'Join the words with ", ".', () => {
    expect([trieOf().toString(), trieOf("bat", "at", "a").toString()]).toEqual(["[]", "[a, at, bat]"]);
  });

  labTest("characters outside a to z are refused", "children[-32] raises no error: test each letter yourself.", () => {
    const trie = trieOf("go");
    expect([isRefused(trie, "At"), isRefused(trie, "be!")]).toEqual([true, true]);
    expect([trie.contains("Go"), trie.contains("go!"), trie.contains("be")]).toEqual([false, false, false]);
  });

  labTest("a refused word leaves nothing behind", "Test the whole word before making any node.", () => {
    const trie = trieOf("go");
    isRefused(trie, "don't");
    expect((trie as unknown as Fields).children.filter(Boolean).length).toBe(1);
  });
});

describe("Part 2: the lookup program", () => {
  const files = { words: "bat\nat\na\n", untidy: "BAT\r\ndon't\r\n\r\nat\r\n" };

  hintedTest("prints the trie, then the words that it contains", "Take the words as typed: AT is not at.", () => {
    expect(outputOf(runProgram("lookup", ["words", "bat", "ba", "AT"], files))).toEqual(["[a, at, bat]", "bat"]);
  });

  hintedTest("skips lexicon lines outside a to z", "If your add throws, catch that for each word and go on.", () => {
    expect(outputOf(runProgram("lookup", ["untidy"], files))).toEqual(["[at, bat]"]);
  });

  hintedTest("reports a file that cannot be read", "Use console.error, and set process.exitCode to 1.", () => {
    outputOf(runProgram("lookup", ["words"], files));
    const { status, errors } = runProgram("lookup", ["no-such-file.txt"]);
    expect({ failed: status !== 0, saidWhy: errors !== "" }).toEqual({ failed: true, saidWhy: true });
  });
});
