import type { Cause, Result, Slip } from "../../model/result.ts";
import { causesOf } from "../causes.ts";
import { commentText } from "../wording.ts";
import { lineOfMethod, remarksOn, type Source } from "./remarks.ts";

type CauseLocation = NonNullable<Cause["location"]>;

/** Something that is said of one line. */
export interface Note {
  kind: "fault" | "repair" | "remark" | "comment";
  label: string;
  text: string;
  place: CauseLocation;
  /** The line that it stands under: the place's own, or the first of its method, or else 0 for the whole file. */
  line: number;
  /** The line as it should be. */
  code?: string;
  /** The number of its cause in the report's list. */
  item?: number;
}

export function notesOn(result: Result | undefined, sources: Source[]): Note[] {
  const lineAt = ({ file, line, method }: CauseLocation): number =>
    line ?? (method ? lineOfMethod(sources.find(({ path }) => path === file)?.text ?? "", method) : undefined) ?? 0;
  const remarks = remarksOn(sources).map(
    ({ file, line, text }): Omit<Note, "line"> => ({ kind: "remark", label: "To judge", text, place: { file, line } }),
  );
  return [...(result ? notesIn(result) : []), ...remarks].map((note) => ({ ...note, line: lineAt(note.place) }));
}

function notesIn(result: Result): Omit<Note, "line">[] {
  const { slips, handin, comments = [] } = result;
  const causes = causesOf(result);
  const hasCause = (file: string, line: number): boolean =>
    causes.some(({ location }) => location?.file === file && location.line === line);
  return [
    ...causes.flatMap(({ location: place, text }, index): Omit<Note, "line">[] =>
      place ? [{ kind: "fault", label: `Item ${index + 1}`, item: index + 1, text, place }] : [],
    ),
    ...handin.problems.flatMap(({ file, line, message }): Omit<Note, "line">[] =>
      file && line && !hasCause(file, line)
        ? [{ kind: "fault", label: "Hand-in", text: message, place: { file, line } }]
        : [],
    ),
    ...slips.map(noteOnSlip),
    ...comments.flatMap(({ file, line, ...comment }): Omit<Note, "line">[] =>
      file && line ? [{ kind: "comment", label: "Comment", text: commentText(comment), place: { file, line } }] : [],
    ),
  ];
}

function noteOnSlip({ file, line, kind, after = "", added }: Slip): Omit<Note, "line"> {
  const [indent] = /^\s*/.exec(added ?? after) ?? [""];
  const code = (added ?? after).trim().replaceAll(`\n${indent}`, "\n");
  const change = code === "" ? "Delete this line." : "Change it to:";
  const text = `${kind ? `${kind}. ` : ""}${added ? "Add above this line:" : change}`;
  return { kind: "repair", label: "Fix", text, code, place: { file, line } };
}
