// A public test: it goes into the kit, and "npm test" runs it. It earns no points.
import { describe, test } from "@jest/globals";
import { ask, expectLikeSolution, put } from "#grader";

describe("More on the Trie, in src/trie.ts", () => {
  test("holds a word that repeats its letters", () =>
    expectLikeSolution([...put("papaya"), ...ask("contains", "papaya", "papa")]));
});
