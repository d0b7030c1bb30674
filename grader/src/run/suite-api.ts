// What a suite gets from `import { … } from "#grader"`.
import { GraderFault } from "../model/errors.ts";
import type { Outcome } from "../model/result.ts";
import type { Submission } from "./submission.ts";

export type { Variation } from "../model/bundle.ts";
export type { Evidence } from "../model/result.ts";
export { Mishap } from "./mishap.ts";
export type { ProbeTools } from "./protocol.ts";
export type { Answer, ProgramCall, ProgramRun } from "./submission.ts";

/** A wrong answer, described. A failing matcher hands it to the grader as `mistake`, beside `pass` and `message`. */
export type Mistake = Pick<Outcome, "diagnosis" | "evidence" | "location"> & { summary: string };

let current: Submission | undefined;

/** The submission that is being graded. Call it inside a test: one set of suites serves a whole class. */
export function submission(): Submission {
  if (!current) throw new GraderFault("A suite asked for the submission outside a test.");
  return current;
}

export function setSubmission(next: Submission | undefined): void {
  current = next;
}
