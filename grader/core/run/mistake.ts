export interface Location {
  file: string;
  line: number;
}

/** Where a bug is: its line if that was seen, and otherwise the function or method that shows it. */
export interface Place {
  file: string;
  line?: number;
  method?: string;
}

/** An input that fails. `found` and `difference` come from the student's code; the rest is our own. */
export interface Evidence {
  tried?: string[];
  /** `path` lists squares by `row * width + column`. */
  board?: { rows: string[]; path: number[]; word?: string };
  expected?: string;
  found?: string;
  difference?: string;
}

/** What one run of the code showed. */
export interface Details {
  evidence?: Evidence;
  thrown?: string;
  output?: string;
}

/** One thing to fix. */
export interface Cause extends Details {
  /** The same for the same mistake in any submission, such as `search.no-diagonals`. */
  id: string;
  /** It reaches the student, so it never quotes a hidden input or anything that the code gave back. */
  text: string;
  location?: Place;
}

/** A part of a check's points, from 0 to 1, and everything that must be fixed to earn it. */
export interface Loss {
  share: number;
  causes: Cause[];
}

/** How one check ended. */
export interface Outcome extends Details {
  status: "passed" | "failed" | "crashed" | "timed-out" | "not-started" | "blocked";
  /** `summary` and `diagnosis` reach the student, like a cause's text. */
  summary?: string;
  diagnosis?: string;
  location?: Location;
  blockedBy?: string;
  /** For staff: what the code was seen to do right. */
  seen?: string;
  /** Set unless it passed. */
  losses?: Loss[];
  /** A limit stopped a search that might have ended, so the score says little and a person should read the code. */
  isCutShort?: boolean;
}

/** Why there is no right answer. The first four have nothing to do with the input. */
export type MistakeKind =
  | "stub"
  | "missing-file"
  | "no-compile"
  | "no-export"
  | "wrong-answer"
  | "threw"
  | "endless-loop"
  | "out-of-steps"
  | "out-of-time"
  | "out-of-memory"
  | "endless-output"
  | "stalled"
  | "exited"
  | "died";

export interface MistakeDetails extends Partial<Outcome> {
  summary: string;
  /** The part of the check's points that is earned all the same, from 0 to 1. */
  earns?: number;
  kind?: MistakeKind;
  /** The id of its cause. Without one, the check's own id is used. */
  causeId?: string;
  /** What was running, such as `Trie.add`. */
  method?: string;
  /** It happened while the file was loading, before any input. */
  isAtLoad?: boolean;
  /** The name that a file fails to export. */
  missingExport?: string;
}

/** The student's code gave a wrong answer, or none. Thrown inside a check, it becomes that check's outcome. */
export class Mistake extends Error {
  readonly outcome: MistakeDetails & Pick<Outcome, "status">;
  readonly kind: MistakeKind;

  constructor(details: MistakeDetails) {
    const { summary, diagnosis } = details;
    super(diagnosis?.startsWith(summary) ? diagnosis : [summary, diagnosis].filter(Boolean).join(" "));
    this.outcome = { status: "failed", ...details };
    this.kind = details.kind ?? "wrong-answer";
  }

  get isAboutInput(): boolean {
    return !this.outcome.isAtLoad && !["stub", "missing-file", "no-compile", "no-export"].includes(this.kind);
  }

  /** Meeting it again would take seconds, or a new process. */
  get isCostly(): boolean {
    return ["out-of-time", "out-of-memory", "endless-output", "died"].includes(this.kind);
  }

  with(details: Partial<MistakeDetails>): Mistake {
    const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
    return this.isAboutInput ? new Mistake({ ...this.outcome, ...given }) : this;
  }

  asCause(fallbackId: string = this.kind): Cause {
    const { causeId = fallbackId, location, evidence, thrown, output } = this.outcome;
    return { id: causeId, text: this.message, location, evidence, thrown, output };
  }
}

/** Two causes with one key are one thing to fix. A crash is known by its line, whatever was running. */
export function causeKey({ id, text, location }: Cause): string {
  return JSON.stringify([id, location?.file, location?.line ?? text]);
}

export function distinctCauses<Each extends Cause>(causes: Each[]): Each[] {
  return causes.filter((cause, index) => causes.findIndex((it) => causeKey(it) === causeKey(cause)) === index);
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
