import { UsageError } from "../model/errors.ts";
import { type CheckRule, checksOf, type Rubric, type SectionRule } from "../model/rubric.ts";

/** What to show for `--only`, and what to run: the check and its prerequisites, so that it ends as in a full run. */
export function oneCheck(rubric: Rubric, id: string): { shown: SectionRule[]; checks: CheckRule[] } {
  const all = rubric.sections.flatMap(checksOf);
  const section = rubric.sections.find((section) => checksOf(section).some((check) => check.id === id));
  if (!section) throw new UsageError(`There is no check ${id}. The checks are: ${all.map(({ id }) => id).join(", ")}.`);
  const needed = new Set([id]);
  for (const check of all.toReversed()) {
    if (needed.has(check.id)) for (const other of [...check.needs, ...check.needsOneOf]) needed.add(other);
  }
  return {
    shown: [{ ...section, checks: section.checks.filter((check) => `${section.id}.${check.id}` === id) }],
    checks: all.filter((check) => needed.has(check.id) && !check.byHand),
  };
}
