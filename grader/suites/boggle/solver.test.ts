import { describe, expect, test } from "@jest/globals";
import * as boards from "../../../fixtures/hidden/boards.ts";
import "../matcher.ts";
import { expectSolved } from "../words/expect-solved.ts";
import {
  addsNone,
  all,
  type Judge,
  missesNone,
  onceEach,
  onlyLexiconWords,
  reallySearches,
  sameWords,
} from "../words/judges.ts";
import { pruningMistake } from "../words/pruning.ts";
import { randomPuzzles } from "../words/random-puzzles.ts";
import { findWords } from "../words/searchers.ts";

const isShort = (word: string): boolean => word.length <= 2;
const isLong = (word: string): boolean => word.length > 2;
const isEmpty = (word: string): boolean => word === "";

describe("solver", () => {
  test("finds-words", () => expectSolved(findWords, boards.everyday, reallySearches));
  test("straight", () => expectSolved(findWords, boards.straight, missesNone()));
  test("diagonals", () => expectSolved(findWords, boards.diagonals, missesNone()));
  test("edges", () => expectSolved(findWords, boards.edges, missesNone()));
  test("neighbours", () => expectSolved(findWords, boards.neighbours, addsNone()));
  test("no-reuse", () => expectSolved(findWords, boards.reuse, addsNone()));
  test("repeated-letters", () => expectSolved(findWords, boards.repeatedLetters, missesNone()));
  test("backtracking", () => expectSolved(findWords, boards.backtracking, missesNone()));
  test("longer-words", () => expectSolved(findWords, boards.longerWords, missesNone()));
  test("dead-ends", () => expectSolved(findWords, boards.deadEnds, missesNone()));
  test("whole-words", () => expectSolved(findWords, boards.everyday, onlyLexiconWords));
  test("once-each", () => expectSolved(findWords, boards.everyday, onceEach));
  test("qu", () => expectSolved(findWords, boards.qu, missesNone()));
  test("qu-always", () => expectSolved(findWords, boards.qu, addsNone()));
  test("short-words", () => expectSolved(findWords, boards.lengths, missesNone(isShort)));
  test("long-words", () => expectSolved(findWords, boards.lengths, missesNone(isLong)));

  test("empty", async () => {
    await expectSolved(findWords, { ...boards.straight, words: [] }, sameWords);
    await expectSolved(
      findWords,
      { ...boards.backtracking, words: ["", ...boards.backtracking.words] },
      addsNone(isEmpty),
    );
  });

  test("fresh-calls", () => expectSolved(findWords, boards.threeInARow, nothingLeftOver));
  test("pruning", async () => expect(await pruningMistake()).toShowNoMistake());
  test("many-boards", () => expectSolved(findWords, randomPuzzles(), all(sameWords, onceEach)));
});

/** No word of an earlier call's, and at least one of this call's. */
const nothingLeftOver: Judge = (found, answer, puzzle) =>
  addsNone()(found, answer, { ...puzzle, words: boards.threeInARow.flatMap(({ words }) => words) });
