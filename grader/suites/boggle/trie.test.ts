import { describe, test } from "@jest/globals";
import { expectLikeASet, expectRightAtScale, expectTrieKeeps, randomCalls, realWordCalls, submission } from "#grader";

describe("trie", () => {
  test("linked-nodes", () => expectTrieKeeps("linked-nodes"));
  test("add-contains", () => expectTrieKeeps("add-contains"));
  test("whole-words", () => expectTrieKeeps("whole-words"));
  test("add-result", () => expectTrieKeeps("add-result"));
  test("nodes", () => expectTrieKeeps("nodes"));
  test("separate", () => expectTrieKeeps("separate"));
  test("empty-string", () => expectTrieKeeps("empty-string"));
  test("is-empty", () => expectTrieKeeps("is-empty"));
  test("get-child", () => expectTrieKeeps("get-child"));
  test("get-child-null", () => expectTrieKeeps("get-child-null"));
  test("contains-only-looks", () => expectTrieKeeps("contains-only-looks"));
  test("iterator", () => expectTrieKeeps("iterator"));
  test("iterator-current", () => expectTrieKeeps("iterator-current"));
  test("to-string", () => expectTrieKeeps("to-string"));
  test("listing-empty-string", () => expectTrieKeeps("listing-empty-string"));
  test("size", () => expectTrieKeeps("size"));
  test("contains-illegal", () => expectTrieKeeps("contains-illegal"));
  test("add-illegal", () => expectTrieKeeps("add-illegal"));
  test("no-nodes-left", () => expectTrieKeeps("no-nodes-left"));
  test("random-calls", () => expectLikeASet(randomCalls(), { isExact: true }));
  test("real-words", async () => {
    await expectLikeASet(realWordCalls());
    await expectRightAtScale("contains", "iterator", ...(submission().isSet("trie.to-string") ? ["toString"] : []));
  });
});
