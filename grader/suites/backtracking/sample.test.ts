import { describe, test } from "@jest/globals";
import { boggleWords, boggleWordsWithReuse, expectSampleSolved, expectUnique } from "#grader";

describe("sample", () => {
  test("reuse", () => expectSampleSolved(boggleWordsWithReuse));
  test("no-reuse", () => expectSampleSolved(boggleWords));
  test("duplicates", () => expectUnique(["a", "b", "a"]));
});
