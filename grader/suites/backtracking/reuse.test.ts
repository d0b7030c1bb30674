import { describe, test } from "@jest/globals";
import { expectRightWords, expectSearchKeeps, boggleWordsWithReuse as search } from "#grader";

describe("reuse", () => {
  test("finds-words", () => expectSearchKeeps(search, "finds-words"));
  test("directions", () => expectSearchKeeps(search, "straight", "diagonals", "edges"));
  test("neighbours", () => expectSearchKeeps(search, "neighbours"));
  test("comes-back", () => expectSearchKeeps(search, "comes-back"));
  test("every-step-moves", () => expectSearchKeeps(search, "moves"));
  test("whole-words", () => expectSearchKeeps(search, "whole-words"));
  test("any-length", () => expectSearchKeeps(search, "longer-words", "long-words", "short-words"));
  test("plain-q", () => expectSearchKeeps(search, "plain-q"));
  test("unsorted-sides", () => expectSearchKeeps(search, "sides"));
  test("empty", () => expectSearchKeeps(search, "empty"));
  test("checks-yes", () => expectSearchKeeps(search, "given-yes"));
  test("checks-no", () => expectSearchKeeps(search, "given-no"));
  test("lazy", () => expectSearchKeeps(search, "lazy"));
  test("walks", () => expectSearchKeeps(search, "pruning"));
  test("many-boards", () => expectRightWords(search));
});
