import * as v from "valibot";
import { PLATFORM_NAMES } from "../platforms/table.ts";
import { sha256Of } from "./file-names.ts";

export const StoredStudent = v.object({
  id: v.string(),
  name: v.string(),
  isLate: v.boolean(),
  email: v.optional(v.string()),
});

/** The contents of `submission.json`: all that is known of a submission except its files. */
export const SubmissionInfo = v.object({
  student: StoredStudent,
  platform: v.picklist(PLATFORM_NAMES),
  stamp: v.optional(v.number()),
  replyTo: v.optional(v.string()),
  assignmentId: v.optional(v.string()),
  files: v.array(v.object({ path: v.string(), from: v.string(), sha256: v.string() })),
  strays: v.array(v.string()),
  /** Why it cannot be graded. It then has no files. */
  refusal: v.optional(v.string()),
  concerns: v.array(v.string()),
  /** For plain folders: a key for each download that held it. Folders with a key in common lay side by side. */
  downloads: v.optional(v.array(v.string())),
  /** The student has gone back to this work, so it counts although it was seen before. */
  isReturn: v.optional(v.boolean()),
  /** The folder of other work of theirs, if it cannot be told which of the two the platform holds now. */
  disputedBy: v.optional(v.string()),
  /** The `score` lines of adjustments.csv that were there before this student, or a member of this team, had a grade. */
  lapsedScores: v.optional(v.array(v.object({ id: v.string(), amount: v.number() }))),
  /** Recovered from a damaged or old class folder. It is replaced when its download is next run. */
  isPiecedTogether: v.optional(v.boolean()),
});

export type SubmissionInfo = v.InferOutput<typeof SubmissionInfo>;

export interface Submission extends SubmissionInfo {
  /** Its place in the order in which all the class's submissions were taken in. */
  arrival: number;
  /** Where it is stored, within the class folder. */
  folder: string;
}

/** The same for the same work, however it was packed. */
export function digestOf({ files, refusal }: Pick<SubmissionInfo, "files" | "refusal">): string {
  return sha256Of(
    refusal ??
      files
        .map(({ sha256, path }) => sha256 + path)
        .sort()
        .join(),
  );
}

export interface SubmissionChoice {
  /** The last to arrive that can be graded. */
  counted?: Submission;
  /** One that came after it and cannot be. */
  refused?: Submission;
}

/**
 * Picks the submission that counts: the last to arrive, unless the platform dates an earlier arrival as newer. For
 * example, running Monday's download after Friday's leaves Friday's submission in place.
 */
export function chooseSubmission(submissions: Submission[]): SubmissionChoice {
  const choice: SubmissionChoice = {};
  for (const submission of submissions) {
    const { platform, stamp = Number.POSITIVE_INFINITY, refusal } = submission;
    const isNewer = (other: Submission): boolean => other.platform === platform && (other.stamp ?? 0) > stamp;
    const newer = submissions.filter((other) => other.arrival < submission.arrival && isNewer(other));
    if (newer.some((other) => other.refusal === undefined)) continue;
    const isReadAgain =
      !submission.isReturn &&
      submissions.some((other) => other.arrival < submission.arrival && isOneAttempt(other, submission));
    if (isReadAgain && choice.counted && !isOneAttempt(choice.counted, submission)) continue;
    if (refusal === undefined) choice.counted = submission;
    if (newer.length === 0) choice.refused = refusal === undefined ? undefined : submission;
  }
  return choice;
}

/**
 * Whether both come from one upload. A zip that was read for Part 1, and again for Parts 1 and 2, is stored twice with
 * different files. It is still one attempt, and keeps its place in the order.
 */
export function isOneAttempt(a: SubmissionInfo, b: SubmissionInfo): boolean {
  if (a.platform !== b.platform || a.stamp === undefined || a.stamp !== b.stamp) return false;
  const shared = a.files.flatMap((file) =>
    b.files.filter(({ path }) => path === file.path).map(({ sha256 }) => sha256 === file.sha256),
  );
  return shared.length > 0 && shared.every(Boolean);
}
