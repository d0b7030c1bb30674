import { isSet, type Outcome, type StudentCode, type TypeProblem } from "#core";
import { type CheckRule, type Rubric, stepsAllowed } from "../model/rubric.ts";
import type { Submission } from "./submission.ts";

/** The runner's side of one submission: what it keeps between checks, and the handle that it gives to the suites. */
export class Sitting {
  readonly outcomes = new Map<string, Outcome>();
  readonly submission: Submission;

  constructor(
    readonly code: StudentCode,
    private readonly rubric: Rubric,
    typeProblems: Promise<TypeProblem[]>,
  ) {
    this.submission = {
      work: code.work,
      call: (call) => code.call(call),
      run: (call) => code.run(call),
      seed: rubric.seed,
      typeProblems,
      hasPassed: (id) => this.outcomes.get(id)?.status === "passed",
      hasPassedAny: () =>
        [...this.outcomes].some(([id, { status }]) => status === "passed" && !id.startsWith("handin.")),
      isSet: (id) => isSet(code.work.assignment, id),
    };
  }

  begin(check: Pick<CheckRule, "seconds">): void {
    this.code.limits.steps = stepsAllowed(check, this.rubric);
    this.code.output = undefined;
  }
}
