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
  /** Parts the lines that answer the question from those that have nothing to do with it. */
  sortOutput(lines: string[], scenario: Scenario, all: Scenarios): { answer: string[]; strays: string[] };
  /** What can be said of the wrong lines that it prints in the plain scenario. */
  describe(lines: string[], all: Scenarios): [id: string, text: string];
  /** What each rule tries. In a list within a list, the later ones only say more closely why the first went wrong. */
  variants(all: Scenarios): Record<"words" | "lexicon" | "skips", Variant[][]>;
  wrongUsages: string[][];
}
