// The suites' handle on the submission: `import { submission } from "#submission"`.
import type { Analysis, Code, Reference, TypeProblem } from "#core";
import { GraderError } from "../model/errors.ts";

export * from "./random.ts";

export interface Submission extends Code, Pick<Analysis, "search" | "trie" | "program" | "removal" | "cleanOutput"> {
  analysis: Analysis;
  seed: string;
  /** What the rubric allows this check for one call. */
  steps: number;
  typeProblems: Promise<TypeProblem[]>;
  /** The right results for the course's own methods and functions. */
  reference: Reference;
  /** Whether the rubric gives points for a check. */
  isSet(checkId: string): boolean;
  /** Tells staff what the check has seen the code do right. */
  saw(what: string): void;
}

let current: Submission | undefined;

/** The submission that is being graded. Call it inside a test: one set of suites serves a whole class. */
export function submission(): Submission {
  if (!current) throw new GraderError("A suite asked for the submission outside a test.");
  return current;
}

/** A jest test takes no arguments, so this is the one way to hand it a submission. */
export function setSubmission(next: Submission | undefined): void {
  current = next;
}
