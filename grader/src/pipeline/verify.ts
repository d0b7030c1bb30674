import { join } from "node:path";
import { Refusal, type Work } from "#core";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import type { Entry } from "../model/entry.ts";
import { GraderFault, UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import type { Check, Result } from "../model/result.ts";
import { placeInRubric, type Rubric } from "../model/rubric.ts";
import { assignmentOf } from "../rubric/load.ts";
import { Grader } from "./grader.ts";

export interface Verification {
  solution: Result;
  /** A course's tests that its rubric does not list, and so never run. */
  unused: string[];
}

/** Throws unless the solution earns full marks, the starter nothing, and every check can run. */
export async function verifyCourse(rubric: Rubric): Promise<Verification> {
  const grader = new Grader(rubric);
  const refuse = (checks: Check[], what: string): void => {
    if (checks.length === 0) return;
    const lines = checks.slice(0, 5).map(({ id, summary, diagnosis, evidence, thrown }) => {
      const seen = evidence?.expected && `Expected ${evidence.expected}, found ${evidence.found}.`;
      return [`${placeInRubric(rubric, id)}: ${what} ${id}.`, summary, diagnosis, thrown, seen]
        .filter(Boolean)
        .join(" ");
    });
    throw new (rubric.isBuiltIn ? GraderFault : UsageError)(`This course is not sound.\n${lines.join("\n")}`);
  };
  const checksIn = ({ sections }: Result): Check[] =>
    sections.flatMap(({ checks }) => checks).filter(({ maxScore, status }) => maxScore > 0 && status !== "unmarked");
  try {
    const { unused } = await grader.suites();
    const solution = await grader.grade("solution", await solutionOf(rubric), { withSamples: true });
    const lost = [...checksIn(solution), ...solution.samples].filter(({ status }) => status !== "passed");
    const causes = lost.filter(({ blockedBy }) => !blockedBy);
    refuse(
      causes.length > 0 ? causes : lost,
      `${rubric.solution ? `the solution in ${rubric.solution}` : "the built-in solution"} does not pass`,
    );
    const starter = await grader.grade(
      "starter",
      await readWork(await listPath(installed("dist", "stubs")), assignmentOf(rubric)),
    );
    refuse(
      checksIn(starter).filter(({ score }) => score > 0),
      "the untouched starter earns points for",
    );
    return { solution, unused };
  } finally {
    await grader.close();
  }
}

async function solutionOf(rubric: Rubric): Promise<Work> {
  if (rubric.solution === undefined) return readWork(await listPath(installed("solution")), assignmentOf(rubric));
  const entries = rubric.course.solution.map(
    ({ path, content }): Entry => ({ path, kind: "file", read: async () => Buffer.from(content) }),
  );
  return readWork(entries, assignmentOf(rubric)).catch((error) => {
    const folder = join(rubric.course.folder, rubric.solution ?? "");
    throw error instanceof Refusal
      ? new UsageError(`The course's solution, ${folder}, cannot be graded. ${error.message}`)
      : error;
  });
}
