// A public test: it goes into the kit, and "npm test" runs it. It earns no points.
import { describe, test } from "@jest/globals";
import { expectSolved, findWords } from "#grader";

describe("More on findWords, in src/solver.ts", () => {
  test("finds a word that repeats its letters", () =>
    expectSolved(findWords, { board: ["papa", "xxay", "xxxx", "xxxx"], words: ["papaya", "pappy"] }));
});
