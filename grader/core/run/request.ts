// What is asked of whatever runs student code, and what comes back. All of it is plain data.
import type { Limit, StepLimits } from "./counter.ts";

export type Request = {
  code: string;
  limits: StepLimits;
  /** The code holds many versions of itself, and is run afresh as each of these. */
  versions?: number[];
} & (
  | { kind: "call"; exportName: string; probe: string; input: unknown; series?: Series }
  | { kind: "program"; file: string; args: string[]; files: Record<string, string> }
);

/** The input is a list, and the probe is run on each item. A throw or a limit ends only that item. */
export interface Series {
  /** The limit for one item. Once the request's own steps are used up, the remaining items are not run. */
  stepsEach: number;
  /** Each item gets a fresh copy of the code, so that none can leave anything for the next. */
  isEachFresh: boolean;
  /** Stop at the first item that meets a limit, as a second would take just as long. */
  endsAtLimit?: boolean;
}

/** What a series returns for one item. */
export interface ItemReply {
  ending: Ending;
  running?: string;
}

export interface Thrown {
  text: string;
  /** Line and column in the bundle, innermost first. */
  positions: [number, number][];
  /** The probe's own code threw it, outside any `running`. */
  isProbes: boolean;
}

export type Ending =
  | { how: "returned"; value?: unknown }
  | { how: "threw"; thrown: Thrown }
  | { how: "exited"; status: number }
  | { how: "over-limit"; limit: Limit; site: string; positions: Thrown["positions"] }
  | { how: "stopped"; why: "cpu" | "memory" | "output" }
  | { how: "stalled" | "no-export" | "died" };

export interface Reply {
  ending: Ending;
  stdout: string;
  stderr: string;
  steps: number;
  isLoaded: boolean;
  /** What the probe last said that it was running, and the longest loop since. */
  running?: string;
  longLoop?: string;
}

/** The grader's sandbox, or the kit's own process. */
export interface Runner {
  ask(request: Request): Promise<Reply>;
}

/** What a probe is given besides the student's export and its input. */
export interface ProbeTools {
  support: typeof import("#support");
  /** Whatever goes wrong in `action` is the student's doing, and is blamed on the name, such as `Trie.add`. */
  running<T>(name: string, action: () => T): T;
  /** Any result as JSON: an iterable as a list, say, and `undefined` as `"(undefined)"`. */
  asData(result: unknown): unknown;
  /** A place for the probe to keep things from one input of a series to the next. */
  kept: Record<string, unknown>;
  /** The steps that the student's code has taken so far. */
  steps(): number;
}
