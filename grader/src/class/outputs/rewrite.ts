import { concernText } from "../../model/concern.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { withGraded } from "../record/open-graded.ts";
import { writeOutputs } from "./write-outputs.ts";

export interface Rewriting {
  /** The outputs that could not be written, and why. */
  failures: string[];
  news: string[];
}

/** Brings the outputs up to date with the marks, after any `grade class` that is running. */
export function rewrite(path: string): Promise<Rewriting> {
  return withGraded(path, writeAll);
}

async function writeAll(folder: ClassFolder): Promise<Rewriting> {
  await writeOutputs(folder);
  const linesWhere = (hasFailed: boolean): string[] =>
    folder.files.concerns
      .filter(({ about }) => folder.journal.failed.includes(about) === hasFailed)
      .map((it) => `${it.about}: ${hasFailed ? it.reason : concernText(it)}`);
  return { failures: linesWhere(true), news: linesWhere(false) };
}
