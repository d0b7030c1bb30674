import type { Outcome } from "./result.ts";

/** A change that a suite makes to the student's code, so as not to charge one mistake twice. */
export interface Variation {
  /** Source to use in place of a file. If it imports that file's own name, it gets the student's. */
  standIns?: Record<string, string>;
  /** Files whose printing is sent to standard error. */
  quiet?: string[];
}

export interface BundleOrder {
  entry: string;
  variation: Variation;
  /** Where the code believes that it is. */
  folder: string;
  isProgram: boolean;
}

/** One ES module, or the reason why there is none. */
export type Bundle =
  | { code: string; locate(line: number, column: number): Outcome["location"] }
  | { error: string; location: Outcome["location"] };

export type Bundler = (order: BundleOrder) => Promise<Bundle>;
