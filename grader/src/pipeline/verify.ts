import type { Work } from "#core";
import { GraderError, UsageError } from "../model/errors.ts";
import { stubFor } from "../model/installation.ts";
import type { Check, Result } from "../model/result.ts";
import { placeInRubric, type Rubric } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { Grader } from "./grader.ts";
import { solutionOf, workFrom } from "./solution.ts";

export interface Verification {
  solution: Result;
  starter: Result;
  /** A course's tests that its rubric does not list, and so never run. */
  unused: string[];
}

const MOST_SHOWN = 5;

export function refuseIfAny(problems: string[], { isBuiltIn }: Rubric): void {
  if (problems.length === 0) return;
  const lines = ["This course is not valid.", ...problems.slice(0, MOST_SHOWN)];
  throw new (isBuiltIn ? GraderError : UsageError)(lines.join("\n"));
}

export async function withGrader<T>(rubric: Rubric, use: (grader: Grader) => Promise<T>): Promise<T> {
  const grader = new Grader(rubric);
  try {
    return await use(grader);
  } finally {
    await grader.close();
  }
}

/** What any grading relies on. Throws unless the solution earns full marks, the starter nothing, and every check can run. */
export async function verifyCourse(rubric: Rubric, grader: Grader): Promise<Verification> {
  const refuse = (checks: Check[], what: string): void =>
    refuseIfAny(
      checks.map((check) => `${placeInRubric(rubric, check.id)}: ${what} ${check.id}. ${whatHappened(check)}`.trim()),
      rubric,
    );
  const checksIn = ({ sections }: Result): Check[] =>
    sections.flatMap(({ checks }) => checks).filter(({ maxScore, status }) => maxScore > 0 && status !== "unmarked");
  const { unused } = await grader.suites();
  const solution = await grader.grade("solution", await solutionOf(rubric), { withSamples: true });
  const lost = [...checksIn(solution), ...solution.samples].filter(({ status }) => status !== "passed");
  const causes = lost.filter(({ blockedBy }) => !blockedBy);
  refuse(
    causes.length > 0 ? causes : lost,
    `${rubric.solution ? `the solution in ${rubric.solution}` : "the built-in solution"} does not pass`,
  );
  const starter = await grader.grade("starter", await starterOf(rubric));
  refuse(
    checksIn(starter).filter(({ score }) => score > 0),
    "the untouched starter earns points for",
  );
  return { solution, starter, unused };
}

export function whatHappened({ summary, diagnosis, evidence, thrown }: Partial<Check>): string {
  const seen = evidence?.expected && `Expected ${evidence.expected}, found ${evidence.found ?? "no answer"}.`;
  return [summary, diagnosis, thrown, seen].filter(Boolean).join(" ");
}

export function starterOf(rubric: Rubric, change = (stub: string): string => stub): Promise<Work> {
  const assignment = assignmentOf(rubric);
  const files = assignment.files.map((path) => ({ path, content: Buffer.from(change(stubFor(path, assignment))) }));
  return workFrom(files, rubric);
}
