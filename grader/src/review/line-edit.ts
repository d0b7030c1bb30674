import { diffArrays } from "diff";
import { UsageError } from "../model/errors.ts";
import type { LineEdit } from "../model/marks.ts";

/** More than this is no longer a slip. */
const MAX_CHANGED_LINES = 10;
/** From the first changed line to the last. Changes that lie further apart are two bugs, and each has its cost. */
const MAX_SPAN = 25;

/** The one run of whole lines that holds every difference between a file and the marker's version of it. */
export function editBetween(file: string, before: string[], after: string[]): LineEdit {
  const parts = diffArrays(before, after, { maxEditLength: 2 * MAX_CHANGED_LINES });
  const countOf = (side: "added" | "removed"): number => parts?.flatMap((it) => (it[side] ? it.value : [])).length ?? 0;
  if (!parts || Math.max(countOf("added"), countOf("removed")) > MAX_CHANGED_LINES)
    throw new UsageError(`A fix may change at most ${MAX_CHANGED_LINES} lines. For more, give points in a comment.`);
  if (countOf("added") + countOf("removed") === 0) throw new UsageError("Nothing is changed yet.");
  let [start, end] = [parts[0], parts[parts.length - 1]].map((it) => (it.added || it.removed ? 0 : it.count));
  // New lines go in above a line of the student's, or at the very end below one, so that the fix has a place.
  if (start + end === before.length) end > 0 ? end-- : start--;
  if (before.length - start - end > MAX_SPAN)
    throw new UsageError(`The changes of one fix must lie within ${MAX_SPAN} lines. Make one fix for each bug.`);
  const [old, fixed] = [before, after].map((lines) => lines.slice(start, lines.length - end).join("\n"));
  return { file, line: start + 1, before: old, after: fixed };
}

export function overlaps(a: LineEdit, b: LineEdit): boolean {
  const endOf = ({ line, before }: LineEdit): number => line + before.split("\n").length;
  return a.file === b.file && a.line < endOf(b) && b.line < endOf(a);
}
