// What every format says, whatever it looks like.
import type { Check, Comment, Evidence, Result } from "../model/result.ts";
import { creditOf, sumPoints, totalOf } from "../score/score.ts";
import type { Cause } from "./causes.ts";

export const STATUS_WORDS: Record<Check["status"], string> = {
  passed: "passed",
  failed: "failed",
  crashed: "crashed",
  "timed-out": "timed out",
  "not-started": "not started",
  blocked: "blocked",
  unmarked: "not yet marked",
  marked: "marked by hand",
};

export type Detail = { label: string } & (
  | { text: string; isCode?: boolean }
  | { board: NonNullable<Evidence["board"]> }
);

/** Why a check lost its points, in the order in which a reader wants it. */
export function detailsOf(check: Check): Detail[] {
  const { evidence = {}, location } = check;
  const prose = (label: string, text?: string): Detail[] => (text ? [{ label, text }] : []);
  const code = (label: string, text?: string): Detail[] =>
    text ? [{ label, text: text.trimEnd(), isCode: true }] : [];
  return [
    ...prose("Problem", check.status === "not-started" ? undefined : check.summary),
    ...prose("Diagnosis", check.diagnosis),
    ...code("Where", location && `${location.file}:${location.line}`),
    ...code("Tried", evidence.tried?.join("\n")),
    ...(evidence.board ? [{ label: "Board", board: evidence.board }] : []),
    ...code("Expected", evidence.expected),
    ...code("Found", evidence.found),
    ...prose("Differs", evidence.difference),
    ...code("Threw", check.thrown),
    ...code("Printed", check.output),
    ...prose("Hint", check.hint),
  ];
}

/** A report that leads with its causes says each once, and shows the input for the first check that hangs on it. */
export function detailsUnder(causes: Cause[], check: Check): Detail[] {
  const cause = causes.find(({ checks }) => checks.includes(check));
  if (!cause) return detailsOf(check);
  return cause.checks[0] === check ? detailsOf(check).filter(({ label }) => label !== "Diagnosis") : [];
}

/** As in `solver.qu failed; see 2`. */
export function remarkUnder(causes: Cause[], check: Check): string {
  const number = causes.findIndex(({ checks }) => checks.includes(check)) + 1;
  const remark = /blocked|not-started|marked/.test(check.status) ? remarkOn(check) : `${check.id} ${remarkOn(check)}`;
  return number > 0 && !check.blockedBy && check.status !== "not-started" ? `${remark}; see ${number}` : remark;
}

export const CAUSES_HEADING = "What to mend";

export function causeLine({ text, location, points }: Cause): string {
  const cost = points > 0 ? ` (${inPoints(points)})` : "";
  return `${location ? `${location.file}:${location.line}: ` : ""}${text}${cost}`;
}

function inPoints(points: number): string {
  return `${points} point${points === 1 ? "" : "s"}`;
}

export const SLIPS_HEADING = "Slips";

/** For each slip: where it is and what mending it does, then the line itself if this view has it. */
export function slipsOf({ slips, sections, maxScore }: Result): { text: string; details: Detail[] }[] {
  return slips.map(({ file, line, kind, before, after }, index) => {
    const score = sumPoints([totalOf(sections).score, ...slips.slice(0, index + 1).map(({ regains }) => regains)]);
    const mended = `With this line mended${index > 0 ? " too" : ""}, the checks give ${outOf({ score, maxScore })}.`;
    const shown = (label: string, text: string): Detail => ({ label, text: text.trim() || "(blank)", isCode: true });
    return {
      text: `${file}:${line}: ${kind ? `${kind}. ` : ""}${mended}`,
      details: before === undefined || after === undefined ? [] : [shown("Before", before), shown("After", after)],
    };
  });
}

export function creditLine(result: Result): string | undefined {
  const credit = creditOf(result);
  return credit > 0 ? `Credit for slips: ${signed(credit)}` : undefined;
}

export const COMMENTS_HEADING = "Comments from staff";

export function commentText({ text, points }: Pick<Comment, "text" | "points">): string {
  return points === 0 ? text : `${text} (${signed(points)})`;
}

export function placeOf({ file, line }: Comment): string | undefined {
  return file && (line ? `${file}:${line}` : `${file}, on a line that has since changed`);
}

export function commentLine(comment: Comment): string {
  return [placeOf(comment), commentText(comment)].filter(Boolean).join(": ");
}

/** The few words beside the title of a check that did not pass. */
export function remarkOn({ status, blockedBy, summary }: Check): string {
  if (status === "passed") return "";
  if (status === "blocked") return `blocked by ${blockedBy}`;
  if (status !== "not-started") return STATUS_WORDS[status];
  return blockedBy ? `not started; needs ${blockedBy}` : `not started. ${summary}`;
}

export function outOf({ score, maxScore }: { score: number; maxScore: number }): string {
  return `${score}/${maxScore}`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

export function viewNotice({ view }: Pick<Result, "view">): string {
  return view === "staff" ? "Staff view: it shows hidden inputs, so do not send it to students." : "Student view.";
}

export function scoreLabel({ only, isUnfinished }: Result): string {
  if (only) return `Score for ${only} alone`;
  return isUnfinished ? "Unfinished, score so far" : "Score";
}

export function filesUsed({ files }: Result): string {
  return files.map(({ from }) => from).join(", ");
}

export function versions({ grader, rubric }: Result): string {
  return `Grader ${grader.version}, rubric ${rubric.assignment} version ${rubric.version}`;
}
