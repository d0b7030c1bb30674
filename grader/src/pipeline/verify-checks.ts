// Whether a course's checks can fail at all.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "#core";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import { UsageError } from "../model/errors.ts";
import type { Result } from "../model/result.ts";
import { type CheckRule, placeInRubric, type Rubric } from "../model/rubric.ts";
import { folderNamedBy } from "../rubric/course-files.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Grader } from "./grader.ts";
import { refuseIfAny, starterOf } from "./verify.ts";
import { courseChecksOf } from "./verify-kit.ts";

const STUB = /throw new Error\("not implemented: .*"\);/g;

/** Gives the results of the submissions under `mustFail`. */
export async function verifyChecks(rubric: Rubric, grader: Grader): Promise<Result[]> {
  const results = await gradeMustFail(rubric, grader);
  const lostIn = ({ sections }: Result): string[] =>
    sections
      .flatMap(({ checks }) => checks)
      .flatMap((it) =>
        it.status !== "unmarked" && it.score < it.maxScore && !it.id.startsWith("handin.") ? it.id : [],
      );
  const perfect = results.filter((result) => lostIn(result).length === 0);
  const failedIn = ({ sections }: Result): string[] =>
    sections.flatMap(({ checks }) => checks).flatMap((it) => (it.status === "passed" || it.blockedBy ? [] : it.id));
  const seenToFail = new Set(results.flatMap(failedIn));
  let left = (await courseChecksOf(rubric, grader)).filter(({ id }) => !seenToFail.has(id));
  for (const answer of ["true", "false"]) left = await passedByConstant(answer, left, rubric, grader);
  refuseIfAny(
    [
      ...perfect.map(({ submission }) => `${submission} must lose points, but its code passes every check.`),
      ...left.map(
        ({ id }) =>
          `${placeInRubric(rubric, id)}: ${id} was never seen to fail. It passes code that always returns true, and code that always returns false. Make it test a result, or put a submission that fails it under mustFail.`,
      ),
    ],
    rubric,
  );
  return results;
}

async function passedByConstant(
  answer: string,
  checks: CheckRule[],
  rubric: Rubric,
  grader: Grader,
): Promise<CheckRule[]> {
  if (checks.length === 0) return [];
  // A program's stub is at the top of its file, where it cannot return.
  const constant = (stub: string): string =>
    stub.replace(STUB, (_, at: number) =>
      stub[at - 1] === "\n" ? `process.stdout.write("${answer}");` : `return ${answer};`,
    );
  const work = await starterOf(rubric, constant);
  const passed: CheckRule[] = [];
  for (const check of checks) {
    // A check may break on an answer of the wrong type, which is not passing it.
    const outcomes = await grader.tryChecks(work, [check]).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (outcomes?.get(check.id)?.status === "passed") passed.push(check);
  }
  return passed;
}

async function gradeMustFail(rubric: Rubric, grader: Grader): Promise<Result[]> {
  const folder = folderNamedBy("mustFail", rubric);
  if (!folder) return [];
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((it) => !it.name.startsWith(".") && (it.isDirectory() || /\.(zip|tar\.gz|tgz)$/i.test(it.name)))
    .map(({ name }) => name);
  if (names.length === 0 || names.includes("src"))
    throw new UsageError(
      `${folder} must hold a folder for each submission, as in ${join(folder, "last-year", "src")}.`,
    );
  const results: Result[] = [];
  for (const path of names.sort().map((name) => join(folder, name))) {
    const work = await listPath(path)
      .then((entries) => readWork(entries, assignmentOf(rubric)))
      .catch((error) => {
        throw error instanceof Refusal ? new UsageError(`${path} cannot be graded. ${error.message}`) : error;
      });
    results.push(await grader.grade(path, work));
  }
  return results;
}
