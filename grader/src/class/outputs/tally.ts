import type { CheckTally, ClassMistake, ClassSummary, GradebookRow } from "../../model/class.ts";
import type { Cause, Result } from "../../model/result.ts";
import { type Rubric, testedChecksOf } from "../../model/rubric.ts";
import { mistakesIn } from "../../report/causes.ts";
import { commonestFirst } from "../../report/mistakes.ts";

/** Counts as results go by, so that a class of any size is never held in memory. */
export class Tally {
  readonly #checks: Map<string, CheckTally>;
  /** By id and text, since an example must fit the words above it. */
  readonly #examples = new Map<string, ClassMistake["example"]>();

  constructor(rubric: Rubric) {
    this.#checks = new Map(
      rubric.sections.flatMap(testedChecksOf).map(({ id, title }) => [id, { id, title, counts: {} }]),
    );
  }

  add(result: Result): void {
    const checks = result.sections.flatMap((section) => section.checks);
    for (const { id, status } of checks) {
      const counts = this.#checks.get(id)?.counts;
      if (counts) counts[status] = (counts[status] ?? 0) + 1;
    }
    for (const cause of mistakesIn(result)) this.#keepIfSmaller(cause);
  }

  totals(rows: GradebookRow[]): Pick<ClassSummary, "checks" | "mistakes"> {
    return {
      checks: [...this.#checks.values()].filter(({ counts }) => Object.keys(counts).length > 0),
      mistakes: commonestFirst(rows).map((it) => ({ ...it, example: this.#examples.get(keyOf(it)) })),
    };
  }

  #keepIfSmaller(cause: Cause): void {
    const { tried, board, expected } = cause.evidence ?? {};
    if (!tried) return;
    const size = (example: ClassMistake["example"]): number => JSON.stringify(example).length;
    const [example, known] = [{ tried, board, expected }, this.#examples.get(keyOf(cause))];
    if (!known || size(example) < size(known)) this.#examples.set(keyOf(cause), example);
  }
}

function keyOf({ id, text }: Pick<Cause, "id" | "text">): string {
  return `${id}\n${text}`;
}
