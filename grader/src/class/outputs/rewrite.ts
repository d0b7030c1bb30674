import { openGraded } from "../record/open-graded.ts";
import { writeOutputs } from "./write-outputs.ts";

export interface Rewriting {
  /** The outputs that could not be written, and why. */
  failures: string[];
  news: string[];
}

/** Brings the outputs up to date with the marks. */
export async function rewrite(path: string): Promise<Rewriting> {
  const folder = openGraded(path);
  // A result that is the only trace of its submission must be stored before its file is written again.
  folder.settle(folder.rubric());
  await writeOutputs(folder);
  const linesWhere = (hasFailed: boolean): string[] =>
    folder.files.concerns
      .filter(({ about }) => folder.journal.failed.includes(about) === hasFailed)
      .map(({ about, reason }) => `${about}: ${reason}`);
  return { failures: linesWhere(true), news: linesWhere(false) };
}
