import { printable } from "#core";
import type { Slip } from "../model/result.ts";
import { linesIn, type WorkFile } from "../model/work-file.ts";

/** A line of the student's code, or of its fix. A `gap` is a missing line that this view does not give. */
export interface QuotedLine {
  kind: "context" | "wrong" | "removed" | "added" | "gap";
  number?: number;
  text: string;
}

const MAX_QUOTED_LENGTH = 300;

/** The line that a cause names, with its fix if this view has that. It is empty if the line is not at hand. */
export function excerptAt(file: string, line: number, work: WorkFile[], slip?: Slip): QuotedLine[] {
  const source = work.find(({ path, from }) => file === path || file === from);
  const lines = source ? linesIn(source) : [];
  const own = (kind: QuotedLine["kind"], number: number): QuotedLine[] =>
    lines[number - 1]?.trim() ? [{ kind, number, text: lines[number - 1] }] : [];
  if (slip?.added !== undefined) {
    const around = [own("context", line - 1), own("context", line)];
    const indent = around.flat().map(({ text }) => text.slice(0, text.search(/\S/)));
    const text = (indent.sort().at(-1) ?? "") + (printable(slip.added).trim() || "a line is missing here");
    return tidied([...around[0], { kind: slip.added ? "added" : "gap", text }, ...around[1]]);
  }
  if (slip?.before === undefined || slip.after === undefined) return tidied(own("wrong", line));
  const split = (text: string): string[] => printable(text).split("\n");
  return tidied(changes(split(slip.before), split(slip.after), line).filter(({ text }) => text.trim()));
}

/** Lines that stay are context, so that a line which is moved shows as one line out and one line in. */
function changes(before: string[], after: string[], number: number): QuotedLine[] {
  if (before.length === 0) return after.map((text) => ({ kind: "added", text }));
  const [text, ...rest] = before;
  if (text === after[0]) return [{ kind: "context", number, text }, ...changes(rest, after.slice(1), number + 1)];
  const distance = (lines: string[], to: string): number => (lines.includes(to) ? lines.indexOf(to) : Infinity);
  return distance(after, text) < distance(before, after[0])
    ? [{ kind: "added", text: after[0] }, ...changes(before, after.slice(1), number)]
    : [{ kind: "removed", number, text }, ...changes(rest, after, number + 1)];
}

/** Without the indentation that all the lines share. */
function tidied(lines: QuotedLine[]): QuotedLine[] {
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  return lines.map((line) => {
    const text = line.text.slice(indent).trimEnd();
    return { ...line, text: text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text };
  });
}
