import { describe, test } from "@jest/globals";
import { ask, expectLikeASet, expectSampleSolved, findWords, put } from "#grader";

describe("sample", () => {
  test("solver", () => expectSampleSolved(findWords));
  test("trie", () => expectLikeASet([...put("at", "bat"), ...ask("contains", "bat", "hen"), ...ask("iterator")]));
});
