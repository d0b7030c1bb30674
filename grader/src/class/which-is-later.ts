// Where a submission in a download stands among those that are stored for the same student.
import type { Handin } from "./download.ts";
import { chooseSubmission, digestOf, isOneAttempt, type Submission, type SubmissionInfo } from "./record/submission.ts";

/** The stored submission that this one repeats. Old work with a newer date is a new submission. */
export function repeatOf(info: SubmissionInfo, earlier: Submission[]): Submission | undefined {
  const { stamp = 0 } = info;
  const same = earlier.filter((it) => digestOf(it) === digestOf(info));
  const isNewest = earlier.every((it) => it.stamp !== undefined && it.stamp < stamp);
  if (isNewest && !same.some((it) => it === lastOf(earlier))) return undefined;
  return same.findLast((it) => it.stamp === info.stamp) ?? same.at(-1);
}

/** The one that the platform was last known to hold, even if it cannot be graded. */
export function lastOf(submissions: Submission[]): Submission | undefined {
  const { counted, refused } = chooseSubmission(submissions);
  return refused ?? counted;
}

/**
 * Places a submission that differs from `last`. Say a student handed in A, then B, and this download has A. It is a
 * `return` if the download shows that they went back to A, and `unclear` if it may just be an old download. Otherwise
 * it is `settled`: the dates, or else the order of arrival, decide.
 */
export function orderOf(
  info: SubmissionInfo,
  history: Handin["history"],
  last: Submission,
  repeat: Submission | undefined,
): "return" | "unclear" | "settled" {
  if (info.stamp === undefined || last.stamp === undefined) return repeat ? "unclear" : "settled";
  if (history === undefined || info.stamp > last.stamp) return "settled";
  if (info.stamp < last.stamp) return history === "unknown" ? "unclear" : "settled";
  // The export knows of the same attempts as the last one did, and has another of them active.
  if (history === "has-later" && repeat?.stamp !== info.stamp) return "return";
  return isOneAttempt(info, last) && !repeat ? "settled" : "unclear";
}
