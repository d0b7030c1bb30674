import { describe, expect } from "@jest/globals";
import { type Board, buildDictionary } from "#support";
import { drawn, labTest, load } from "../kit/lab-test.ts";

const yours = await load("src/backtracking.ts", () => import("../src/backtracking.ts"));

/** A word may be yielded once for each of its paths, so repeats are ignored. */
function distinct(words: Iterable<string>): string[] {
  return [...new Set(words)].sort();
}

const withReuse = (board: Board, words: string[], word?: string): string[] =>
  distinct(yours.boggleWordsWithReuse(board, buildDictionary(words), word));

const withoutReuse = (board: Board, words: string[], word?: string): string[] =>
  distinct(yours.boggleWords(board, buildDictionary(words), word));

const heftBoard = (): Board =>
  drawn(`
    S R E U
    C G H F
    S N L T
    R O L S`);

const boardOfAs = (): Board =>
  drawn(`
    A A A A
    A A A A
    A A A A
    A A A A`);

describe("Part 3: boggleWordsWithReuse", () => {
  labTest("yields the words on the board", "Find the square's letter along the sides, then go down.", () => {
    expect(withReuse(heftBoard(), ["heft", "hat"])).toEqual(["heft"]);
  });

  labTest("finds a letter anywhere along the sides", "The sides are in no order, so look at them all.", () => {
    expect(withReuse(heftBoard(), ["her", "erg", "long", "eft", "hue"])).toEqual(["eft", "erg", "her", "hue", "long"]);
  });

  labTest("may come back to a square", "This function keeps no marks.", () => {
    expect(withReuse(heftBoard(), ["here", "huh"])).toEqual(["here", "huh"]);
  });

  labTest("moves on every step", "A square is not its own neighbour.", () => {
    expect(withReuse(heftBoard(), ["fee", "loll"])).toEqual(["loll"]);
  });

  labTest("reads q as plain q", "The Qu rule of Part 1 does not apply.", () => {
    const board = drawn(`
      Q A T S
      I N E R
      D O L P
      M B C G`);
    expect(withReuse(board, ["qat", "quin"])).toEqual(["qat"]);
  });

  labTest("checks a given word", "The word must be both on the board and in the dictionary.", () => {
    const answers = ["her", "hen", "hue"].map((word) => withReuse(heftBoard(), ["her", "here", "hen"], word));
    expect(answers).toEqual([["her"], [], []]);
  });

  labTest("is lazy", "Yield each word where you find it, with no array in between.", () => {
    const [first] = yours.boggleWordsWithReuse(boardOfAs(), buildDictionary(["aa", "a".repeat(30)]));
    expect(first).toMatch(/^a+$/);
  });
});

describe("Part 3: boggleWords", () => {
  labTest("uses no square twice", "Pass the path down, with the first square in it.", () => {
    expect(withoutReuse(heftBoard(), ["her", "here", "huh", "ere"])).toEqual(["her"]);
  });

  labTest("frees a square when it backs out", "A square is barred only while the path is on it.", () => {
    expect(withoutReuse(heftBoard(), ["heft", "eft", "erg", "hue"])).toEqual(["eft", "erg", "heft", "hue"]);
  });

  labTest("checks a given word", "The rule against reuse holds for a given word too.", () => {
    const answers = ["her", "here"].map((word) => withoutReuse(heftBoard(), ["her", "here"], word));
    expect(answers).toEqual([["her"], []]);
  });
});

describe("Part 3: removeDuplicates", () => {
  labTest("keeps each item once", "Repeats need not stand together.", () => {
    expect(yours.removeDuplicates(["b", "a", "b", "b"]).sort()).toEqual(["a", "b"]);
  });

  labTest("leaves its argument alone", "Build a new array.", () => {
    const items = [2, 1, 2];
    yours.removeDuplicates(items);
    expect(items).toEqual([2, 1, 2]);
  });
});
