// Whether a marker's fixes count.
import { printable, printableLine } from "#core";
import { type Concern, concern } from "../../model/concern.ts";
import type { LineEdit } from "../../model/marks.ts";
import type { Result, Slip } from "../../model/result.ts";
import type { MarksFile } from "../record/marks-folder.ts";
import { appliesTo } from "../record/proofs.ts";
import type { Submission } from "../record/submission.ts";

const NOT_PROVED = concern(
  "marks-problem",
  "A marker has fixed a line or rejected a repair, and the checks have not been run with that yet.",
  'Run "grade class --out" on this folder.',
);

/** The slip that a marker's fix was proved as, if it was. */
export function slipOf(result: Result | undefined, fix: LineEdit): Slip | undefined {
  const text = printable(fix.after);
  return result?.slips.find(({ file, line, after }) => file === fix.file && line === fix.line && after === text);
}

export function aboutFixes({ marks, proof, isProofDue }: MarksFile, submission: Submission): Concern[] {
  if (isProofDue) return [NOT_PROVED];
  return (marks?.fixes ?? []).flatMap((fix) => {
    const applies = appliesTo(submission, fix);
    if (applies && slipOf(proof, fix)) return [];
    const name = `the marker's fix of ${printableLine(fix.file)}:${fix.line}`;
    const why = applies ? `The checks no longer prove ${name}` : `The code under ${name} has changed`;
    return concern(
      "marks-problem",
      `${why}, so it earns nothing.`,
      'Remove it in "grade review", and fix the line again if need be.',
    );
  });
}
