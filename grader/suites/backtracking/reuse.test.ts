import { describe, expect, test } from "@jest/globals";
import * as boards from "../../../fixtures/hidden/boards.ts";
import { expectSolved } from "../words/expect-solved.ts";
import { addsNone, all, missesNone, onlyLexiconWords, reallySearches, sameWords } from "../words/judges.ts";
import { lazinessMistake } from "../words/laziness.ts";
import { walkingMistake } from "../words/pruning.ts";
import { checking } from "../words/puzzle.ts";
import { randomPuzzles, unsortedPuzzles } from "../words/random-puzzles.ts";
import { boggleWordsWithReuse as generator } from "../words/searchers.ts";

const hasDoubleLetter = (word: string): boolean => /(.)\1/.test(word);
const isPlain = (word: string): boolean => !word.includes("qu");

describe("reuse", () => {
  test("finds-words", () => expectSolved(generator, boards.everyday, reallySearches));
  test("directions", () => expectSolved(generator, [boards.straight, boards.diagonals, boards.edges], missesNone()));
  test("neighbours", () => expectSolved(generator, boards.neighbours, addsNone()));
  test("comes-back", () => expectSolved(generator, boards.reuse, missesNone()));
  test("every-step-moves", () => expectSolved(generator, boards.reuse, addsNone(hasDoubleLetter)));
  test("whole-words", () => expectSolved(generator, boards.everyday, onlyLexiconWords));
  test("any-length", () =>
    expectSolved(generator, [boards.longerWords, boards.longPath, boards.roundAndRound], missesNone()));
  test("plain-q", () => expectSolved(generator, boards.qu, all(missesNone(isPlain), addsNone())));
  test("unsorted-sides", () => expectSolved(generator, boards.unsorted, missesNone()));
  test("empty", () => expectSolved(generator, { ...boards.straight, words: [] }, sameWords));
  test("checks-yes", () => expectSolved(generator, checking(boards.givenWords, "stop", "top", "tops"), sameWords));
  test("checks-no", () =>
    expectSolved(generator, checking(boards.givenWords, "top", "pot", "sto", "stoat", ""), sameWords));
  test("lazy", async () => expect(await lazinessMistake(generator, 40)).toShowNoMistake());
  test("walks", async () => expect(await walkingMistake(generator)).toShowNoMistake());
  test("many-boards", () => expectSolved(generator, [...randomPuzzles(), ...unsortedPuzzles()], sameWords));
});
