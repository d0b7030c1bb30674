import { describe, test } from "@jest/globals";
import { boggle, expectCleanOutput, expectProgramKeeps, lookup } from "#grader";

describe("programs", () => {
  test("boggle-words", () => expectProgramKeeps(boggle, "words"));
  test("boggle-lexicon", () => expectProgramKeeps(boggle, "lexicon"));
  test("boggle-skips", () => expectProgramKeeps(boggle, "skips"));
  test("boggle-errors", () => expectProgramKeeps(boggle, "errors"));
  test("lookup-words", () => expectProgramKeeps(lookup, "words"));
  test("lookup-lexicon", () => expectProgramKeeps(lookup, "lexicon"));
  test("lookup-skips", () => expectProgramKeeps(lookup, "skips"));
  test("lookup-errors", () => expectProgramKeeps(lookup, "errors"));
  test("clean-output", () => expectCleanOutput());
});
