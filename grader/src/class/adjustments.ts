import { type Info, parse } from "csv-parse/sync";
import { printableLine } from "#core";
import type { Concern } from "../model/class.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Adjustment } from "../model/result.ts";

export const ADJUSTMENTS_NAME = "adjustments.csv";
export const EMPTY_ADJUSTMENTS = "\uFEFFid,points,reason\r\n";

const COLUMNS = ["id", "points", "reason"];
const HEADER = /^.*?\b(?:id|points|reason)["\s]*?([,;\t])["\s]*(?:id|points|reason)\b/im;
const POINTS = /^[+-]?(\d{1,4}([.,]\d{1,2}0*)?|[.,]\d{1,2})$/;

export interface Adjustments {
  byId: Map<string, Adjustment[]>;
  unmatched: Concern[];
}

/** Reads the file as staff or their spreadsheet saved it. A line that cannot be understood stops the run. */
export function readAdjustments(text: string, ids: string[]): Adjustments {
  const adjustments: Adjustments = { byId: new Map(), unmatched: [] };
  for (const { line, cells } of linesOf(text)) {
    const [typedId, typedPoints, reason] = cells;
    const points = typedPoints
      .replace(/^'/, "")
      .replace(/^[−–]/, "-")
      .replace(/^([+-]) /, "$1");
    if (typedId === "") refuse(line, "there is no id");
    if (!POINTS.test(points) || /[.,]\d{3}$/.test(points)) {
      refuse(line, `the points "${typedPoints}" must be a number with at most two decimals, such as -2 or 1.5`);
    }
    const id = matchId(typedId, ids);
    if (id === undefined) {
      adjustments.unmatched.push({
        about: `${ADJUSTMENTS_NAME}, line ${line}`,
        reason: `No one student has the id ${typedId}, so it was not applied.`,
      });
      continue;
    }
    const adjustment = { points: Number(points.replace(",", ".")), reason: printableLine(reason) };
    adjustments.byId.set(id, [...(adjustments.byId.get(id) ?? []), adjustment]);
  }
  return adjustments;
}

/** Each filled line below the header, with its cells in the order id, points, reason. */
function linesOf(text: string): { line: number; cells: string[] }[] {
  const delimiter = HEADER.exec(text)?.[1] ?? ",";
  const records = recordsOf(text, delimiter).filter(({ record }) => record.some((cell) => cell.trim() !== ""));
  if (records.length === 0) return [];
  const namesIn = (record: string[]): string[] => record.map((cell) => cell.trim().toLowerCase());
  const isHeader = ({ record }: { record: string[] }): boolean =>
    COLUMNS.every((name) => namesIn(record).includes(name));
  const headerAt = records.findIndex(isHeader);
  if (headerAt === -1) refuse(records[0].info.lines, `the first line must name the columns ${COLUMNS.join(", ")}`);
  const header = namesIn(records[headerAt].record);
  const above = records
    .slice(0, headerAt)
    .find(({ record }) => POINTS.test(record[header.indexOf("points")]?.trim() ?? ""));
  if (above) refuse(above.info.lines, "this adjustment stands above the line that names the columns");
  return records
    .slice(headerAt + 1)
    .filter((record) => !isHeader(record))
    .map(({ record, info }) => {
      // A reason typed with a comma in it spills over into further cells.
      const spilt = header.at(-1) === "reason" ? record.splice(header.length - 1).join(delimiter) : undefined;
      if (spilt !== undefined && /^\d+\s*,/.test(spilt) && delimiter === ",") {
        refuse(info.lines, "the points seem to have a decimal comma; write a full stop, or put the reason in quotes");
      }
      const cells = spilt === undefined ? record : [...record, spilt.replace(/[,;\t]+$/, "")];
      return { line: info.lines, cells: COLUMNS.map((name) => cells[header.indexOf(name)]?.trim() ?? "") };
    });
}

function recordsOf(text: string, delimiter: string): { record: string[]; info: Info }[] {
  try {
    const options = {
      delimiter,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ["\r\n", "\n", "\r"],
    };
    return parse(text, options) as unknown as { record: string[]; info: Info }[];
  } catch (error) {
    throw new UsageError(`${ADJUSTMENTS_NAME} cannot be read: ${messageOf(error)}`);
  }
}

/** A spreadsheet drops leading zeros, and people change letter case. Such an id counts if only one student fits it. */
function matchId(typed: string, ids: string[]): string | undefined {
  if (ids.includes(typed)) return typed;
  const loosely = (id: string): string => id.normalize().toLowerCase().replace(/^'?0*/, "");
  const fitting = ids.filter((id) => loosely(id) === loosely(typed));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function refuse(line: number, cause: string): never {
  throw new UsageError(`${ADJUSTMENTS_NAME}, line ${line}: ${cause}.`);
}
