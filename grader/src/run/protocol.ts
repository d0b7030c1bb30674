// What passes between the grader and the harness in the sandbox. Requests are lines of JSON on its standard input.
// Frames come back on its standard output between two marks; all else there was printed by the student's code.

export type Request = { code: string } & (
  | { kind: "call"; exportName: string; probe: string; input: unknown }
  | { kind: "program"; argv: string[] }
);

export interface Thrown {
  text: string;
  /** Line and column in the bundle, innermost first. */
  positions: [number, number][];
}

export type Ending =
  | { how: "returned"; value?: unknown }
  | { how: "threw"; thrown: Thrown }
  | { how: "exited"; status: number }
  | { how: "stalled" }
  | { how: "no-export" };

export type Frame =
  | { type: "ready" }
  | { type: "loaded" }
  | { type: "flooded" }
  | { type: "step"; name: string }
  | { type: "done"; ending: Ending };

/** What a probe is given besides the student's export and its input. */
export interface ProbeTools {
  support: typeof import("#support");
  /** Says what is about to be called, so that a hang can be blamed on it. */
  step(name: string): void;
}
