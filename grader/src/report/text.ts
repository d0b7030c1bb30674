import type { ChalkInstance } from "chalk";
import { printable, printableLine, problemLine } from "#core";
import type { Check, Comment, Evidence, Result, Section } from "../model/result.ts";
import type { WorkFile } from "../model/work-file.ts";
import { totalOf } from "../score/score.ts";
import { groupsOf, groupTitle } from "./check-groups.ts";
import { type Detail, detailsBeside, detailsOf } from "./details.ts";
import type { QuotedLine } from "./excerpt.ts";
import { type Item, itemsBehind, itemsOf } from "./items.ts";
import { scoreLinesOf } from "./sum.ts";
import {
  CAUSES_HEADING,
  COMMENTS_HEADING,
  filesUsed,
  locationText,
  outOf,
  placeOf,
  remarkOn,
  scoreLabel,
  signed,
  versions,
  viewNotice,
} from "./wording.ts";

const LABEL_WIDTH = 11;
const POINTS_WIDTH = 9;
const WHY_PASSED = "To see why a check passed, use --format html, or --only with its id.";
const MARKS: Record<QuotedLine["kind"], string> = { context: "|", wrong: "|", removed: "-", added: "+", gap: "?" };

export function textReport(result: Result, work: WorkFile[], chalk: ChalkInstance): string {
  const items = itemsOf(result, work);
  const under = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [[chalk.bold(heading), ...indented(lines, 2)].join("\n")];
  const score = `${scoreLabel(result)}: ${outOf(result)}`;
  const sum = sumLines(result);
  return [
    `${chalk.bold(result.rubric.title)}: ${printableLine(result.submission)}\n${chalk.dim(viewNotice(result))}`,
    ...(items.length + sum.length > 0 ? [[chalk.bold(score), ...indented(sum, 2)].join("\n")] : []),
    ...under(CAUSES_HEADING, itemLines(items, chalk)),
    ...under(COMMENTS_HEADING, (result.comments ?? []).flatMap(commentLines)),
    ...result.sections.map((section) => sectionText(section, items, result.only !== undefined, chalk)),
    ...under(
      "Hand-in check",
      result.handin.problems.map((problem) => `${problem.severity}: ${problemLine(problem)}`),
    ),
    ...(result.view === "staff" && !result.only ? [chalk.dim(WHY_PASSED)] : []),
    chalk.dim(`Files graded: ${printableLine(filesUsed(result))}\n${versions(result)}`),
    // The end is what stays in sight in a terminal.
    chalk.bold(score),
  ].join("\n\n");
}

function indented(lines: string[], spaces: number): string[] {
  return lines.map((line) => line && " ".repeat(spaces) + line);
}

/** Undefined if the score is just that of the checks. */
export function sumLines(result: Result): string[] {
  const changes = scoreLinesOf(result).map(({ label, points, reason }) =>
    reason === undefined ? `${label}: ${signed(points)}` : `${label} ${signed(points)}: ${reason}`,
  );
  return changes.length === 0 ? [] : [`Checks: ${outOf(totalOf(result.sections))}`, ...changes];
}

export function itemLines(items: Item[], chalk: ChalkInstance): string[] {
  return items.flatMap(({ number, cause, cost, excerpt, fix, needs, hints, example }) => {
    const body = [
      ...(cause.location ? [printableLine(locationText(cause.location))] : []),
      ...excerpt.map((line) => quotedText(line, chalk)),
      ...(fix ? [chalk.green(fix)] : []),
      ...(needs.length > 0 ? [`See ${needs.join(", ")}.`] : []),
      ...detailLines([...hints.map((text) => ({ label: "Hint", text })), ...example], chalk),
    ];
    const heading = `${number}. ${chalk.yellow(printableLine(cause.text))} ${chalk.bold(`(${cost})`)}`;
    return [...(number > 1 ? [""] : []), heading, ...indented(body, `${number}. `.length)];
  });
}

function quotedText({ kind, number, text }: QuotedLine, chalk: ChalkInstance): string {
  return `${chalk.dim(`${String(number ?? "").padStart(4)} ${MARKS[kind]}`)} ${kind === "gap" ? text.replace(/\S.*/, "($&)") : text}`;
}

function commentLines(comment: Comment): string[] {
  const { text, points, code } = comment;
  const heading = `${placeOf(comment) ?? "On the whole submission"}${points === 0 ? "" : ` (${signed(points)})`}`;
  const quoted = code ? [`| ${printableLine(code)}`] : [];
  return [printableLine(heading), ...indented([...quoted, ...printable(text).split("\n")], 2)];
}

/** One check that was run alone is shown in full even if it passed. */
function sectionText(section: Section, items: Item[], isAlone: boolean, chalk: ChalkInstance): string {
  const { listed, waiting, passed } = groupsOf(section);
  const below = (details: Detail[]): string[] => indented(detailLines(details, chalk), POINTS_WIDTH + 5);
  const ownLines = (check: Check): string[] => {
    const causes = itemsBehind(items, [check]).map(({ cause }) => cause);
    return [checkLine(check, items, chalk), ...below(detailsBeside(causes, check))];
  };
  const groupLine = (sign: string, checks: Check[], title: string): string[] =>
    checks.length === 0 ? [] : [`  ${sign}${outOf(totalOf(checks)).padStart(POINTS_WIDTH)}  ${title}`];
  const tick = chalk.green("✓");
  return [
    chalk.bold(`${section.title}  ${outOf(section)}`),
    ...listed.flatMap(ownLines),
    ...groupLine("-", waiting, groupTitle(waiting) + seeAlso(items, waiting)).map((line) => chalk.dim(line)),
    ...(isAlone
      ? passed.flatMap((check) => [...groupLine(tick, [check], check.title), ...below(detailsOf(check))])
      : groupLine(tick, passed, groupTitle(passed))),
  ].join("\n");
}

/** As in "; see 2, 3". */
export function seeAlso(items: Item[], checks: Check[]): string {
  const numbers = itemsBehind(items, checks).map(({ number }) => number);
  return numbers.length > 0 ? `; see ${numbers.join(", ")}` : "";
}

function checkLine(check: Check, items: Item[], chalk: ChalkInstance): string {
  const line = `${outOf(check).padStart(POINTS_WIDTH)}  ${check.title}`;
  const remark = remarkOn(check) + seeAlso(items, [check]);
  if (check.status === "marked") return `  ✎${line} ${chalk.dim(`(${remark})`)}`;
  if (/blocked|not-started|unmarked/.test(check.status)) return chalk.dim(`  -${line} (${remark})`);
  return `  ${chalk.red(`✗${line}`)} ${chalk.dim(`(${check.id} ${remark})`)}`;
}

const LONGEST_LINE = 600;

/** A search that is too slow to be given small inputs has a lexicon of some hundred words in its example. */
const shortened = (line: string): string =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE / 3)}… (the HTML report has the whole line)` : line;

export function detailLines(details: Detail[], chalk: ChalkInstance): string[] {
  return details.flatMap((detail) => {
    const lines = "board" in detail ? boardLines(detail.board) : detail.text.split("\n").map(shortened);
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
  const lines = cells.map((row) =>
    row
      .map((cell) => cell.padEnd(width))
      .join("")
      .trimEnd(),
  );
  return word ? [...lines, `The numbers trace "${word}".`] : lines;
}
