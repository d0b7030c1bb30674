import { join } from "node:path";
import chalk from "chalk";
import { printableLine } from "#core";
import { type ClassSummary, nameAndId, type RunNotes } from "../model/class.ts";
import { concernText, type WorklistEntry } from "../model/concern.ts";
import { signed, WORKLIST_HEADING } from "./wording.ts";

export function classText(summary: ClassSummary, runNotes: RunNotes, outFolder: string): string {
  const { rows, maxScore, changes, worklist } = summary;
  const { reused, skipped, written } = runNotes;
  const taskLines = ({ about, student, steps }: WorklistEntry): string[] => [
    `${about}: ${steps.map(concernText).join(" ")}`,
    ...(student ? [`  ${join(outFolder, "reports", `${student.fileName}.html`)}`] : []),
  ];
  const late = rows.filter(({ isLate }) => isLate).map((row) => [nameAndId(row), row.lateness ?? []].flat().join(": "));
  const missing = rows.filter(({ status }) => status === "missing").map(nameAndId);
  const adjustments = runNotes.toReconsider.flatMap((row) =>
    row.adjustments.map(({ points, reason }) => `${nameAndId(row)}: ${signed(points)}, ${reason}`),
  );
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
    ...list(`${WORKLIST_HEADING} (${worklist.length})`, worklist.flatMap(taskLines)),
    ...list("Graded again, so their adjustments need another look", adjustments),
    ...list(`Handed in late (${late.length})`, late),
    ...list(`Handed in nothing (${missing.length})`, missing),
    ...list("Notes", runNotes.notes),
    ...list("Skipped as system or hidden files", skipped),
    ...list(
      "Written",
      written.map((name) => join(outFolder, name)),
    ),
    ...list(
      "To upload, in this order",
      summary.uploadSteps.map((step, index) => `${index + 1}. ${step}`),
    ),
  ].join("\n\n");
}
