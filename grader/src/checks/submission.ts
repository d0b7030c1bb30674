// The suites' handle on the submission: `import { submission } from "#submission"`.
import type { Code, TypeProblem } from "#core";
import { GraderFault } from "../model/errors.ts";

export interface Submission extends Code {
  seed: string;
  /** A `proof` of a repair needs no small failing input. `screening` for one needs only the first wrong answer. */
  purpose: "feedback" | "proof" | "screening";
  typeProblems: Promise<TypeProblem[]>;
  /** Whether an earlier check passed. Name it under `needs` or `needsOneOf` in the rubric, so that it is run. */
  hasPassed(checkId: string): boolean;
  hasPassedAny(): boolean;
  /** Whether the rubric gives points for a check. */
  isSet(checkId: string): boolean;
}

let current: Submission | undefined;

/** The submission that is being graded. Call it inside a test: one set of suites serves a whole class. */
export function submission(): Submission {
  if (!current) throw new GraderFault("A suite asked for the submission outside a test.");
  return current;
}

export function setSubmission(next: Submission | undefined): void {
  current = next;
}
