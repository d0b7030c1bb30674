import { printable } from "#core";
import { type Concern, concern } from "../../model/concern.ts";
import type { HandComment, Marks, Reusable, StoredLine } from "../../model/marks.ts";
import type { Check, Comment, Result } from "../../model/result.ts";
import type { WorkFile } from "../../model/work-file.ts";
import { hasUnmarked, isByHand, sumPoints, totalOf, withAdjustments } from "../../score/score.ts";
import { sha256Of } from "../record/file-names.ts";
import type { MarksFile } from "../record/marks-folder.ts";
import { digestOf, type Submission } from "../record/submission.ts";
import { aboutFixes } from "./marker-fixes.ts";

const CODE_CHANGED = concern(
  "marks-problem",
  "The work has changed since it was marked by hand. The marks still count.",
  'Read it again in "grade review".',
);

/** Replaces whatever marks the result had. */
export function withHandMarks(graded: Result, file: MarksFile, comments: Comment[]): Result {
  const { marks, problem, proof: result = graded, isProofDue } = file;
  const marked = (check: Check): Check => {
    const points = pointsFor(check.id, check.maxScore, marks);
    return { ...check, status: points === undefined ? "unmarked" : "marked", score: points ?? 0 };
  };
  const sections = result.sections.map((section) => {
    const checks = section.checks.map((check) => (isByHand(check) ? marked(check) : check));
    return { ...section, ...totalOf(checks), checks };
  });
  const isUnfinished = problem !== undefined || isProofDue || hasUnmarked(sections) || undefined;
  return withAdjustments(
    { ...result, isUnfinished, sections, comments: comments.length > 0 ? comments : undefined },
    result.adjustments,
  );
}

/** A mark keeps its share of a check whose points the rubric has changed. */
export function pointsFor(checkId: string, maxScore: number, marks: Marks | undefined): number | undefined {
  const mark = marks?.checks[checkId];
  if (!mark || (mark.outOf === 0 && maxScore > 0)) return undefined;
  return mark.outOf === maxScore ? mark.points : sumPoints([(mark.points * maxScore) / mark.outOf]);
}

/** The stored comments that count, in their order. */
export function givenComments(marks: Marks | undefined, reusables: Map<string, Reusable>): HandComment[] {
  return (marks?.comments ?? []).filter(({ reuses }) => !reusables.get(reuses ?? "")?.isWithdrawn);
}

/** The given comments as they read now. A reusable one costs its points once, however many lines have it. */
export function commentsIn(marks: Marks | undefined, reusables: Map<string, Reusable>, work: WorkFile[]): Comment[] {
  return givenComments(marks, reusables).map((comment, index, all) => {
    const { reuses, place } = comment;
    const { text, points } = reusables.get(reuses ?? "") ?? comment;
    const isRepeat = reuses !== undefined && all.findIndex((other) => other.reuses === reuses) < index;
    return {
      text: printable(text),
      points: isRepeat ? 0 : points,
      ...(place && { file: printable(place.file), line: lineIn(work, place), code: printable(place.code) }),
    };
  });
}

/** Undefined if the comment's line could not be found in this version of the file. */
function lineIn(work: WorkFile[], { file, line, sha256 }: StoredLine): number | undefined {
  return work.some(({ path, bytes }) => path === file && sha256Of(bytes) === sha256) ? line : undefined;
}

export function hasChanged(marks: Marks | undefined, submission: Submission): boolean {
  return marks !== undefined && marks.work !== digestOf(submission);
}

export function concernsAbout(file: MarksFile, reusables: Map<string, Reusable>, submission: Submission): Concern[] {
  const { marks, problem } = file;
  const lost = new Set(marks?.comments.flatMap(({ reuses }) => (reuses && !reusables.has(reuses) ? reuses : [])));
  return [
    ...(problem ? [problem] : []),
    ...(hasChanged(marks, submission) ? [CODE_CHANGED] : []),
    ...aboutFixes(file, submission),
    ...[...lost].map((id) =>
      concern(
        "marks-problem",
        `marks/reusable/${id}.json cannot be read, so that comment counts as it was when it was given.`,
        "Put the file back.",
      ),
    ),
  ];
}
