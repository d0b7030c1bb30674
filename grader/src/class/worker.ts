// A thread of the class run. It keeps its compiled suites from one submission to the next.
import { gatherWork, type UnreadFile } from "#core";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { Grader } from "../pipeline/grader.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Rewriting } from "./outputs/rewrite.ts";
import type { Receipt } from "./record/receipt.ts";

export interface Task extends Pick<Receipt, "files" | "strays"> {
  rubric: Rubric;
  contents: Uint8Array[];
}

let grader: Grader | undefined;

export default async function grade({ rubric, files, contents, strays }: Task): Promise<Result> {
  grader ??= new Grader(rubric);
  const unread = files.map(({ path, from }, index): UnreadFile => ({ path, from, read: async () => contents[index] }));
  const sources = unread.filter(({ path }) => path.startsWith("src/"));
  const readmes = unread.filter((file) => !sources.includes(file));
  return grader.grade("", await gatherWork(assignmentOf(rubric), sources, readmes, strays));
}

/** For `grade review`, whose own thread must stay free. */
export async function rewriteOutputs(path: string): Promise<Rewriting> {
  return (await import("./outputs/rewrite.ts")).rewrite(path);
}

export async function close(): Promise<void> {
  await grader?.close();
}
