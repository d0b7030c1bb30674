// The public tests ask the grader's own analysis for its verdicts.
import {
  asksAboutShortWords,
  type Bug,
  blocked,
  broken,
  bugFrom,
  everyRule,
  findWords,
  hasEachOnce,
  inWords,
  isRequired,
  type ListRule,
  listBug,
  listed,
  Mistake,
  type Program,
  type ProgramRule,
  type Puzzle,
  removalsOf,
  type SearchAnalysis,
  type SearchBug,
  type SearchExample,
  type Searcher,
  type SearchRule,
  searchEvidence,
  type TrieBug,
  type TrieCall,
  type TrieRule,
  type Verdict,
  verdictAtScale,
  verdictLikeASet,
} from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import type { Lab } from "../run/lab.ts";
import { fail } from "./failure.ts";

/** Fails for one bug. `known` has all the bugs of that part, the most basic first. */
export async function expectKept(lab: Lab, verdicts: Verdict[], known: Bug[] = []): Promise<void> {
  const bugsThatAre = (state: "broken" | "blocked"): Bug[] =>
    verdicts.flatMap((it) => (it.state === state ? it.bugs : []));
  const own = bugsThatAre("broken");
  const all = own.length > 0 ? own : bugsThatAre("blocked");
  const bug = all.find(({ failure }) => failure?.outcome.status !== "not-started") ?? all[0];
  if (bug)
    await fail(lab, bug, {
      isAnothers: !own.includes(bug),
      rank: known.includes(bug) ? known.indexOf(bug) : known.length,
    });
}

/** The kit does not wait for a search that never drops a path, so every rule waits for that to be fixed. */
export async function searchJudgement(lab: Lab, searcher: Searcher): Promise<SearchAnalysis> {
  const analysis = await lab.analysis.search(searcher);
  const isWanted = ({ rules }: SearchBug): boolean =>
    searcher !== findWords || asksAboutShortWords(ASSIGNMENT) || String(rules) !== "short-words";
  const slowness = analysis.bugs.find(({ rules }) => rules.includes("pruning"));
  if (!slowness || analysis.seen.pace.kind === "quick") return { ...analysis, bugs: analysis.bugs.filter(isWanted) };
  const rules = Object.keys(analysis.verdicts) as SearchRule[];
  const verdicts = everyRule(rules, (rule) => [rule === "pruning" ? broken(slowness) : blocked(slowness)]);
  return { ...analysis, verdicts, bugs: [slowness] };
}

export async function expectSearchKeeps(lab: Lab, searcher: Searcher, ...rules: SearchRule[]): Promise<void> {
  const { verdicts, bugs } = await searchJudgement(lab, searcher);
  await expectKept(
    lab,
    rules.flatMap((rule) => verdicts[rule]),
    bugs,
  );
}

/** Each has spaces between its rows or words. */
export interface BoardWithWords {
  board: string;
  /** The words that must be given, and the rest of the lexicon. */
  finds: string;
  not: string;
}

export function expectWords(lab: Lab, searcher: Searcher, { board, finds, not }: BoardWithWords): Promise<void> {
  const [onBoard, others] = [finds, not].map((words) => words.trim().split(/\s+/));
  const puzzle = { board: board.split(" "), words: [...onBoard, ...others], isUnsorted: true };
  return expectAnswer(
    lab,
    searcher,
    puzzle,
    onBoard.filter(({ length }) => length >= (ASSIGNMENT.minimumLength ?? 1)),
  );
}

export async function expectAnswer(lab: Lab, searcher: Searcher, puzzle: Puzzle, expected: string[]): Promise<void> {
  const { search, bugs, seen } = await searchJudgement(lab, searcher);
  if (seen.pace.kind !== "quick") return expectKept(lab, [blocked(...bugs)], bugs);
  const puzzles = [puzzle];
  const [given] = (await search.solve(puzzles)).given;
  const what = given instanceof Mistake ? "" : wrongWords(expected, given, searcher);
  if (!(given instanceof Mistake) && !what) return;
  if (bugs.length > 0) return expectKept(lab, [blocked(...bugs)], bugs);
  const example: SearchExample = { kind: "search", searcher, variation: search.variation, puzzles, expected };
  const cause = given instanceof Mistake ? bugFrom(given) : { id: "search.other", text: `${searcher.name} ${what}.` };
  await fail(lab, { ...cause, example, evidence: searchEvidence(example, given) });
}

function wrongWords(expected: string[], given: string[], searcher: Searcher): string {
  const kinds = {
    misses: expected.filter((word) => !given.includes(word) && isRequired(word, searcher, ASSIGNMENT)),
    "should not give": given.filter((word) => !expected.includes(word)),
    repeats: given.filter((word, index) => searcher.isOnceEach && given.indexOf(word) !== index),
  };
  const some = (words: string[]): string => listed([...new Set(words)], 4).slice(1, -1);
  return inWords(Object.entries(kinds).flatMap(([verb, words]) => (words.length > 0 ? `${verb} ${some(words)}` : [])));
}

export async function expectTrieKeeps(lab: Lab, rule: TrieRule): Promise<void> {
  await expectTrieBegun(lab);
  const { verdicts, bugs } = await lab.analysis.trie();
  // Every other method relies on the nodes that add makes.
  const isBasic = (bug: TrieBug): number => Number(bug.rule === "add-contains" || bug.rule === "nodes");
  await expectKept(
    lab,
    verdicts[rule],
    bugs.toSorted((a, b) => isBasic(b) - isBasic(a)),
  );
}

/** The starter has no fields, which is no bug until add is written. */
export async function expectTrieBegun(lab: Lab): Promise<void> {
  const { fresh, grown } = (await lab.analysis.trie()).seen;
  if (!(fresh instanceof Mistake) && fresh.fields.length === 0 && grown instanceof Mistake && grown.kind === "stub")
    await fail(lab, bugFrom(grown));
}

/** A bug that a small case shows is named under its own rule. */
async function expectNoNewTrieBug(lab: Lab, verdict: Verdict): Promise<void> {
  if (verdict.state === "kept") return;
  await expectTrieBegun(lab);
  const { bugs } = await lab.analysis.trie();
  const known = verdict.bugs.filter((bug) => bugs.some((it) => it === bug));
  const inTheWay = known.length > 0 ? known : bugs;
  await expectKept(lab, [inTheWay.length > 0 ? blocked(...inTheWay) : verdict], bugs);
}

/** Makes the calls on the Trie and on a set. With `isExact`, `undefined` will not do for false or null. */
export async function expectLikeASet(lab: Lab, calls: TrieCall[], { isExact = false } = {}): Promise<void> {
  await expectNoNewTrieBug(lab, await verdictLikeASet(lab.code, lab.analysis, calls, isExact));
}

export async function expectRightAtScale(lab: Lab, ...methods: string[]): Promise<void> {
  await expectNoNewTrieBug(lab, await verdictAtScale(lab.code, lab.analysis, methods));
}

export async function expectProgramKeeps(lab: Lab, program: Program, rule: ProgramRule): Promise<void> {
  const { verdicts, bugs } = await lab.analysis.program(program);
  await expectKept(lab, verdicts[rule], bugs);
}

export async function expectCleanOutput(lab: Lab): Promise<void> {
  await expectKept(lab, [await lab.analysis.cleanOutput()]);
}

export async function expectRemovalKeeps(lab: Lab, rule: ListRule): Promise<void> {
  const { verdicts, bugs } = await lab.analysis.removal();
  await expectKept(lab, verdicts[rule], bugs);
}

/** Gives removeDuplicates the lists, one after another. */
export async function expectUnique(lab: Lab, ...lists: unknown[][]): Promise<void> {
  const removals = await removalsOf(lab.code, lists, false);
  const at = lists.findIndex((list, index) => !hasEachOnce(list, removals[index]));
  if (at === -1) return;
  const { bugs } = await lab.analysis.removal();
  await expectKept(lab, [bugs.length > 0 ? blocked(...bugs) : broken(listBug(lists[at], removals[at]))], bugs);
}
