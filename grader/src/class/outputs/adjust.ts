import { type Concern, concern, type ListedConcern } from "../../model/concern.ts";
import type { Adjustment, Result } from "../../model/result.ts";
import { adjusted, percentOf, sumPoints, withAdjustments } from "../../score/score.ts";
import { lapsedAmounts, withAmounts } from "../lapsed-scores.ts";
import { type AssignedLine, assignLines } from "../matching/adjustment-lines.ts";
import type { Person } from "../matching/person.ts";
import { ADJUSTMENTS_NAME, type AdjustmentLine } from "../read-adjustments.ts";

export interface Adjusted {
  score?: number;
  /** A `score` line set it. That counts even if the marking by hand is not finished. */
  isSet?: boolean;
  adjustments: Adjustment[];
  concerns: Concern[];
}

export function finalResult(result: Result, { adjustments, isSet }: Adjusted): Result {
  return { ...withAdjustments(result, adjustments), isUnfinished: isSet ? undefined : result.isUnfinished };
}

/** Staff's lines, each with the person or the team that it is for. */
export class Adjuster {
  readonly unmatched: ListedConcern[];
  readonly #lines: Map<Person, AssignedLine[]>;

  constructor(
    lines: AdjustmentLine[],
    people: Person[],
    private readonly maxScore: number,
  ) {
    const { byPerson, unmatched } = assignLines(lines, people);
    this.#lines = byPerson;
    this.unmatched = unmatched;
  }

  /** `earned` is undefined if there is no result. With `isForTeam`, only the lines for the whole team are applied. */
  adjust(person: Person, earned: number | undefined, { isForTeam = false } = {}): Adjusted {
    const all = this.#lines.get(person) ?? [];
    const isScore = ({ column }: AdjustmentLine): boolean => column === "score";
    const lapsed = earned === undefined ? [] : withAmounts(all.filter(isScore), lapsedAmounts(person));
    const lines = all.filter((line) => !lapsed.includes(line) && (line.isForTeam || !isForTeam));
    const scores = lines.filter(isScore);
    const concerns = this.#aboutScores(scores, lapsed, earned);
    const set = scores.slice(-1).map((line) => ({
      points: sumPoints([this.#pointsOf(line), -(earned ?? 0)]),
      reason: `Score set to ${this.#pointsOf(line)}. ${line.reason}`.trim(),
    }));
    const added = lines
      .filter(({ column }) => column === "points")
      .map((line) => ({
        points: this.#pointsOf(line),
        reason: line.isPercent ? `${line.reason} (${line.amount}% of ${this.maxScore})`.trim() : line.reason,
      }));
    if (earned === undefined && set.length === 0) {
      const waiting = concern("adjustment-not-applied", "Its adjustment is not applied while it has no grade.");
      return { adjustments: [], concerns: added.length > 0 ? [waiting] : [] };
    }
    const adjustments = [...set, ...added];
    return { score: adjusted(earned ?? 0, adjustments), isSet: set.length > 0, adjustments, concerns };
  }

  #aboutScores(scores: AdjustmentLine[], lapsed: AdjustmentLine[], earned = 0): Concern[] {
    const concerns = lapsed.map(({ line }) =>
      concern(
        "score-lapsed",
        `The score on line ${line} of ${ADJUSTMENTS_NAME} was set while there was no grade, and no longer applies.`,
      ),
    );
    const last = scores.at(-1);
    if (scores.length > 1) {
      const reason = `${ADJUSTMENTS_NAME} sets their score ${scores.length} times; the last counts.`;
      concerns.push(concern("adjustment-not-applied", reason, "Keep one line."));
    }
    if (last && this.#pointsOf(last) < earned) {
      const reason = `Line ${last.line} of ${ADJUSTMENTS_NAME} sets their score to ${this.#pointsOf(last)}, below the ${earned} that their work earned.`;
      concerns.push(concern("score-below-earned", reason));
    }
    return concerns;
  }

  #pointsOf({ amount, isPercent }: AdjustmentLine): number {
    return isPercent ? percentOf(amount, this.maxScore) : amount;
  }
}
