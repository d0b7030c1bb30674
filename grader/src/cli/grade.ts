import { basename, resolve } from "node:path";
import { printableLine, Refusal } from "#core";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import type { View } from "../model/result.ts";
import { Grader } from "../pipeline/grader.ts";
import { gradescopeRefusal } from "../report/gradescope.ts";
import { type Format, render } from "../report/render.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";

interface Options {
  submission: string;
  rubric: string;
  format: Format;
  view?: View;
  only?: string;
}

export async function gradeCommand(options: Options): Promise<void> {
  const { submission, format, only } = options;
  const isForGradescope = format === "gradescope";
  const rubric = loadRubric(options.rubric);
  const grader = new Grader(rubric);
  try {
    const work = await readWork(await listPath(submission), assignmentOf(rubric));
    const result = await grader.grade(basename(resolve(submission)), work, { only, withSamples: isForGradescope });
    console.log(render(result, format, options.view ?? (isForGradescope ? "student" : "staff"), rubric));
  } catch (error) {
    if (isForGradescope && error instanceof Refusal) console.log(gradescopeRefusal(printableLine(error.message)));
    throw error;
  } finally {
    await grader.close();
  }
}
