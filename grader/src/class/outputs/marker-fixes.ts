// What a marker's fixes and rejected repairs do to a result.
import { printableLine } from "#core";
import { type Concern, concern } from "../../model/concern.ts";
import type { LineEdit, Marks } from "../../model/marks.ts";
import type { Result, Slip } from "../../model/result.ts";
import type { Files } from "../record/files.ts";
import type { MarksFile } from "../record/marks-folder.ts";
import { appliesTo, editsFor, readProof } from "../record/proofs.ts";
import type { Submission } from "../record/receipt.ts";

const NOT_PROVED = concern(
  "marks-problem",
  "A marker has fixed a line or rejected a repair, and the checks have not been run with that yet.",
  'Run "grade class --out" on this folder.',
);

/** The result that counts. Until the marker's edits are proved, the marks have a problem, and so give no grade. */
export function withFixes(
  files: Files,
  submission: Submission,
  file: MarksFile,
  base: Result,
): { result: Result; file: MarksFile; concerns: Concern[] } {
  const edits = editsFor(submission, file.marks);
  const result = edits ? readProof(files, { submission, edits, base }) : base;
  if (!result) return { result: base, file: { ...file, problem: NOT_PROVED }, concerns: [] };
  return { result, file, concerns: aboutFixes(file.marks, submission, result) };
}

export function slipOf({ slips }: Result, fix: LineEdit): Slip | undefined {
  return slips.find(({ file, line, isByMarker }) => isByMarker && file === fix.file && line === fix.line);
}

function aboutFixes(marks: Marks | undefined, submission: Submission, result: Result): Concern[] {
  return (marks?.fixes ?? []).flatMap((fix) => {
    const applies = appliesTo(submission, fix);
    if (applies && slipOf(result, fix)) return [];
    const name = `the marker's fix of ${printableLine(fix.file)}:${fix.line}`;
    const why = applies ? `The checks no longer prove ${name}` : `The code under ${name} has changed`;
    return concern(
      "marks-problem",
      `${why}, so it earns nothing.`,
      'Remove it in "grade review", and fix the line again if need be.',
    );
  });
}
