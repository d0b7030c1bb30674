export interface Location {
  file: string;
  line: number;
}

/** The smallest input that fails. `found` and `difference` come from the student's code; the rest is our own. */
export interface Evidence {
  tried?: string[];
  /** `path` lists squares by `row * width + column`. */
  board?: { rows: string[]; path: number[]; word?: string };
  expected?: string;
  found?: string;
  difference?: string;
}

/** How one check ended. */
export interface Outcome {
  status: "passed" | "failed" | "crashed" | "timed-out" | "not-started" | "blocked";
  /** `summary` and `diagnosis` reach the student, so they never quote an input or anything that the code gave back. */
  summary?: string;
  /** One line for each thing that was measured to be wrong. */
  diagnosis?: string;
  location?: Location;
  blockedBy?: string;
  evidence?: Evidence;
  thrown?: string;
  output?: string;
}

/** The student's code gave a wrong answer, or none. Thrown inside a check, it becomes that check's outcome. */
export class Mistake extends Error {
  readonly outcome: Outcome;
  /** Tries just the input that showed it again, and throws if that is still answered wrongly. */
  retry: (() => Promise<unknown>) | undefined;

  /** A `sharedCause`, such as a file that does not load, has nothing to do with any one input, and is shown once. */
  constructor(
    outcome: Partial<Outcome> & { summary: string },
    readonly sharedCause?: string,
  ) {
    super([outcome.summary, outcome.diagnosis].filter(Boolean).join(" "));
    this.outcome = { status: "failed", ...outcome };
  }

  get isAboutInput(): boolean {
    return this.sharedCause === undefined && this.outcome.status !== "not-started";
  }

  with(details: Partial<Outcome>): Mistake {
    const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
    if (!this.isAboutInput) return this;
    return Object.assign(new Mistake({ summary: "", ...this.outcome, ...given }), { retry: this.retry });
  }
}

/** For `catch`: hands a mistake back as a value, and throws anything else on. */
export function asMistake(error: unknown): Mistake {
  if (error instanceof Mistake) return error;
  throw error;
}

/** For `catch`, where code that gives no answer just means that there is nothing to say. */
export function orNothing(error: unknown): undefined {
  asMistake(error);
  return undefined;
}
