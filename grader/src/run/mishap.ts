import type { Outcome } from "../model/result.ts";

/** The student's code gave no answer to judge. Thrown inside a check, it becomes that check's outcome. */
export class Mishap extends Error {
  /** Checks that fail with the same `sharedCause` show it once. */
  constructor(
    readonly outcome: Outcome,
    readonly sharedCause?: string,
  ) {
    super(outcome.summary);
  }

  /** The same mishap, with the input that led to it. */
  withEvidence(evidence: Outcome["evidence"]): Mishap {
    return this.#with({ evidence });
  }

  withDiagnosis(diagnosis: string | undefined): Mishap {
    return this.#with({ diagnosis: diagnosis ?? this.outcome.diagnosis });
  }

  /** A stub, or a file that does not load, has nothing to do with any one input. */
  #with(details: Partial<Outcome>): Mishap {
    return this.sharedCause || this.outcome.status === "not-started"
      ? this
      : new Mishap({ ...this.outcome, ...details });
  }
}
