import type { Check, Result } from "../../model/result.ts";
import { commentText } from "../wording.ts";
import type { Remark } from "./remarks.ts";

/** Something that is said of one line. */
export interface Note extends Remark {
  kind: "fault" | "repair" | "remark" | "comment";
  label: string;
  /** The line as it should be. */
  code?: string;
}

const LABELS: Partial<Record<Check["status"], string>> = { crashed: "Crash", "timed-out": "Loop", failed: "Fault" };

export function notesOn(result: Result | undefined, remarks: Remark[]): Note[] {
  const notes = [
    ...(result ? notesIn(result) : []),
    ...remarks.map((remark): Note => ({ ...remark, kind: "remark", label: "To judge" })),
  ];
  // Many checks may crash on one line, each in its own words.
  const keyOf = ({ file, line, kind, label, text }: Note): string =>
    JSON.stringify([file, line, label, kind === "fault" && label !== "Hand-in" ? "" : text]);
  return [...new Map(notes.toReversed().map((note) => [keyOf(note), note])).values()].reverse();
}

function notesIn({ sections, slips, handin, comments = [] }: Result): Note[] {
  return [
    ...sections
      .flatMap(({ checks }) => checks)
      .flatMap(({ status, location, diagnosis, summary, title }): Note[] => {
        const label = LABELS[status];
        const text = diagnosis?.split("\n")[0] ?? summary ?? title;
        return label && location ? [{ ...location, kind: "fault", label, text }] : [];
      }),
    ...handin.problems.flatMap(({ file, line, message }): Note[] =>
      file && line ? [{ file, line, kind: "fault", label: "Hand-in", text: message }] : [],
    ),
    ...slips.map(
      ({ file, line, kind = "", after }): Note => ({
        file,
        line,
        kind: "repair",
        label: "Repair",
        text: kind,
        code: after?.trim() || "(blank)",
      }),
    ),
    ...comments.flatMap(({ file, line, ...comment }): Note[] =>
      file && line ? [{ file, line, kind: "comment", label: "Comment", text: commentText(comment) }] : [],
    ),
  ];
}
