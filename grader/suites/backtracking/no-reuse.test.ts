import { describe, expect, test } from "@jest/globals";
import * as boards from "../../../fixtures/hidden/boards.ts";
import { expectSolved } from "../words/expect-solved.ts";
import { interleavingMistake } from "../words/interleaving.ts";
import { addsNone, missesNone, reallySearches, sameWords } from "../words/judges.ts";
import { lazinessMistake } from "../words/laziness.ts";
import { walkingMistake } from "../words/pruning.ts";
import { checking } from "../words/puzzle.ts";
import { randomPuzzles, unsortedPuzzles } from "../words/random-puzzles.ts";
import { boggleWords as generator } from "../words/searchers.ts";

describe("no-reuse", () => {
  test("finds-words", () => expectSolved(generator, boards.everyday, reallySearches));
  test("no-square-twice", () => expectSolved(generator, boards.reuse, addsNone()));
  test("backtracking", () => expectSolved(generator, [boards.backtracking, boards.repeatedLetters], missesNone()));
  test("dead-ends", () => expectSolved(generator, boards.deadEnds, missesNone()));
  test("checks", () =>
    expectSolved(generator, checking(boards.givenWords, "stop", "tops", "pot", "tot", ""), sameWords));

  test("lazy", async () => {
    expect(await lazinessMistake(generator, 16)).toShowNoMistake();
    expect(await walkingMistake(generator)).toShowNoMistake();
  });

  test("independent", async () => expect(await interleavingMistake(generator, boards.reuse)).toShowNoMistake());

  test("many-boards", () =>
    expectSolved(generator, [boards.longPath, boards.qu, ...randomPuzzles(), ...unsortedPuzzles()], sameWords));
});
