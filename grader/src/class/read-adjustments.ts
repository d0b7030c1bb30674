import { printableLine } from "#core";
import { type CsvLine, linesOf, refuseLine } from "./csv.ts";

export const ADJUSTMENTS_NAME = "adjustments.csv";
export const EMPTY_ADJUSTMENTS = "\uFEFFid,points,reason\r\n";

const HEADER = /^.*?\b(?:id|points|score|reason)["\s]*?([,;\t])["\s]*(?:id|points|score|reason)\b/im;
const AMOUNT = /^(?<number>[+-]?(?:\d{1,4}(?:[.,]\d{1,2}0*)?|[.,]\d{1,2}))\s?(?<percent>%)?$/;

export interface AdjustmentLine {
  line: number;
  /** As it was typed. */
  id: string;
  /** `points` are added to the score, and a `score` takes its place. */
  column: "points" | "score";
  amount: number;
  isPercent: boolean;
  reason: string;
}

/** Reads the file as staff or their spreadsheet saved it. A line that cannot be understood stops the run. */
export function readAdjustments(text: string): AdjustmentLine[] {
  const delimiter = HEADER.exec(text)?.[1] ?? ",";
  const lines = linesOf(ADJUSTMENTS_NAME, text, delimiter);
  if (lines.length === 0) return [];
  const headerAt = lines.findIndex(isHeader);
  if (headerAt === -1) refuse(lines[0], "the first line must name the columns id, reason, and points or score");
  const header = namesIn(lines[headerAt]);
  while (header.at(-1) === "") header.pop();
  const hasAmount = (cells: string[]): boolean =>
    ["points", "score"].some((name) => AMOUNT.test(tidyAmount(cells[header.indexOf(name)] ?? "")));
  const above = lines.slice(0, headerAt).find(({ cells }) => hasAmount(cells));
  if (above) refuse(above, "this adjustment stands above the line that names the columns");
  return lines.slice(headerAt + 1).flatMap((line) => {
    const swallowed = line.cells.flatMap((cell) => cell.split(/\r\n?|\n/).slice(1));
    // Where a quote is closed in the wrong place, the parser leaves the opening one in the cell.
    const isBotched = line.cells.some((cell) => /^"[^"]*[\r\n]/.test(cell));
    if (isBotched || swallowed.some((it) => hasAmount(it.replaceAll('"', "").split(delimiter)))) {
      refuse(line, "a quote is opened and not closed, so the lines below would become part of this one");
    }
    if (isHeader(line) && namesIn(line).slice(0, header.length).join() !== header.join()) {
      refuse(line, "the columns are named again, and differently");
    }
    return isHeader(line) ? [] : adjustmentOn(line, header, delimiter);
  });
}

function adjustmentOn(line: CsvLine, header: string[], delimiter: string): AdjustmentLine {
  const cell = (name: string): string => line.cells[header.indexOf(name)]?.trim() ?? "";
  const spilt = line.cells
    .slice(header.length)
    .join(delimiter)
    .replace(/[,;\s]+$/, "");
  if (cell("id") === "") refuse(line, "there is no id");
  if (delimiter === "," && /^\d+\s?%?$/.test(cell("reason"))) {
    refuse(line, "the number seems to have a decimal comma; write a full stop, and give the reason in words");
  }
  if (spilt !== "" && header.at(-1) !== "reason")
    refuse(line, "there are more cells than columns; put the reason in quotes");
  if (cell("points") !== "" && cell("score") !== "") refuse(line, "it has both points and a score; give each a line");
  const column = cell("score") !== "" || !header.includes("points") ? "score" : "points";
  const amount = AMOUNT.exec(tidyAmount(cell(column)))?.groups;
  if (!amount || /[.,]\d{3}$/.test(amount.number)) {
    refuse(line, `the ${column} "${cell(column)}" must be a number with at most two decimals, such as -2, 1.5 or -10%`);
  }
  if (column === "score" && /^[+-]/.test(amount.number)) refuse(line, "a score has no sign; put a change under points");
  // A reason typed with a comma in it spills over into further cells.
  const reason = spilt === "" ? cell("reason") : cell("reason") + delimiter + spilt;
  return {
    line: line.number,
    id: cell("id"),
    column,
    amount: Number(amount.number.replace(",", ".")),
    isPercent: amount.percent !== undefined,
    reason: printableLine(reason),
  };
}

function tidyAmount(typed: string): string {
  return typed
    .trim()
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(/^([+-]) /, "$1");
}

function namesIn({ cells }: CsvLine): string[] {
  return cells.map((cell) => cell.trim().toLowerCase());
}

function isHeader(line: CsvLine): boolean {
  const names = namesIn(line);
  return names.includes("id") && names.includes("reason") && (names.includes("points") || names.includes("score"));
}

function refuse(line: CsvLine, cause: string): never {
  return refuseLine(ADJUSTMENTS_NAME, line.number, cause);
}
