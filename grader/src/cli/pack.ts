import { existsSync, statSync } from "node:fs";
import { Refusal, type ZipItem, zipOf } from "#core";
import { listPath } from "../intake/list.ts";
import { UsageError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { autograderFiles } from "../packaging/autograder.ts";
import { handoutText } from "../packaging/handout.ts";
import { kitFiles } from "../packaging/kit.ts";
import type { Grader } from "../pipeline/grader.ts";
import { verifyCourse, withGrader } from "../pipeline/verify.ts";
import { verifyKit } from "../pipeline/verify-kit.ts";
import { loadRubric } from "../rubric/load.ts";
import { save } from "./output.ts";

interface Options {
  out: string;
  rubric: string;
}

/** A zip of each kind is known by files that it has had at its top in every release. */
const MARKS = { "a kit": ["handout.md", "support/index.ts"], "an autograder": ["run_autograder", "dist/grade.js"] };

export function kitCommand(options: Options): Promise<void> {
  return pack(options, "a kit", "Hand it to students.", async (rubric, grader) => {
    handoutText(rubric);
    return kitFiles(rubric, (await verifyKit(rubric, grader)).answers);
  });
}

export function gradescopeCommand(options: Options): Promise<void> {
  const advice =
    "Upload it to Gradescope. It holds the hidden suites, and your solution if you have one: keep it from students.";
  return pack(options, "an autograder", advice, async (rubric, grader) => {
    await verifyCourse(rubric, grader);
    return autograderFiles(rubric);
  });
}

async function pack(
  { out, rubric: rubricName }: Options,
  kind: keyof typeof MARKS,
  advice: string,
  verifiedFiles: (rubric: Rubric, grader: Grader) => Promise<ZipItem[]>,
): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new UsageError(`--out must name a .zip file, not ${out}.`);
  if (!(await mayReplace(out, MARKS[kind]))) {
    throw new UsageError(
      `${out} is there already and is not ${kind}, so it was left as it is. Give --out another name.`,
    );
  }
  const rubric = loadRubric(rubricName);
  // A mistake in the course is better found now than on the night of the deadline.
  const files = await withGrader(rubric, (grader) => verifiedFiles(rubric, grader));
  save(out, await zipOf(files));
  console.log(`Wrote ${out} for ${rubric.title} (${files.length} files). ${advice}`);
}

async function mayReplace(path: string, marks: string[]): Promise<boolean> {
  if (!existsSync(path) || statSync(path).size === 0) return true;
  try {
    const entries = await listPath(path);
    return marks.every((mark) => entries.some((entry) => entry.path === mark));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
