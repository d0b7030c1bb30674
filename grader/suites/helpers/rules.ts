// Checks that ask the submission's analysis for its verdict on a rule.
import {
  type Bug,
  isBuiltIn,
  type ListRule,
  Mistake,
  type Outcome,
  outcomeOf,
  type Program,
  type ProgramRule,
  reportOf,
  type Searcher,
  type SearchRule,
  type TrieCall,
  type TrieRule,
  type Verdict,
  verdictAtScale,
  verdictLikeASet,
} from "#core";
import { submission } from "#submission";
import { checkedCalls } from "./arguments.ts";

/** With several rules, each earns an equal share of the check's points. */
export async function expectSearchKeeps(searcher: Searcher, ...rules: SearchRule[]): Promise<void> {
  const { verdicts, isCutShort } = await submission().search(searcher);
  expectKept(
    rules.flatMap((rule) => verdicts[rule]),
    isCutShort,
  );
}

export async function expectTrieKeeps(rule: TrieRule): Promise<void> {
  expectKept((await submission().trie()).verdicts[rule]);
}

/** Makes the calls on the student's Trie and on a set. With `isExact`, `undefined` will not do for false or null. */
export async function expectLikeASet(calls: TrieCall[], { isExact = false } = {}): Promise<void> {
  const added = checkedCalls("expectLikeASet", calls).find(({ action }) => !isBuiltIn(action));
  if (added) throw new Error(`A set has no method ${added.action}. For a method of your own, use expectLikeSolution.`);
  expectKept([await verdictLikeASet(submission(), submission().analysis, calls, isExact)]);
}

export async function expectRightAtScale(...methods: string[]): Promise<void> {
  expectKept([await verdictAtScale(submission(), submission().analysis, methods)]);
}

export async function expectProgramKeeps(program: Program, rule: ProgramRule): Promise<void> {
  expectKept((await submission().program(program)).verdicts[rule]);
}

export async function expectRemovalKeeps(rule: ListRule): Promise<void> {
  expectKept((await submission().removal()).verdicts[rule]);
}

export async function expectCleanOutput(): Promise<void> {
  expectKept([await submission().cleanOutput()]);
}

export function expectKept(verdicts: Verdict[], isCutShort = false): void {
  const outcome = outcomeOf(verdicts);
  if (outcome.status === "passed") submission().saw(outcome.seen ?? "");
  else throw mistakeFrom({ ...outcome, isCutShort: isCutShort || undefined });
}

export function mistakeFrom(outcome: Outcome): Mistake {
  return new Mistake({ ...outcome, summary: outcome.summary ?? "The code breaks this rule." });
}

/** Fails a check for bugs that all have to be fixed. */
export function lostTo(bugs: Bug[]): Mistake {
  return mistakeFrom({ ...reportOf(bugs), losses: [{ share: 1, causes: bugs }] });
}
