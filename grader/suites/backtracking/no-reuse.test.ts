import { describe, test } from "@jest/globals";
import { expectRightWords, expectSearchKeeps, boggleWords as search } from "#grader";

describe("no-reuse", () => {
  test("finds-words", () => expectSearchKeeps(search, "finds-words"));
  test("no-square-twice", () => expectSearchKeeps(search, "no-reuse"));
  test("backtracking", () => expectSearchKeeps(search, "backtracking", "repeated-letters"));
  test("dead-ends", () => expectSearchKeeps(search, "dead-ends"));
  test("checks", () => expectSearchKeeps(search, "given-yes", "given-no"));
  test("lazy", () => expectSearchKeeps(search, "lazy", "pruning"));
  test("independent", () => expectSearchKeeps(search, "independent"));
  test("many-boards", () => expectRightWords(search));
});
