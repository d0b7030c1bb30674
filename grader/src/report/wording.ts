// What every format says, whatever it looks like.
import type { Cause, Check, Comment, Result } from "../model/result.ts";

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

export const CAUSES_HEADING = "What to fix";
export const COMMENTS_HEADING = "Comments from staff";
export const CREDIT_LABEL = "Credit for slips";
export const WORKLIST_HEADING = "Needs a person";

/** As in "1 word" and "12 words". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function inPoints(points: number): string {
  return counted(points, "point");
}

/** As in "src/trie.ts:28, in add". */
export function locationText({ file, line, method }: NonNullable<Cause["location"]>): string {
  return `${file}${line ? `:${line}` : ""}${method ? `, in ${method}` : ""}`;
}

export function commentText({ text, points }: Pick<Comment, "text" | "points">): string {
  return points === 0 ? text : `${text} (${signed(points)})`;
}

export function placeOf({ file, line }: Comment): string | undefined {
  return file && (line ? `${file}:${line}` : `${file}, on a line that has since changed`);
}

export function commentLine(comment: Comment): string {
  return [placeOf(comment), commentText(comment)].filter(Boolean).join(": ");
}

/** The few words beside the title of a check. */
export function remarkOn({ status, score, isCutShort }: Check): string {
  if (isCutShort) return "stopped at a limit";
  return score > 0 && status !== "passed" && status !== "marked" ? "partly right" : STATUS_WORDS[status];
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

export function scoreLabel({ only, isUnfinished }: Pick<Result, "only" | "isUnfinished">): string {
  if (only) return `Score for ${only} alone`;
  return isUnfinished ? "Unfinished, score so far" : "Score";
}

export function filesUsed({ files }: Result): string {
  return files.map(({ from }) => from).join(", ");
}

export function versions({ grader, rubric }: Result): string {
  return `Grader ${grader.version}, rubric ${rubric.assignment} version ${rubric.version}`;
}
