import type { Concern } from "../../model/class.ts";
import type { Adjustment, Result } from "../../model/result.ts";
import { adjusted, percentOf, sumPoints, withAdjustments } from "../../score/score.ts";
import { type Person, whoIsMeant } from "../people.ts";
import { ADJUSTMENTS_NAME, type AdjustmentLine } from "../read-adjustments.ts";

export interface Adjusted {
  score?: number;
  /** By a `score` line, which is the last word even on work that is not marked in full. */
  isSet?: boolean;
  adjustments: Adjustment[];
  concerns: string[];
}

export function finalResult(result: Result, { adjustments, isSet }: Adjusted): Result {
  return { ...withAdjustments(result, adjustments), isUnfinished: isSet ? undefined : result.isUnfinished };
}

/** Staff's lines, each with the person or the team that it is for. */
export class Adjuster {
  readonly unmatched: Concern[] = [];
  /** The `score` lines that stand in for a grade. They lapse when there is work to grade, so a 0 cannot hide it. */
  readonly standIns = new Set<string>();
  readonly #earlierStandIns: Set<string>;
  readonly #lines = new Map<Person, (AdjustmentLine & { isForTeam: boolean })[]>();

  constructor(
    lines: AdjustmentLine[],
    people: Person[],
    earlierStandIns: string[],
    private readonly maxScore: number,
  ) {
    this.#earlierStandIns = new Set(earlierStandIns);
    const find = whoIsMeant(people);
    for (const line of lines) {
      const fitting = find(line.id);
      if (fitting.length !== 1) {
        const advice =
          line.column === "score" && fitting.length === 0
            ? " Someone who handed in nothing must be in the --roster."
            : "";
        const reason = `No one student has the id ${line.id}, so it was not applied.${advice}`;
        this.unmatched.push({ about: `${ADJUSTMENTS_NAME}, line ${line.line}`, reason });
      }
      for (const person of fitting.length === 1 ? fitting[0].members : []) {
        this.#lines.set(person, [...(this.#lines.get(person) ?? []), { ...line, isForTeam: fitting[0].isTeam }]);
      }
    }
  }

  /** `earned` is missing where there is no result. What a whole team reads has only the lines for that team. */
  adjust(person: Person, earned: number | undefined, { isForTeam = false } = {}): Adjusted {
    const lines = (this.#lines.get(person) ?? []).filter((line) => line.isForTeam || !isForTeam);
    const concerns: string[] = [];
    const scores = lines.filter((line) => {
      if (line.column !== "score") return false;
      const key = JSON.stringify([person.enrolled?.id ?? person.id, line.amount, line.reason]);
      if (earned !== undefined && !this.#earlierStandIns.has(key)) return true;
      this.standIns.add(key);
      if (earned !== undefined) {
        concerns.push(
          `The score on line ${line.line} of ${ADJUSTMENTS_NAME} was set while there was no grade, and no longer applies.`,
        );
      }
      return earned === undefined;
    });
    if (scores.length > 1)
      concerns.push(`${ADJUSTMENTS_NAME} sets their score ${scores.length} times; the last counts.`);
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
      return {
        adjustments: [],
        concerns: added.length > 0 ? ["Its adjustment is not applied while it has no grade."] : [],
      };
    }
    const adjustments = [...set, ...added];
    return { score: adjusted(earned ?? 0, adjustments), isSet: set.length > 0, adjustments, concerns };
  }

  #pointsOf({ amount, isPercent }: AdjustmentLine): number {
    return isPercent ? percentOf(amount, this.maxScore) : amount;
  }
}
