import { parse } from "sugar-high/core";
import { tokenize } from "sugar-high/lang/typescript";

/** A run of text, with the class that colours it. */
export interface TextRun {
  text: string;
  kind?: string;
}

const COLOURED = ["keyword", "string", "class", "comment"];
/** The time that a line takes can grow with the square of its length, so longer ones stay plain. */
const MAX_LINE_LENGTH = 1000;

/** The pieces of each line. They always add up to the line, as a reader must see just what was handed in. */
export function highlighted(lines: string[]): TextRun[][] {
  const code = lines.map((line) => (line.length > MAX_LINE_LENGTH ? "" : line)).join("\n");
  const parsed = parse(code, { tokenize, jsx: false }).lines;
  return lines.map((line, index) => {
    const pieces: TextRun[] = [];
    for (const { type, value } of parsed[index]?.tokens ?? []) {
      const kind = COLOURED.includes(type) ? type : undefined;
      const last = pieces.at(-1);
      if (last && last.kind === kind) last.text += value;
      else pieces.push({ text: value, kind });
    }
    return pieces.map(({ text }) => text).join("") === line ? pieces : [{ text: line }];
  });
}
