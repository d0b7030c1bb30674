import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type ZipItem, zipOf } from "#core";
import { compileSuites } from "../compile/suites.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { autograderFiles } from "../packaging/autograder.ts";
import { kitFiles } from "../packaging/kit.ts";
import { loadRubric } from "../rubric/load.ts";
import { loadSuites } from "../run/load-suites.ts";
import { declareTests } from "../run/run-checks.ts";

interface Options {
  out: string;
  rubric: string;
}

export function kitCommand(options: Options): Promise<void> {
  return pack(options, kitFiles, "Hand it to students.");
}

export function gradescopeCommand(options: Options): Promise<void> {
  return pack(options, autograderFiles, "Upload it to Gradescope. It holds the hidden suites: keep it from students.");
}

async function pack(
  { out, rubric: rubricName }: Options,
  filesFor: (rubric: Rubric) => ZipItem[],
  advice: string,
): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new UsageError(`--out must name a .zip file, not ${out}.`);
  const rubric = loadRubric(rubricName);
  // A rubric that disagrees with the suites is better found now than on the night of the deadline.
  declareTests({ rubric, suites: loadSuites(await compileSuites(rubric)) });
  const files = filesFor(rubric);
  const zip = await zipOf(files);
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileAtomic.sync(out, zip);
  } catch (error) {
    throw new UsageError(`Cannot write ${out}: ${messageOf(error)}`);
  }
  console.log(`Wrote ${out} for ${rubric.title} (${files.length} files). ${advice}`);
}
