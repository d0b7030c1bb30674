import type { Result } from "../model/result.ts";
import { commentPointsOf, creditOf, sumPoints, totalOf } from "../score/score.ts";
import { COMMENTS_HEADING, CREDIT_LABEL } from "./wording.ts";

/** One step from the checks' points to the score. */
export interface ScoreLine {
  label: string;
  points: number;
  /** An adjustment's. */
  reason?: string;
}

/** With the checks' points, they add up to the score. The floor at 0 is a line wherever it changed the sum. */
export function scoreLinesOf(result: Pick<Result, "sections" | "slips" | "comments" | "adjustments">): ScoreLine[] {
  const lines: ScoreLine[] = [];
  const add = (more: ScoreLine[]): void => {
    lines.push(...more);
    const total = sumPoints([totalOf(result.sections).score, ...lines.map(({ points }) => points)]);
    if (total < 0) lines.push({ label: "A score stops at 0", points: -total });
  };
  add(
    [
      { label: CREDIT_LABEL, points: creditOf(result) },
      { label: COMMENTS_HEADING, points: commentPointsOf(result) },
    ].filter(({ points }) => points !== 0),
  );
  add(result.adjustments.map((adjustment) => ({ label: "Adjustment", ...adjustment })));
  return lines;
}
