import { describe, test } from "@jest/globals";
import {
  addsNone,
  expectPrunes,
  expectSolved,
  expectWalksWithBoard,
  findWords,
  type Judge,
  missesNone,
  onceEach,
  onlyLexiconWords,
  randomPuzzles,
  reallySearches,
  sameWords,
  sameWordsOnce,
} from "#grader";
import * as boards from "../../../fixtures/hidden/boards.ts";

const isShort = (word: string): boolean => word.length <= 2;
const isLong = (word: string): boolean => word.length > 2;
const isEmpty = (word: string): boolean => word === "";

describe("solver", () => {
  test("finds-words", () => expectSolved(findWords, boards.everyday, reallySearches, "basics"));
  test("straight", () => expectSolved(findWords, boards.straight, missesNone(), "straight"));
  test("diagonals", () => expectSolved(findWords, boards.diagonals, missesNone(), "diagonals"));
  test("edges", () => expectSolved(findWords, boards.edges, missesNone(), "edges"));
  test("neighbours", () => expectSolved(findWords, boards.neighbours, addsNone(), "neighbours"));
  test("no-reuse", () => expectSolved(findWords, boards.reuse, addsNone(), "no-reuse"));
  test("repeated-letters", () => expectSolved(findWords, boards.repeatedLetters, missesNone(), "repeated-letters"));
  test("backtracking", () => expectSolved(findWords, boards.backtracking, missesNone(), "backtracking"));
  test("longer-words", () => expectSolved(findWords, boards.longerWords, missesNone(), "longer-words"));
  test("dead-ends", () => expectSolved(findWords, boards.deadEnds, missesNone(), "dead-ends"));
  test("whole-words", () => expectSolved(findWords, boards.everyday, onlyLexiconWords, "whole-words"));
  test("once-each", () => expectSolved(findWords, boards.everyday, onceEach, "once-each"));
  test("qu", () => expectSolved(findWords, [boards.qu, boards.twoQs], missesNone(), "qu"));
  test("qu-always", () => expectSolved(findWords, boards.qu, addsNone(), "plain-q"));
  test("short-words", () => expectSolved(findWords, boards.lengths, missesNone(isShort), "short-words"));
  test("long-words", () => expectSolved(findWords, boards.lengths, missesNone(isLong), "long-words"));

  test("empty", async () => {
    await expectSolved(findWords, { ...boards.straight, words: [] }, sameWords, "empty");
    await expectSolved(
      findWords,
      { ...boards.backtracking, words: ["", ...boards.backtracking.words] },
      addsNone(isEmpty),
      "empty",
    );
  });

  test("fresh-calls", () => expectSolved(findWords, boards.threeInARow, nothingLeftOver, "fresh-calls"));
  test("pruning", async () => {
    await expectPrunes(findWords);
    await expectWalksWithBoard(findWords);
  });
  test("many-boards", () => expectSolved(findWords, [boards.propertyNames, ...randomPuzzles()], sameWordsOnce));
});

/** No word of an earlier call's, and at least one of this call's. */
const nothingLeftOver: Judge = (found, answer, puzzle) =>
  addsNone()(found, answer, { ...puzzle, words: boards.threeInARow.flatMap(({ words }) => words) });
