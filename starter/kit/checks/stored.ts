// A course's own public tests. Their right answers were worked out when the kit was built.
import {
  type FunctionCalls,
  type Puzzle,
  required,
  type Searcher,
  storedReference,
  type TrieCall,
  verdictLikeSolution,
  verdictOnResults,
} from "#core";
import answers from "../answers.json" with { type: "json" };
import type { Lab } from "../run/lab.ts";
import { expectAnswer, expectKept, expectTrieBegun } from "./rules.ts";

const reference = storedReference(answers);

export async function expectLikeSolution(lab: Lab, calls: TrieCall[]): Promise<void> {
  await expectTrieBegun(lab);
  const verdict = await verdictLikeSolution(lab.code, lab.analysis, reference, calls);
  const { bugs } = await lab.analysis.trie();
  // A bug in one of the lab's own methods is shown under that method's test.
  const isAnothers = verdict.state !== "kept" && verdict.bugs.every((bug) => bugs.some((it) => it === bug));
  await expectKept(lab, [isAnothers ? { ...verdict, state: "blocked" } : verdict], bugs);
}

export async function expectSameResults(lab: Lab, calls: FunctionCalls): Promise<void> {
  await expectKept(lab, [await verdictOnResults(lab.code, lab.analysis, reference, calls, lab.code.limits.steps)]);
}

export async function expectSolved(lab: Lab, searcher: Searcher, puzzles: Puzzle | Puzzle[]): Promise<void> {
  for (const puzzle of [puzzles].flat())
    await expectAnswer(
      lab,
      searcher,
      puzzle,
      required(await reference({ searcher: searcher.name, puzzle })).map(String),
    );
}
