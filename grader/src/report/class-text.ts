import { join } from "node:path";
import chalk from "chalk";
import { printableLine } from "#core";
import { type ClassSummary, nameAndId } from "../model/class.ts";

export function classText(summary: ClassSummary, outFolder: string, written: string[]): string {
  const { rows, reused, maxScore, changes, concerns, skipped } = summary;
  const { graded, mean, median } = summary.statistics;
  const list = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [[chalk.bold(heading), ...lines.map((line) => `  ${printableLine(line)}`)].join("\n")];
  const points = (score?: number | null): string => String(score ?? "no grade");
  const changed = changes?.map(({ row, before }) => `${nameAndId(row)}: ${points(before)} -> ${points(row.score)}`);
  return [
    `${chalk.bold(summary.title)}: ${graded} of ${rows.length} graded${reused > 0 ? ` (${reused} from stored results)` : ""}.` +
      (graded > 0 ? ` Mean ${mean}, median ${median}, out of ${maxScore}.` : ""),
    ...(changed?.length === 0 ? ["No score changed since the last run."] : []),
    ...list("Scores that changed since the last run, drops first", changed ?? []),
    ...list(
      `Needs a person (${concerns.length})`,
      concerns.map(({ about, reason }) => `${about}: ${reason}`),
    ),
    ...list("Skipped as system or hidden files", skipped),
    ...list(
      "Written",
      written.map((name) => join(outFolder, name)),
    ),
  ].join("\n\n");
}
