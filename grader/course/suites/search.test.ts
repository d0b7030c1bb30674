// A course's own checks. Each is listed in rubric.yaml under its section, by the names of its describe and its test.
import { describe, test } from "@jest/globals";
import { expectSolved, findWords } from "#grader";

describe("course", () => {
  // The helper works out the right answer, shrinks a failure and diagnoses it.
  test("example", () =>
    expectSolved(findWords, { board: ["bana", "xxan", "xxxa", "xxxx"], words: ["banana", "nab", "bob"] }));
});
