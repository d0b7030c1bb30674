import { describe, test } from "@jest/globals";
import {
  addsNone,
  checking,
  expectLazy,
  expectSolved,
  expectUndisturbed,
  expectWalksWithBoard,
  boggleWords as generator,
  missesNone,
  randomPuzzles,
  reallySearches,
  sameWords,
  unsortedPuzzles,
} from "#grader";
import * as boards from "../../../fixtures/hidden/boards.ts";

describe("no-reuse", () => {
  test("finds-words", () => expectSolved(generator, boards.everyday, reallySearches, "basics"));
  test("no-square-twice", () => expectSolved(generator, boards.reuse, addsNone(), "no-reuse"));
  test("backtracking", () =>
    expectSolved(
      generator,
      [boards.backtracking, boards.repeatedLetters],
      missesNone(),
      "backtracking",
      "repeated-letters",
    ));
  test("dead-ends", () => expectSolved(generator, boards.deadEnds, missesNone(), "dead-ends"));
  test("checks", () =>
    expectSolved(
      generator,
      checking(boards.givenWords, "stop", "tops", "pot", "sto", "tot", ""),
      sameWords,
      "given-yes",
      "given-no",
    ));

  test("lazy", async () => {
    await expectLazy(generator, 16);
    await expectWalksWithBoard(generator);
  });

  test("independent", () => expectUndisturbed(generator));

  test("many-boards", () =>
    expectSolved(generator, [boards.longPath, boards.qu, ...randomPuzzles(), ...unsortedPuzzles()], sameWords));
});
