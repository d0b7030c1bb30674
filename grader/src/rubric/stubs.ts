// Turns a solution file into what a student starts from, by its `// #region` marks.
import { stubStatement } from "#core";

const OPENING = /^([ \t]*)\/\/ ?#region\b ?(.*?)\s*$/;
const CLOSING = /^[ \t]*\/\/ ?#endregion\b/;
const MARK = /^(?:(stub|todo): ?(.+)|hidden)$/;

/** A mark that would let an answer through to the kit. */
export class BadMark extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** An editor's own folding marks, such as `// #region helpers`, do not count. */
export const hasMarks = (solution: string): boolean => /\/\/ ?#region (stub|todo|hidden)\b/i.test(solution);

/** Each marked region becomes a stub, a TODO or nothing. */
export function stubOf(solution: string): string {
  const kept: string[] = [];
  let openedAt: number | undefined;
  const notClosed = (line: number): BadMark => new BadMark(line, 'this region has no "// #endregion".');
  for (const [index, text] of solution.split(/\r\n?|\n/).entries()) {
    if (CLOSING.test(text)) {
      if (openedAt === undefined) throw new BadMark(index + 1, 'this "// #endregion" has no "// #region" above it.');
      openedAt = undefined;
    } else if (/\/\/ ?#(end)?region\b/i.test(text)) {
      if (openedAt !== undefined) throw notClosed(openedAt);
      openedAt = index + 1;
      kept.push(...inPlaceOf(text, openedAt));
    } else if (openedAt === undefined) kept.push(text);
  }
  if (openedAt !== undefined) throw notClosed(openedAt);
  return kept.join("\n");
}

function inPlaceOf(opening: string, line: number): string[] {
  const [, indent, mark = ""] = OPENING.exec(opening) ?? [];
  const [isMark, kind, label] = MARK.exec(mark) ?? [];
  if (!isMark)
    throw new BadMark(
      line,
      'a mark is "// #region stub: NAME", "// #region todo: TEXT" or "// #region hidden", alone on its line.',
    );
  if (kind === "stub") return [indent + stubStatement(label.replace(/["\\]/g, "\\$&"))];
  return kind === "todo" ? [`${indent}// TODO: ${label}`] : [];
}
