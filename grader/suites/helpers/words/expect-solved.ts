import { isSlow, notPruning, type Puzzle, type Searcher, type SearchFinding, type SearchRule } from "#core";
import { submission } from "#submission";
import { conclude, type WrongRun, wrongRunOf } from "../trial.ts";
import { failsEveryStep } from "./every-step.ts";
import { type Judge, sameWords, sameWordsOnce } from "./judges.ts";
import { findingsOn, searchOf } from "./search-of.ts";
import { searchTrial } from "./search-trial.ts";
import { isSettledIfSlow, isUnaffordable } from "./slow-search.ts";

/**
 * Fails on the first thing that the judge finds wrong, with its measured cause and a small input that shows it.
 * Given `rules`, it fails for those alone: it passes if what went wrong comes from breaking another.
 */
export async function expectSolved(
  searcher: Searcher,
  puzzles: Puzzle | Puzzle[],
  judge: Judge = sameWords,
  ...rules: SearchRule[]
): Promise<void> {
  const search = await searchOf(searcher);
  if (submission().purpose !== "screening" && (await isSettledIfSlow(search, rules))) return;
  const trial = searchTrial(search, judge);
  const run = await wrongRunOf(trial, [puzzles].flat());
  if (submission().purpose === "screening") return;
  // One fault can hide another on a check's own board, so a search that is wrong anywhere is measured for every rule.
  if (!run && !(rules.length > 0 && (await failsEveryStep(search)))) return;
  if (run?.mistake.message.includes("ran out of memory") && (await isSlow(search))) {
    return conclude(trial, run, { findings: [{ rules: [], example: [], ...notPruning(search) }] });
  }
  const isCostly = run?.mistake.outcome.status === "timed-out" && !run.mistake.message.includes("in a loop");
  const isCharged = (it: SearchFinding): boolean =>
    it.rules[0] !== "short-words" || searcher.lexicon !== "trie" || submission().isSet("solver.short-words");
  const findings = isCostly || (await isUnaffordable(search)) ? [] : await findingsOn(search);
  const own = findings.filter((finding) => finding.rules.some((rule) => rules.includes(rule)));
  if (own.length > 0) {
    const example =
      own[0].example.length > 0 ? await wrongRunOf(searchTrial(search, sameWordsOnce), own[0].example) : undefined;
    return conclude(trial, run, { findings: own, example });
  }
  if (!run) return;
  const others = findings.filter((finding) => accountsFor(finding, run));
  const isWorking = !findings.some((finding) => finding.rules.includes("basics"));
  if (rules.length > 0 && others.length > 0 && isWorking) return conclude(trial, run, "another-check's");
  const all = others.length > 0 ? [...others, ...findings.filter((finding) => !others.includes(finding))] : [];
  return conclude(trial, run, { findings: all.filter(isCharged) });
}

function accountsFor(
  { effect, location, example }: SearchFinding,
  { kind, mistake: { outcome } }: WrongRun<Puzzle[]>,
): boolean {
  if (outcome.status !== "failed")
    return example.length === 0 && JSON.stringify(location) === JSON.stringify(outcome.location);
  return example.length > 0 && (effect === "both" || (effect === "misses") === kind.startsWith("missed"));
}

/** The puzzle once for each of the words, as the word to check. */
export function checking(puzzle: Puzzle, ...words: string[]): Puzzle[] {
  return words.map((word) => ({ ...puzzle, word }));
}
