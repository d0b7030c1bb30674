// Why a score may not be the fair one. What the rubric has simply taken points for, such as a stub, needs no decision.
import { problemLine } from "#core";
import { type Concern, type ConcernKind, concern } from "../../model/concern.ts";
import type { Result } from "../../model/result.ts";
import { isSource } from "../../model/work-file.ts";
import { causesOf, stubOf } from "../../report/causes.ts";
import { counted } from "../../report/wording.ts";
import { earnedBy, sumPoints } from "../../score/score.ts";
import type { Submission } from "../record/submission.ts";

/** These concerns clear once a person has read the submission. */
export const DOUBTS: ConcernKind[] = ["cut-short", "check-the-files", "check-the-work"];

const MAX_PROBLEMS = 3;
const MANY_BUGS = 3;

type GradedSubmission = Submission & { result?: Result };

export function doubtsAbout(result: Result, submission: Submission, earlier: GradedSubmission[]): Concern[] {
  const aboutFiles = [
    ...(earnedBy(result) === 0 ? ["It scored 0."] : []),
    ...missingFiles(result, submission),
    ...betterBefore(result, earlier),
  ];
  return [
    ...cutShort(result).map((reason) => concern("cut-short", reason)),
    ...aboutFiles.map((reason) => concern("check-the-files", reason)),
    ...[...unrunnable(result), ...largeLosses(result), ...manyBugs(result)].map((reason) =>
      concern("check-the-work", reason),
    ),
  ];
}

function cutShort({ sections }: Result): string[] {
  return sections.flatMap(({ title, checks }) => {
    const { length } = checks.filter(({ isCutShort }) => isCutShort);
    return length > 0 ? `A limit stopped ${counted(length, "check")} in ${title}, so the score may be too low.` : [];
  });
}

/** A source that is not there, and a README that came in a form which is not read. */
function missingFiles({ handin, files }: Result, { strays }: Submission): string[] {
  const hasUnreadReadme = strays.some((name) => /readme/i.test(name));
  return handin.problems
    .filter(({ file, severity }) =>
      file === undefined
        ? severity === "error" && hasUnreadReadme
        : isSource({ path: file }) && !files.some(({ path }) => path === file),
    )
    .map(problemLine);
}

/** A source that does not compile or has a forbidden import, unless a fix for it was proved. */
function unrunnable({ handin, slips }: Result): string[] {
  return handin.problems
    .filter(({ severity, file = "" }) => severity === "error" && isSource({ path: file }))
    .filter(({ file }) => !slips.some((slip) => slip.file === file))
    .slice(0, MAX_PROBLEMS)
    .map(problemLine);
}

/** The search for slips misses some small bugs, so a person should look at any large loss that has no fix. */
function largeLosses(result: Result): string[] {
  const unfixed = causesOf(result).filter((cause) => cause.slip === undefined && !stubOf(cause));
  const losses = result.sections.flatMap(({ id, title, maxScore, checks }) => {
    const causes = unfixed.filter((cause) => checks.some(({ id }) => cause.checks.includes(id)));
    const failed = checks.filter(
      ({ id, status }) => status !== "not-started" && causes.some((cause) => cause.checks.includes(id)),
    );
    // A fix may win back only part of a check, and a cause may reach into other sections.
    const lost = Math.min(
      sumPoints(failed.flatMap((check) => [check.maxScore, -check.score])),
      sumPoints(causes.map(({ points }) => points)),
    );
    return id !== "handin" && lost > maxScore / 2 ? `${lost} of ${maxScore} in ${title}` : [];
  });
  return losses.length > 0 ? [`The code loses ${losses.join(" and ")}, and no one-line fix was found for that.`] : [];
}

/** A wrong approach breaks many rules at once, and the sum of their points may not be a fair mark. */
function manyBugs(result: Result): string[] {
  const unfixed = causesOf(result).filter((it) => it.slip === undefined && !it.needs && !stubOf(it));
  return result.sections.flatMap(({ id, title, score, maxScore, checks }) => {
    const { length } = unfixed.filter((cause) => checks.some((check) => cause.checks.includes(check.id)));
    const isDoubtful = id !== "handin" && length >= MANY_BUGS && score >= maxScore / 2 && score < maxScore * 0.75;
    return isDoubtful ? `${title} has ${length} bugs with no one-line fix, so the whole approach may be wrong.` : [];
  });
}

/**
 * Reports an earlier submission that scored more, in two cases: the later one has hand-in problems (it may hold only
 * the changed files), or the earlier one was recovered from an old result, so its place in the order is a guess.
 */
function betterBefore(result: Result, earlier: GradedSubmission[]): string[] {
  for (const { result: before, folder, isPiecedTogether } of earlier) {
    const mayMatter = isPiecedTogether || result.handin.problems.length > 0;
    if (mayMatter && before?.maxScore === result.maxScore && earnedBy(before) > earnedBy(result))
      return [`An earlier submission, in ${folder}, scored ${earnedBy(before)}.`];
  }
  return [];
}
