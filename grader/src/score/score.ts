import { GraderFault } from "../model/errors.ts";
import type { Adjustment, Check, Outcome, Result, Section } from "../model/result.ts";
import { checksOf, type SectionRule } from "../model/rubric.ts";

/** Points have at most two decimals. Adding them as whole hundredths is exact, so nothing is ever rounded. */
export function sumPoints(points: number[]): number {
  return points.reduce((total, next) => total + Math.round(next * 100), 0) / 100;
}

export function maxScoreOf(sections: SectionRule[]): number {
  return sumPoints(sections.flatMap(({ checks }) => checks.map(({ points }) => points)));
}

/** A check earns all of its points or none. */
export function scoreSection(rule: SectionRule, outcomes: Map<string, Outcome>): Section {
  const checks = checksOf(rule).map(({ id, title, points, hint }): Check => {
    const outcome = outcomes.get(id);
    if (!outcome) throw new GraderFault(`The check ${id} has no outcome.`);
    const { status } = outcome;
    const wantsHint = status === "failed" || status === "crashed" || status === "timed-out";
    return {
      id,
      title,
      score: status === "passed" ? points : 0,
      maxScore: points,
      ...outcome,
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

/** Replaces any earlier adjustments. */
export function withAdjustments(result: Result, adjustments: Adjustment[]): Result {
  const score = sumPoints([totalOf(result.sections).score, ...adjustments.map(({ points }) => points)]);
  return { ...result, adjustments, score };
}
