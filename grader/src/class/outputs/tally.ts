import type { CheckTally, ClassSummary } from "../../model/class.ts";
import type { Result } from "../../model/result.ts";
import { type Rubric, testedChecksOf } from "../../model/rubric.ts";
import { causesOf } from "../../report/causes.ts";

/** Counts as results go by, so that a class of any size is never held in memory. */
export class Tally {
  readonly #checks: Map<string, CheckTally>;
  readonly #diagnoses = new Map<string, Set<string>>();

  constructor(rubric: Rubric) {
    this.#checks = new Map(
      rubric.sections.flatMap(testedChecksOf).map(({ id, title }) => [id, { id, title, counts: {} }]),
    );
  }

  add(studentId: string, result: Result): void {
    const checks = result.sections.flatMap((section) => section.checks);
    for (const { id, status } of checks) {
      const counts = this.#checks.get(id)?.counts;
      if (counts) counts[status] = (counts[status] ?? 0) + 1;
    }
    for (const { text } of causesOf(result))
      this.#diagnoses.set(text, (this.#diagnoses.get(text) ?? new Set<string>()).add(studentId));
  }

  totals(): Pick<ClassSummary, "checks" | "diagnoses"> {
    const diagnoses = [...this.#diagnoses].map(([text, students]) => ({ text, students }));
    return {
      checks: [...this.#checks.values()].filter(({ counts }) => Object.keys(counts).length > 0),
      diagnoses: diagnoses.sort((a, b) => b.students.size - a.students.size || a.text.localeCompare(b.text)),
    };
  }
}
