import type { ClassSummary } from "../../model/class.ts";
import { concernText } from "../../model/concern.ts";
import { Files } from "../record/files.ts";
import { withGraded } from "../record/open-graded.ts";
import { inputsStamp, outputsStamp, type Stamp } from "../record/stamp.ts";
import { writeOutputs } from "./write-outputs.ts";

export interface Rewriting {
  summary: ClassSummary;
  stamp: Stamp;
  /** The outputs that could not be written, and why. */
  failures: string[];
  news: string[];
}

/** Brings the outputs up to date with the folder, after any `grade class` that is running. */
export function rewrite(path: string): Promise<Rewriting> {
  // Taken before anything is read, so that a change during the writing leaves the outputs due again.
  const inputs = inputsStamp(new Files(path));
  return withGraded(path, async (folder) => {
    const { summary } = await writeOutputs(folder);
    const linesWhere = (hasFailed: boolean): string[] =>
      folder.files.concerns
        .filter(({ about }) => folder.journal.failed.includes(about) === hasFailed)
        .map((it) => `${it.about}: ${hasFailed ? it.reason : concernText(it)}`);
    const stamp = { inputs, outputs: outputsStamp(folder.files) };
    return { summary, stamp, failures: linesWhere(true), news: linesWhere(false) };
  });
}
