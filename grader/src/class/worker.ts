// A thread of the class run. It keeps its compiled suites from one submission to the next.
import { gatherWork, type UnreadFile } from "#core";
import type { MarkersEdits } from "../model/marks.ts";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { Grader } from "../pipeline/grader.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Rewriting } from "./outputs/rewrite.ts";
import type { Receipt } from "./record/receipt.ts";

export interface Task extends Pick<Receipt, "files" | "strays"> {
  rubric: Rubric;
  contents: Uint8Array[];
  edits?: MarkersEdits;
}

let grader: Grader | undefined;
let rubricInUse: string | undefined;

export default async function grade({ rubric, files, contents, strays, edits }: Task): Promise<Result> {
  // The threads of "grade review" outlive a change of rubric.
  if (!grader || rubricInUse !== rubric.sha256) {
    await grader?.close();
    [grader, rubricInUse] = [new Grader(rubric), rubric.sha256];
  }
  const unread = files.map(({ path, from }, index): UnreadFile => ({ path, from, read: async () => contents[index] }));
  const sources = unread.filter(({ path }) => path.startsWith("src/"));
  const readmes = unread.filter((file) => !sources.includes(file));
  return grader.grade("", await gatherWork(assignmentOf(rubric), sources, readmes, strays), edits);
}

/** For `grade review`, whose own thread must stay free. */
export async function rewriteOutputs(path: string): Promise<Rewriting> {
  return (await import("./outputs/rewrite.ts")).rewrite(path, grade);
}

export async function close(): Promise<void> {
  await grader?.close();
}
