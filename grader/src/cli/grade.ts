import { basename, resolve } from "node:path";
import { printableLine, Refusal } from "#core";
import { listSubmission } from "../class/one-submission.ts";
import { readWork } from "../intake/read-work.ts";
import type { View } from "../model/result.ts";
import { Grader } from "../pipeline/grader.ts";
import { gradescopeRefusal } from "../report/gradescope.ts";
import { type Format, render } from "../report/render.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { deliver, refuseIfNotReportName } from "./output.ts";

interface GradeOptions {
  submission: string;
  rubric: string;
  format: Format;
  view?: View;
  only?: string;
  out?: string;
}

export async function gradeCommand(options: GradeOptions): Promise<void> {
  const { submission, format, only, out } = options;
  refuseIfNotReportName(out);
  const isForGradescope = format === "gradescope";
  const rubric = loadRubric(options.rubric);
  const grader = new Grader(rubric);
  try {
    const work = await readWork(await listSubmission(submission), assignmentOf(rubric));
    const result = await grader.grade(basename(resolve(submission)), work, { only, withSamples: isForGradescope });
    const view = options.view ?? (isForGradescope ? "student" : "staff");
    const files = [...work.sources, ...work.readmes];
    const code =
      format === "html" && view === "staff"
        ? (await import("../report/html/work-view.tsx")).workView(files, result)
        : undefined;
    deliver(render(result, format, view, rubric, { work: files, code }), out);
  } catch (error) {
    if (isForGradescope && error instanceof Refusal) deliver(gradescopeRefusal(printableLine(error.message)), out);
    throw error;
  } finally {
    await grader.close();
  }
}
