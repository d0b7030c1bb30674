import type { CheckTally, ClassSummary } from "../../model/class.ts";
import type { Result } from "../../model/result.ts";
import { checksOf, type Rubric } from "../../model/rubric.ts";

/** Counts as results go by, so that a class of any size is never held in memory. */
export class Tally {
  readonly #checks: Map<string, CheckTally>;
  readonly #diagnoses = new Map<string, number>();

  constructor(rubric: Rubric) {
    this.#checks = new Map(rubric.sections.flatMap(checksOf).map(({ id, title }) => [id, { id, title, counts: {} }]));
  }

  add(result: Result): void {
    const checks = result.sections.flatMap((section) => section.checks);
    for (const { id, status } of checks) {
      const counts = this.#checks.get(id)?.counts;
      if (counts) counts[status] = (counts[status] ?? 0) + 1;
    }
    for (const text of new Set(checks.flatMap(({ diagnosis }) => diagnosis ?? []))) {
      this.#diagnoses.set(text, (this.#diagnoses.get(text) ?? 0) + 1);
    }
  }

  totals(): Pick<ClassSummary, "checks" | "diagnoses"> {
    const diagnoses = [...this.#diagnoses].map(([text, students]) => ({ text, students }));
    return {
      checks: [...this.#checks.values()].filter(({ counts }) => Object.keys(counts).length > 0),
      diagnoses: diagnoses.sort((a, b) => b.students - a.students || a.text.localeCompare(b.text)),
    };
  }
}
