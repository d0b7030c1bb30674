import { stringify } from "csv-stringify/sync";
import type { ClassSummary } from "../model/class.ts";
import { commentPointsOf, creditOf } from "../score/score.ts";
import { commentLine, signed } from "./wording.ts";

/** A leading apostrophe keeps a name such as `=1+1` from being run as a formula. Negative numbers stay numbers. */
function csv(records: unknown[][]): string {
  const number = (value: number): { value: string; escape_formulas: boolean } => ({
    value: String(value),
    escape_formulas: false,
  });
  return stringify(records, {
    // This is how Excel knows that it is UTF-8.
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\n\r;]/,
    cast: { number },
  });
}

export function gradebookCsv({ rows, sections }: Pick<ClassSummary, "rows" | "sections">): string {
  const header = [
    "id",
    "name",
    "status",
    "late",
    ...sections.map(({ id }) => id),
    "adjustment",
    "score",
    "notes",
    "slip credit",
    "comment points",
    "comments",
  ];
  const records = rows.map((row) => [
    row.id,
    row.name,
    row.status,
    row.isLate ? "yes" : "",
    ...sections.map(({ id }) => row.sectionScores[id]),
    row.adjustedBy,
    row.score,
    [
      ...row.adjustments.map(({ points, reason }) => `Adjusted ${signed(points)}: ${reason}`),
      ...row.concerns.map(({ reason }) => reason),
    ].join(" | "),
    row.slips.length > 0 ? creditOf(row) : undefined,
    row.comments.length > 0 ? commentPointsOf(row) : undefined,
    row.comments.map(commentLine).join(" | "),
  ]);
  return csv([header, ...records]);
}
