import type { ClassSummary } from "../../model/class.ts";
import { concernText } from "../../model/concern.ts";
import { messageOf } from "../../model/errors.ts";
import type { Result } from "../../model/result.ts";
import type { Rubric } from "../../model/rubric.ts";
import { dueProofs } from "../grade-stored.ts";
import { peopleOf } from "../people.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { Files } from "../record/files.ts";
import { withGraded } from "../record/open-graded.ts";
import { type FolderStamp, inputsStamp, outputsStamp } from "../record/stamp.ts";
import type { Submission } from "../record/submission.ts";
import type { GradingTask } from "../worker.ts";
import { writeOutputs } from "./write-outputs.ts";

export interface RewriteResult {
  summary: ClassSummary;
  stamp: FolderStamp;
  /** The outputs that could not be written, and why. */
  failures: string[];
  notices: string[];
}

/** Brings the outputs up to date with the folder, after any `grade class` that is running. */
export function rewrite(path: string, grade: (task: GradingTask) => Promise<Result>): Promise<RewriteResult> {
  // Taken before anything is read, so that a change during the writing leaves the outputs due again.
  const inputs = inputsStamp(new Files(path));
  return withGraded(path, async (folder) => {
    const rubric = folder.rubric();
    const failures = await proveFixes(folder, rubric, grade);
    const { summary } = await writeOutputs(folder, rubric, failures);
    const linesWhere = (hasFailed: boolean): string[] =>
      folder.files.concerns
        .filter(({ about }) => folder.journal.failed.includes(about) === hasFailed)
        .map((it) => `${it.about}: ${hasFailed ? it.reason : concernText(it)}`);
    const stamp = { inputs, outputs: outputsStamp(folder.files) };
    return { summary, stamp, failures: linesWhere(true), notices: linesWhere(false) };
  });
}

/** Another marker's fixes come without their proofs. Gives the reason for each that the grader failed on. */
async function proveFixes(
  folder: ClassFolder,
  rubric: Rubric,
  grade: (task: GradingTask) => Promise<Result>,
): Promise<Map<Submission, string>> {
  const failures = new Map<Submission, string>();
  const people = peopleOf(folder.store.all, folder.platform, folder.roster(rubric), folder.groups());
  for (const { submissions, task, keep } of dueProofs(folder, rubric, people)) {
    try {
      keep(await grade(task()));
    } catch (error) {
      for (const submission of submissions) failures.set(submission, messageOf(error));
    }
  }
  return failures;
}
