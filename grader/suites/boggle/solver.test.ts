import { describe, test } from "@jest/globals";
import { expectRightWords, expectSearchKeeps, findWords } from "#grader";

describe("solver", () => {
  test("finds-words", () => expectSearchKeeps(findWords, "finds-words"));
  test("straight", () => expectSearchKeeps(findWords, "straight"));
  test("diagonals", () => expectSearchKeeps(findWords, "diagonals"));
  test("edges", () => expectSearchKeeps(findWords, "edges"));
  test("neighbours", () => expectSearchKeeps(findWords, "neighbours"));
  test("no-reuse", () => expectSearchKeeps(findWords, "no-reuse"));
  test("repeated-letters", () => expectSearchKeeps(findWords, "repeated-letters"));
  test("backtracking", () => expectSearchKeeps(findWords, "backtracking"));
  test("longer-words", () => expectSearchKeeps(findWords, "longer-words"));
  test("dead-ends", () => expectSearchKeeps(findWords, "dead-ends"));
  test("whole-words", () => expectSearchKeeps(findWords, "whole-words"));
  test("once-each", () => expectSearchKeeps(findWords, "once-each"));
  test("qu", () => expectSearchKeeps(findWords, "qu"));
  test("qu-always", () => expectSearchKeeps(findWords, "plain-q"));
  test("short-words", () => expectSearchKeeps(findWords, "short-words"));
  test("long-words", () => expectSearchKeeps(findWords, "long-words"));
  test("empty", () => expectSearchKeeps(findWords, "empty"));
  test("fresh-calls", () => expectSearchKeeps(findWords, "fresh-calls"));
  test("pruning", () => expectSearchKeeps(findWords, "pruning"));
  test("many-boards", () => expectRightWords(findWords));
});
