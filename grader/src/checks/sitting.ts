import { isSet, type Order, type Outcome, type StudentCode, type TypeProblem } from "#core";
import { type CheckRule, type Rubric, stepsAllowed } from "../model/rubric.ts";
import type { Submission } from "./submission.ts";

export interface Trace {
  orders: Order[];
  retry?: () => Promise<unknown>;
}

/** The runner's side of one submission: what it keeps between checks, and the handle that it gives to the suites. */
export class Sitting {
  readonly outcomes = new Map<string, Outcome>();
  readonly submission: Submission;
  /** By check: what it called, and how to try its failing input again. The search for a repair starts from these. */
  readonly traces = new Map<string, Trace>();
  trace: Trace = { orders: [] };

  constructor(
    readonly code: StudentCode,
    private readonly rubric: Rubric,
    typeProblems: Promise<TypeProblem[]>,
    purpose: Submission["purpose"] = "feedback",
  ) {
    const noted = <Call extends Order>(call: Call): Call => {
      this.trace.orders.push({ file: call.file, variation: call.variation });
      return call;
    };
    this.submission = {
      work: code.work,
      call: (call) => code.call(noted(call)),
      run: (call) => code.run(noted(call)),
      purpose,
      seed: rubric.seed,
      typeProblems,
      hasPassed: (id) => this.outcomes.get(id)?.status === "passed",
      hasPassedAny: () =>
        [...this.outcomes].some(([id, { status }]) => status === "passed" && !id.startsWith("handin.")),
      isSet: (id) => isSet(code.work.assignment, id),
    };
  }

  begin(check: Partial<CheckRule>): void {
    this.trace = { orders: [] };
    if (check.id) this.traces.set(check.id, this.trace);
    this.code.limits.steps = stepsAllowed(check, this.rubric);
    this.code.output = undefined;
  }
}
