// `grade verify --strength`: which small changes to the solution no check notices.
import { filesNeededBy, isBuiltInFile, pointsFor } from "#core";
import { stubFor } from "../model/installation.ts";
import { type Rubric, testedChecksOf } from "../model/rubric.ts";
import { type Mutant, mutantsOf } from "../repair/mutants.ts";
import type { Grader } from "./grader.ts";
import { solutionOf } from "./solution.ts";
import { courseChecksOf } from "./verify-kit.ts";

export interface Strength {
  tried: number;
  unnoticed: Mutant[];
}

export async function strengthOf(rubric: Rubric, grader: Grader): Promise<Strength> {
  const solution = await solutionOf(rubric);
  const { assignment, sources } = solution;
  const own = await courseChecksOf(rubric, grader);
  // A change that only breaks the types is not one that the checks have noticed.
  const builtIn = rubric.sections
    .flatMap(testedChecksOf)
    .filter(({ id, points }) => points > 0 && !id.startsWith("handin.") && !own.some((it) => it.id === id));
  const strength: Strength = { tried: 0, unnoticed: [] };
  for (const source of sources) {
    const users = assignment.files.filter(
      (it) => isBuiltInFile(it) && filesNeededBy(solution, it).includes(source.path),
    );
    const isAbout = (id: string): boolean => pointsFor({ ...assignment, points: { [id]: 1 } }, users) === 1;
    // The likeliest to notice come first, as the first that does ends the run.
    const checks = [...own, ...builtIn.toSorted((a, b) => Number(isAbout(b.id)) - Number(isAbout(a.id)))];
    const stub = assignment.files.includes(source.path) ? stubFor(source.path, assignment) : "";
    for (const mutant of /\.(json|d\.ts)$/.test(source.path) ? [] : mutantsOf(solution, source, stub)) {
      const outcomes = await grader.tryChecks(mutant.work(), checks, { endsAtLoss: true });
      strength.tried++;
      if (outcomes.values().every(({ status }) => status === "passed")) strength.unnoticed.push(mutant);
    }
  }
  return strength;
}
