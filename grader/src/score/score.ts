import type { Outcome } from "#core";
import { GraderError } from "../model/errors.ts";
import type { Adjustment, Check, Result, Section } from "../model/result.ts";
import { checksOf, type SectionRule } from "../model/rubric.ts";

/** Points have at most two decimals. Adding them as whole hundredths is exact, so nothing is ever rounded. */
export function sumPoints(points: number[]): number {
  return points.reduce((total, next) => total + Math.round(next * 100), 0) / 100;
}

export function maxScoreOf(sections: SectionRule[]): number {
  return sumPoints(sections.flatMap(({ checks }) => checks.map(({ points }) => points)));
}

export function isByHand({ status }: Pick<Check, "status">): boolean {
  return status === "unmarked" || status === "marked";
}

export function hasUnmarked(sections: Section[]): boolean {
  return sections.some(({ checks }) => checks.some(({ status }) => status === "unmarked"));
}

/**
 * The points of each loss, in whole hundredths, with the running total rounded up: three thirds of 1 point are 0.34,
 * 0.33 and 0.33.
 */
export function pointsOfLosses(points: number, { losses = [] }: Outcome): number[] {
  let [share, lost] = [0, 0];
  return losses.map((loss) => {
    share += loss.share;
    const before = lost;
    lost = Math.ceil(Math.min(1, share) * points * 100 - 1e-6);
    return (lost - before) / 100;
  });
}

export function pointsEarned(points: number, outcome: Outcome): number {
  return sumPoints([points, -sumPoints(pointsOfLosses(points, outcome))]);
}

export function scoreSection(
  rule: SectionRule,
  outcomes: Map<string, Outcome>,
  isCourseCheck: (id: string) => boolean,
): Section {
  const checks = checksOf(rule).map(({ id, title, points, hint, byHand }): Check => {
    if (byHand) return { id, title, score: 0, maxScore: points, status: "unmarked" };
    const outcome = outcomes.get(id);
    if (!outcome) throw new GraderError(`The check ${id} has no outcome.`);
    const { losses: _, ...stored } = outcome;
    const { status } = outcome;
    // A built-in hint only guesses at the cause, so a diagnosis replaces it. A course's own hint is always shown.
    const wantsHint = isCourseCheck(id)
      ? /failed|crashed|timed-out/.test(status)
      : status === "failed" && !outcome.diagnosis;
    return {
      id,
      title,
      score: pointsEarned(points, outcome),
      maxScore: points,
      ...stored,
      hint: wantsHint ? hint : undefined,
    };
  });
  return { id: rule.id, title: rule.title, ...totalOf(checks), checks };
}

export function totalOf(lines: { score: number; maxScore: number }[]): { score: number; maxScore: number } {
  return {
    score: sumPoints(lines.map(({ score }) => score)),
    maxScore: sumPoints(lines.map(({ maxScore }) => maxScore)),
  };
}

export function creditOf({ slips }: Pick<Result, "slips">): number {
  return sumPoints(slips.map(({ credit }) => credit));
}

export function commentPointsOf({ comments = [] }: Pick<Result, "comments">): number {
  return sumPoints(comments.map(({ points }) => points));
}

/** What the work earned, with the credit for its slips and the points of its comments, before any adjustment. */
export function earnedBy(result: Pick<Result, "sections" | "slips" | "comments">): number {
  return Math.max(0, sumPoints([totalOf(result.sections).score, creditOf(result), commentPointsOf(result)]));
}

export function percentOf(percent: number, points: number): number {
  return (Math.sign(percent) * Math.round(Math.abs(percent) * points)) / 100 || 0;
}

/** No score is below 0. */
export function adjusted(earned: number, adjustments: Adjustment[]): number {
  return Math.max(0, sumPoints([earned, ...adjustments.map(({ points }) => points)]));
}

/** Replaces any earlier adjustments. */
export function withAdjustments(result: Result, adjustments: Adjustment[]): Result {
  return { ...result, adjustments, score: adjusted(earnedBy(result), adjustments) };
}

/** The result with its points added up again from its checks. Before results had causes, no check earned a part. */
export function recounted(result: Result): Result {
  const scoreOf = ({ status, score, maxScore }: Check): number =>
    status === "passed" ? maxScore : result.causes ? Math.min(score, maxScore) : 0;
  const sections = result.sections.map((section) => {
    const checks = section.checks.map((check) => ({ ...check, score: scoreOf(check) }));
    return { ...section, ...totalOf(checks), checks };
  });
  return withAdjustments({ ...result, ...totalOf(sections), sections }, result.adjustments);
}
