import { describe, test } from "@jest/globals";
import {
  addsNone,
  all,
  checking,
  expectLazy,
  expectSolved,
  expectWalksWithBoard,
  boggleWordsWithReuse as generator,
  missesNone,
  onlyLexiconWords,
  randomPuzzles,
  reallySearches,
  sameWords,
  unsortedPuzzles,
} from "#grader";
import * as boards from "../../../fixtures/hidden/boards.ts";

const hasDoubleLetter = (word: string): boolean => /(.)\1/.test(word);
const isPlain = (word: string): boolean => !word.includes("qu");

describe("reuse", () => {
  test("finds-words", () => expectSolved(generator, boards.everyday, reallySearches, "basics"));
  test("directions", () =>
    expectSolved(
      generator,
      [boards.straight, boards.diagonals, boards.edges],
      missesNone(),
      "straight",
      "diagonals",
      "edges",
    ));
  test("neighbours", () => expectSolved(generator, boards.neighbours, addsNone(), "neighbours"));
  test("comes-back", () => expectSolved(generator, boards.reuse, missesNone(), "comes-back"));
  test("every-step-moves", () => expectSolved(generator, boards.reuse, addsNone(hasDoubleLetter), "moves"));
  test("whole-words", () => expectSolved(generator, boards.everyday, onlyLexiconWords, "whole-words"));
  test("any-length", () =>
    expectSolved(
      generator,
      [boards.longerWords, boards.longPath, boards.roundAndRound],
      missesNone(),
      "longer-words",
      "long-words",
      "short-words",
    ));
  test("plain-q", () => expectSolved(generator, boards.qu, all(missesNone(isPlain), addsNone()), "plain-q"));
  test("unsorted-sides", () => expectSolved(generator, boards.unsorted, missesNone(), "sides"));
  test("empty", () => expectSolved(generator, { ...boards.straight, words: [] }, sameWords, "empty"));
  test("checks-yes", () =>
    expectSolved(generator, checking(boards.givenWords, "stop", "top", "tops"), sameWords, "given-yes"));
  test("checks-no", () =>
    expectSolved(generator, checking(boards.givenWords, "top", "pot", "sto", "stoat", ""), sameWords, "given-no"));
  test("lazy", () => expectLazy(generator, 40));
  test("walks", () => expectWalksWithBoard(generator));
  test("many-boards", () =>
    expectSolved(generator, [boards.propertyNames, ...randomPuzzles(), ...unsortedPuzzles()], sameWords));
});
