// The course's solution: as a submission to grade, and as the source of right answers for the course's own checks.
import { join } from "node:path";
import {
  AN_ERROR,
  asMistake,
  type Code,
  functionResultsOf,
  isThrownOnPurpose,
  Mistake,
  NO_METHOD,
  type Query,
  type Reference,
  Refusal,
  type RightResults,
  type Runner,
  resultsOf,
  StudentCode,
  type Work,
} from "#core";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import type { Entry } from "../model/entry.ts";
import { UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import { type CourseFile, type Rubric, stepsAllowed } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";

export function workFrom(files: CourseFile[], rubric: Rubric): Promise<Work> {
  const entries = files.map(
    ({ path, content }): Entry => ({ path, kind: "file", read: async () => Buffer.from(content) }),
  );
  return readWork(entries, assignmentOf(rubric));
}

export async function solutionOf(rubric: Rubric): Promise<Work> {
  if (rubric.solution === undefined) return readWork(await listPath(installed("solution")), assignmentOf(rubric));
  return workFrom(rubric.course.solution, rubric).catch((error) => {
    const folder = join(rubric.course.folder, rubric.solution ?? "");
    throw error instanceof Refusal
      ? new UsageError(`The course's solution, ${folder}, cannot be graded. ${error.message}`)
      : error;
  });
}

/** The solution gets a sandbox that no student's code has run in. It is started only if a check asks. */
export function referenceFor(rubric: Rubric, newSandbox: () => Runner): Reference {
  let code: Promise<Code> | undefined;
  return async (query) => {
    if (rubric.solution === undefined)
      return { whyNot: "It compares with the course's solution, so the rubric needs the setting solution." };
    code ??= solutionOf(rubric).then((work) => new StudentCode(work, newSandbox()));
    return rightResults(await code, query, stepsAllowed({}, rubric));
  };
}

async function rightResults(code: Code, query: Query, steps: number): Promise<RightResults> {
  if ("calls" in query) {
    const answer = await resultsOf(code, query.calls).catch(asMistake);
    if (answer instanceof Mistake) return noAnswer(answer);
    const missing = query.calls[answer.results.indexOf(NO_METHOD)];
    return missing ? { whyNot: `The Trie of the course's solution has no method ${missing.action}.` } : answer.results;
  }
  const results = await functionResultsOf(code, query, steps);
  const failure = results.find((it) => it instanceof Mistake && !isThrownOnPurpose(it));
  return failure instanceof Mistake ? noAnswer(failure) : results.map((it) => (it instanceof Mistake ? AN_ERROR : it));
}

function noAnswer({ outcome: { summary, thrown, location } }: Mistake): RightResults {
  const place = location && `(${location.file}:${location.line})`;
  return { whyNot: ["The course's solution gives no answer here.", summary, thrown, place].filter(Boolean).join(" ") };
}
