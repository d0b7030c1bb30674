import type { ProgramCall } from "../run/student-code.ts";
import type { Scenario, Scenarios, Variant } from "./scenarios.ts";

export const LEXICON_FILE = "words.txt";
export const MISSING_FILE = "missing.txt";

export type Command = Pick<ProgramCall, "args" | "files">;

/** One of the two programs that students write. */
export interface Program {
  name: "boggle" | "lookup";
  file: string;
  /** The source that stands in for the student's solver. */
  solver(all: Scenarios): string;
  commandFor(scenario: Scenario, all: Scenarios): Command;
  expected(scenario: Scenario, all: Scenarios): string[];
  /** Separates the lines of the answer from stray ones, such as a heading. */
  sortOutput(lines: string[], scenario: Scenario, all: Scenarios): { answer: string[]; strays: string[] };
  /** What can be said of the wrong lines that it prints in the plain scenario. */
  describe(lines: string[], all: Scenarios): [id: string, text: string];
  /**
   * The scenarios for each rule. In each inner list, the later ones are run only to explain why the first went wrong.
   */
  variants(all: Scenarios): Record<"words" | "lexicon" | "skips", Variant[][]>;
  wrongUsages: string[][];
}
