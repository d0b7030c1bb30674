import { existsSync, statSync } from "node:fs";
import { Refusal, type ZipItem, zipOf } from "#core";
import { listPath } from "../intake/list.ts";
import { UsageError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { autograderFiles } from "../packaging/autograder.ts";
import { kitFiles } from "../packaging/kit.ts";
import { verifyCourse } from "../pipeline/verify.ts";
import { loadRubric } from "../rubric/load.ts";
import { save } from "./output.ts";

interface Options {
  out: string;
  rubric: string;
}

/** A zip of each kind is known by files that it has had at its top in every release. */
const MARKS = { "a kit": ["handout.md", "support/index.ts"], "an autograder": ["run_autograder", "dist/grade.js"] };

export function kitCommand(options: Options): Promise<void> {
  return pack(options, "a kit", kitFiles, "Hand it to students.");
}

export function gradescopeCommand(options: Options): Promise<void> {
  return pack(
    options,
    "an autograder",
    autograderFiles,
    "Upload it to Gradescope. It holds the hidden suites: keep it from students.",
  );
}

async function pack(
  { out, rubric: rubricName }: Options,
  kind: keyof typeof MARKS,
  filesFor: (rubric: Rubric) => ZipItem[],
  advice: string,
): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new UsageError(`--out must name a .zip file, not ${out}.`);
  if (!(await mayReplace(out, MARKS[kind]))) {
    throw new UsageError(
      `${out} is there already and is not ${kind}, so it was left as it is. Give --out another name.`,
    );
  }
  const rubric = loadRubric(rubricName);
  // A course that is not sound is better found now than on the night of the deadline.
  await verifyCourse(rubric);
  const files = filesFor(rubric);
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
