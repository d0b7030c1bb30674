// A course's own checks. Each is listed in rubric.yaml under its section, by the names of its describe and its test.
import { describe, expect, test } from "@jest/globals";
import { ask, expectLikeASet, put, submission, type TrieClass } from "#grader";

describe("course", () => {
  test("example", async () => {
    // The helper makes these calls on the student's Trie and on a set. It shrinks a failure and diagnoses it.
    await expectLikeASet([...put("banana", "band"), ...ask("contains", "banana", "ban")]);

    // A probe runs in the sandbox, beside the student's code, and can use only its arguments.
    const { value } = await submission().call({
      file: "src/trie.ts",
      exportName: "Trie",
      input: "a".repeat(100),
      probe(Trie: TrieClass, word: string) {
        const trie = new Trie();
        trie.add(word);
        return [trie.contains(word), trie.contains(word.slice(1))];
      },
    });
    expect(value).toEqual([true, false]);
  });
});
