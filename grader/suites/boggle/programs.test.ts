import { describe, test } from "@jest/globals";
import {
  boggle,
  expectCleanOutput,
  expectCopesWith,
  expectReportsErrors,
  expectRightOutput,
  lookup,
  scenarios,
  submission,
} from "#grader";

describe("programs", () => {
  test("boggle-words", () => expectRightOutput(boggle));
  test("boggle-lexicon", () => expectCopesWith(boggle, ...scenarios.untidy));
  test("boggle-skips", () => expectCopesWith(boggle, scenarios.withIllegalWords));
  test("boggle-errors", () => expectReportsErrors(boggle));

  test("lookup-words", () => expectRightOutput(lookup));
  test("lookup-lexicon", async () => {
    await expectCopesWith(lookup, ...scenarios.untidy);
    await expectCopesWith(lookup, scenarios.askingNothing);
  });
  test("lookup-skips", async () => {
    await expectCopesWith(lookup, scenarios.withIllegalWords);
    await expectCopesWith(lookup, scenarios.askingInCapitals);
    await expectCopesWith(lookup, scenarios.askingForASkippedLine);
  });
  test("lookup-errors", () => expectReportsErrors(lookup));

  test("clean-output", () =>
    expectCleanOutput([boggle, lookup].filter(({ file }) => submission().work.assignment.files.includes(file))));
});
