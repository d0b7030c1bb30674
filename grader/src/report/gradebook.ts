import { stringify } from "csv-stringify/sync";
import type { ClassSummary } from "../model/class.ts";
import { signed } from "./wording.ts";

/** A leading apostrophe keeps a name such as `=1+1` from being run as a formula. Negative numbers stay numbers. */
function csv(records: unknown[][], bom: boolean): string {
  const number = (value: number): { value: string; escape_formulas: boolean } => ({
    value: String(value),
    escape_formulas: false,
  });
  return stringify(records, {
    bom,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\n\r;]/,
    cast: { number },
  });
}

/** The byte-order mark is how Excel knows that it is UTF-8. */
export function gradebookCsv({ rows, sections }: ClassSummary): string {
  const header = ["id", "name", "status", "late", ...sections.map(({ id }) => id), "adjustment", "score", "notes"];
  const records = rows.map((row) => [
    row.id,
    row.name,
    row.status,
    row.isLate ? "yes" : "",
    ...sections.map(({ id }) => row.sectionScores[id]),
    row.adjustedBy,
    row.score,
    [...row.adjustments.map(({ points, reason }) => `Adjusted ${signed(points)}: ${reason}`), ...row.concerns].join(
      " | ",
    ),
  ]);
  return csv([header, ...records], true);
}

/** Students with no grade are left out, as an empty cell may erase one. So are anonymous ones, who have no user id. */
export function canvasCsv({ rows, title }: ClassSummary): string {
  const known = rows.filter(({ id, score }) => score !== undefined && /^\d+$/.test(id));
  const header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title];
  return csv([header, ...known.map(({ name, id, score }) => [name, id, "", "", "", score])], false);
}
