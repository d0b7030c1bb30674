// Where the right answers for a course's own method or function come from.
import { createHash } from "node:crypto";
import type { Puzzle } from "../search/searchers.ts";
import type { TrieCall } from "../trie/calls.ts";

/** Calls of one exported function, one after another. Each case is a list of arguments. */
export interface FunctionCalls {
  file: string;
  exportName: string;
  cases: unknown[][];
}

export type Query = { calls: TrieCall[] } | FunctionCalls;

/** The right result of each call, or a sentence about why there are none. */
export type RightResults = unknown[] | { whyNot: string };

/** The grader runs the course's solution. The kit has only the answers that were stored when it was built. */
export type Reference = (query: Query) => Promise<RightResults>;

/** By `keyOf` the query. */
export type StoredAnswers = Record<string, unknown[]>;

export const keyOf = (query: Query | { searcher: string; puzzle: Puzzle }): string =>
  createHash("sha256").update(JSON.stringify(query)).digest("hex").slice(0, 16);

export function storedReference(answers: StoredAnswers): (query: Parameters<typeof keyOf>[0]) => Promise<RightResults> {
  const whyNot = "No answers were stored for these inputs. A public test must have the same inputs on every run.";
  return async (query) => answers[keyOf(query)] ?? { whyNot };
}

/** Without them the check itself is wrong, so this is no `Mistake`. */
export function required(results: RightResults): unknown[] {
  if (!Array.isArray(results)) throw new Error(results.whyNot);
  return results;
}
