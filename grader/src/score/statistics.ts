import type { ClassSummary } from "../model/class.ts";
import { sumPoints } from "./score.ts";

/** The bands are the tenths of the maximum, with full marks or more as an eleventh. */
export function statisticsOf(scores: number[], maxScore: number): ClassSummary["statistics"] {
  const bands = Array.from({ length: 11 }, (_, band) => ({ from: sumPoints([(maxScore * band) / 10]), count: 0 }));
  for (const score of scores) (bands.findLast(({ from }) => score >= from) ?? bands[0]).count += 1;
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return { graded: scores.length, mean: meanOf(scores), median: meanOf(middle), bands };
}

/** Rounded down, so that a mean is never full marks unless every score is. */
function meanOf(scores: number[]): number {
  return Math.floor(Math.round(sumPoints(scores) * 100) / Math.max(scores.length, 1) / 10) / 10;
}

/** Lost grades first, then drops from the largest, then rises. */
export function dropsFirst(changes: NonNullable<ClassSummary["changes"]>): NonNullable<ClassSummary["changes"]> {
  const rank = ({ row, before }: (typeof changes)[number]): number =>
    row.score === undefined ? -Number.MAX_SAFE_INTEGER : before === null ? Number.MAX_SAFE_INTEGER : row.score - before;
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
