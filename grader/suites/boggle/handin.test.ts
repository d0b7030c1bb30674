import { describe, expect, test } from "@jest/globals";
import { missingReadmeParts, type ReadmePart } from "#core";
import { Mishap, type Mistake, submission } from "#grader";
import "../matcher.ts";

async function typeMistake(): Promise<Mistake | undefined> {
  const problems = await submission().typeProblems;
  if (problems.length === 0) return undefined;
  const { file, line, message } = problems[0];
  const summary = problems.length === 1 ? message : `${message} (and ${problems.length - 1} more)`;
  return { summary, diagnosis: "The code has a type error.", location: file && line ? { file, line } : undefined };
}

function expectInReadme(part: ReadmePart): void {
  const { readmes } = submission().work;
  const missing = missingReadmeParts(readmes);
  if (missing.length === 3) {
    throw new Mishap({
      status: "not-started",
      summary: readmes.length === 0 ? "There is no README." : "The README is not filled in.",
    });
  }
  const mistake = {
    summary: "The README is not complete.",
    diagnosis: `The part "${part}" is missing or has no text of your own.`,
  };
  expect(missing.includes(part) ? mistake : undefined).toShowNoMistake();
}

describe("handin", () => {
  test("types", async () => expect(await typeMistake()).toShowNoMistake());
  test("name", () => expectInReadme("Name"));
  test("known-problems", () => expectInReadme("Known problems and design decisions"));
  test("honor-code", () => expectInReadme("Honor code"));
});
