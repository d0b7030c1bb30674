import type { ChalkInstance } from "chalk";
import { printableLine, problemLine } from "#core";
import type { Check, Evidence, Result, Section } from "../model/result.ts";
import { type Cause, causesOf } from "./causes.ts";
import {
  CAUSES_HEADING,
  COMMENTS_HEADING,
  causeLine,
  commentLine,
  creditLine,
  type Detail,
  detailsUnder,
  filesUsed,
  outOf,
  remarkUnder,
  SLIPS_HEADING,
  scoreLabel,
  signed,
  slipsOf,
  versions,
  viewNotice,
} from "./wording.ts";

const LABEL_WIDTH = 11;
const POINTS_WIDTH = 7;

export function textReport(result: Result, chalk: ChalkInstance): string {
  const problems = result.handin.problems.map((problem) => `  ${problem.severity}: ${problemLine(problem)}`);
  const adjustments = result.adjustments.map(({ points, reason }) => `Adjustment ${signed(points)}: ${reason}`);
  const causes = causesOf(result);
  const toMend = causes.map((cause, index) => `  ${index + 1}. ${chalk.yellow(printableLine(causeLine(cause)))}`);
  const slips = slipLines(result, chalk).map((line) => `  ${line}`);
  const comments = (result.comments ?? []).map((comment) => `  ${printableLine(commentLine(comment))}`);
  const credit = creditLine(result);
  return [
    `${chalk.bold(result.rubric.title)}: ${printableLine(result.submission)}\n${chalk.dim(viewNotice(result))}`,
    ...(comments.length > 0 ? [[chalk.bold(COMMENTS_HEADING), ...comments].join("\n")] : []),
    ...(slips.length > 0 ? [[chalk.bold(SLIPS_HEADING), ...slips].join("\n")] : []),
    ...(causes.length > 0 ? [[chalk.bold(CAUSES_HEADING), ...toMend].join("\n")] : []),
    ...result.sections.map((section) => sectionText(section, causes, chalk)),
    ...(problems.length > 0 ? [[chalk.bold("Hand-in check"), ...problems].join("\n")] : []),
    chalk.dim(`Files graded: ${printableLine(filesUsed(result))}\n${versions(result)}`),
    ...(credit ? [credit] : []),
    ...adjustments,
    chalk.bold(`${scoreLabel(result)}: ${outOf(result)}`),
  ].join("\n\n");
}

export function slipLines(result: Result, chalk: ChalkInstance): string[] {
  return slipsOf(result).flatMap(({ text, details }) => [
    chalk.yellow(printableLine(text)),
    ...detailLines(details, chalk).map((line) => `  ${line}`),
  ]);
}

function sectionText(section: Section, causes: Cause[], chalk: ChalkInstance): string {
  const lines = section.checks.flatMap((check) => [
    checkLine(check, remarkUnder(causes, check), chalk),
    ...detailLines(detailsUnder(causes, check), chalk).map((line) =>
      `${" ".repeat(POINTS_WIDTH + 5)}${line}`.trimEnd(),
    ),
  ]);
  return [chalk.bold(`${section.title}  ${outOf(section)}`), ...lines].join("\n");
}

function checkLine(check: Check, remark: string, chalk: ChalkInstance): string {
  const line = `${outOf(check).padStart(POINTS_WIDTH)}  ${check.title}`;
  if (check.status === "passed") return `  ${chalk.green("✓")}${line}`;
  if (check.status === "marked") return `  ✎${line} ${chalk.dim(`(${remark})`)}`;
  if (/blocked|not-started|unmarked/.test(check.status)) return chalk.dim(`  -${line} (${remark})`);
  return `  ${chalk.red(`✗${line}`)} ${chalk.dim(`(${remark})`)}`;
}

export function detailLines(details: Detail[], chalk: ChalkInstance): string[] {
  return details.flatMap((detail) => {
    const lines = "board" in detail ? boardLines(detail.board) : detail.text.split("\n");
    // The bar keeps what a student's code printed from passing for a line of the report.
    const bar = detail.label === "Printed" || detail.label === "Threw" ? "| " : "";
    return lines.map((line, index) => chalk.dim((index === 0 ? detail.label : "").padEnd(LABEL_WIDTH) + bar) + line);
  });
}

/** The squares of the path carry its steps: `M(1)`, or `D(1,3)` for a square that it comes back to. */
function boardLines({ rows, path, word }: NonNullable<Evidence["board"]>): string[] {
  const cells = rows.map((letters, row) =>
    [...letters].map((letter, column) => {
      const steps = path.flatMap((square, step) => (square === row * letters.length + column ? [step + 1] : []));
      return steps.length > 0 ? `${letter.toUpperCase()}(${steps.join(",")})` : letter;
    }),
  );
  const width = Math.max(...cells.flat().map((cell) => cell.length)) + 2;
  const lines = cells.map((row) => row.map((cell) => cell.padEnd(width)).join(""));
  return word ? [...lines, `The numbers trace "${word}".`] : lines;
}
