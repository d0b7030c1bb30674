import { describe, test } from "@jest/globals";
import { expectSampleSolved } from "../public-sample.ts";
import { ask, put } from "../tries/calls.ts";
import { expectLikeASet } from "../tries/expect-like-a-set.ts";
import { findWords } from "../words/searchers.ts";

describe("sample", () => {
  test("solver", () => expectSampleSolved(findWords));
  test("trie", () => expectLikeASet([...put("at", "bat"), ...ask("contains", "bat", "hen"), ...ask("toString")]));
});
