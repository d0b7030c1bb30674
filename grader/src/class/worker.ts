// A thread of the class run. It keeps its compiled suites from one submission to the next.
import { gatherWork, type UnreadFile } from "#core";
import type { LineEdit, MarkerEdits } from "../model/marks.ts";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import type { Change } from "../pipeline/grader.ts";
import { Grader } from "../pipeline/grader.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { RewriteResult } from "./outputs/rewrite.ts";
import type { SubmissionInfo } from "./record/submission.ts";

export interface GradingTask extends Pick<SubmissionInfo, "files" | "strays"> {
  rubric: Rubric;
  contents: Uint8Array[];
  edits?: MarkerEdits;
}

let grader: Grader | undefined;
let rubricInUse: string | undefined;

export default async function grade({ rubric, files, contents, strays, edits }: GradingTask): Promise<Result> {
  const unread = files.map(({ path, from }, index): UnreadFile => ({ path, from, read: async () => contents[index] }));
  const sources = unread.filter(({ path }) => path.startsWith("src/"));
  const readmes = unread.filter((file) => !sources.includes(file));
  const ready = await graderFor(rubric);
  const options = { fixes: edits?.fixes.map(changeOf), barred: edits?.rejected };
  return ready.grade("", await gatherWork(assignmentOf(rubric), sources, readmes, strays), options);
}

/** Loads the checks ahead of the first task, while a marker types a fix. */
export async function prepare(rubric: Rubric): Promise<void> {
  await (await graderFor(rubric)).suites();
}

/** The threads of "grade review" outlive a change of rubric. */
async function graderFor(rubric: Rubric): Promise<Grader> {
  if (!grader || rubricInUse !== rubric.sha256) {
    await grader?.close();
    [grader, rubricInUse] = [new Grader(rubric, { isForMany: true }), rubric.sha256];
  }
  return grader;
}

/** A new line above an unchanged one is reported as a missing line, just as the search for slips reports it. */
function changeOf(fix: LineEdit): Change {
  const [first, ...rest] = fix.after.split("\n");
  const isMissingLine = rest.length === 1 && rest[0] === fix.before;
  return { ...fix, kind: "Found by a marker", added: isMissingLine ? first.trim() : undefined };
}

/** For `grade review`, whose own thread must stay free. */
export async function rewriteOutputs(path: string): Promise<RewriteResult> {
  return (await import("./outputs/rewrite.ts")).rewrite(path, grade);
}

export async function close(): Promise<void> {
  await grader?.close();
}
