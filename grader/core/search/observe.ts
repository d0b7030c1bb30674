// Runs a search and writes down what it gives. Nothing is judged here.
import { Mistake } from "../run/mistake.ts";
import type { Answer } from "../run/student-code.ts";
import type { BoardName, SearchCases, WordCase } from "./cases.ts";
import { MOST_PRUNED_STEPS, QUICK_STEPS, type SearchExample } from "./example.ts";
import {
  dictionaryExperiments,
  type Experiment,
  endlessPuzzles,
  pairExperiments,
  pausedPuzzle,
  plainest,
} from "./experiments.ts";
import { type Pace, paceOf } from "./pace.ts";
import { aloneAndPaused, givesFirstWord, type Seen } from "./probes.ts";
import { type Given, isSameSet, type Search, wordsOf } from "./search.ts";
import { inBuildOrder, type Puzzle } from "./searchers.ts";

export type CallName = BoardName | "empty";

/** The calls that every search gets, in this order, on one copy of its code. */
export const CALLS: CallName[] = ["plain", "repeats", "empty", "q"];

export interface SearchObservations extends Pick<SearchExample, "searcher" | "variation"> {
  cases: SearchCases;
  pace: Pace;
  /** What each call gave in its turn. A limit leaves out those after it. */
  inTurn: Partial<Record<CallName, Given>>;
  /** What it gives on a fresh copy of the code. It is made again only if it went wrong in its turn. */
  fresh: Partial<Record<CallName, Given>>;
  /** Two small calls, of which the second is right by itself and wrong after the first. */
  stalePair?: { puzzles: Puzzle[]; expected: string[]; given: Given };
  /** Each case of a board that went wrong, by itself, if the search is quick enough for a thousand calls. */
  alone: Map<WordCase, Given>;
  experiments: [Experiment, Given][];
  /** Where it goes in the plainest lexicon. */
  watched?: Seen | Mistake;
  /** Where it goes in each board's lexicon, if no word comes out to show that. */
  walked: Partial<Record<BoardName, string[]>>;
  /** Part 3 only: whether it has a first word for each endless puzzle, and what it gives while another is paused. */
  firstWords: (boolean | Mistake)[];
  paused?: string[][] | Mistake;
  printed: Pick<Answer, "stdout" | "output">;
}

/** One loop that walks all twelve million paths, and looks at sixteen squares from each. */
const WHOLE_SEARCH_ROUNDS = 250_000_000;

function withRoomFor({ isOneLongLoop }: Pace, search: Search): Search {
  return isOneLongLoop ? search.with({ rounds: WHOLE_SEARCH_ROUNDS }) : search;
}

/** Some hundred words take a search that prunes about a thousand times the steps of the plainest puzzle. */
function stepsForManyWords({ kind, steps }: Pace, { limits }: Search): number {
  const ample = Math.min(Math.max(10_000 * steps, 5 * QUICK_STEPS), 50 * QUICK_STEPS);
  return kind === "quick" ? Math.min(limits.steps, ample) : limits.steps;
}

/** The search with the limits for real boards. One that ran out of steps on far fewer words gets no more than it had. */
export function forRealBoards({ pace, fresh }: SearchObservations, search: Search): Search {
  const hasRunOut = Object.values(fresh).some((it) => it instanceof Mistake && it.kind === "out-of-steps");
  return withRoomFor(pace, hasRunOut ? search.with({ steps: stepsForManyWords(pace, search) }) : search);
}

export function puzzleOf({ packed }: SearchCases, call: CallName): Puzzle {
  return call === "empty" ? { board: packed.repeats.board, words: [] } : packed[call];
}

export function expectedOf({ all }: SearchCases, call: CallName): string[] {
  const wanted = all.filter(({ board, isPacked, isWanted }) => board === call && isPacked && isWanted);
  return [...new Set(wanted.flatMap(({ alone }) => alone.words))].filter(Boolean);
}

/** `followUpSteps` is what may be spent on looking closer at a call that went wrong. */
export async function observeSearch(
  given: Search,
  cases: SearchCases,
  followUpSteps: number,
): Promise<SearchObservations> {
  const letters = cases.letters.plain;
  const pace = await paceOf(given, letters);
  const search = withRoomFor(pace, given);
  const { searcher, variation } = search;
  const seen: SearchObservations = {
    ...{ searcher, variation, cases, pace, inTurn: {}, fresh: {}, alone: new Map(), experiments: [], walked: {} },
    ...{ firstWords: [], printed: { stdout: "" } },
  };
  const isHopeless = pace.given instanceof Mistake && (!pace.given.isAboutInput || pace.given.isCostly);
  if (pace.kind === "runaway" || isHopeless) return seen;

  await makeCalls(search, seen);
  if (pace.kind === "quick") seen.watched = await search.watch(plainest(letters), { steps: QUICK_STEPS });
  if (searcher.lexicon === "dictionary") await observeGenerator(search, seen);
  if (pace.kind !== "quick" || followUpSteps === 0) return seen;
  await followUp(search, seen, followUpSteps);
  if (CALLS.some((call) => isChangedByEarlierCalls(seen, call))) seen.stalePair = await stalePair(search, cases);
  return seen;
}

export function isChangedByEarlierCalls({ inTurn, fresh }: SearchObservations, call: CallName): boolean {
  const [later, alone] = [inTurn[call], fresh[call]];
  return later !== undefined && Array.isArray(alone) && !(Array.isArray(later) && isSameSet(later, alone));
}

async function stalePair(search: Search, { letters, packed }: SearchCases): Promise<SearchObservations["stalePair"]> {
  const first = plainest(letters.plain);
  const seconds: [Puzzle, string[]][] = [
    [first, first.words.slice(0, 1)],
    [{ ...first, words: first.words.slice(1) }, []],
    [{ ...first, board: packed.repeats.board }, []],
  ];
  for (const [second, expected] of seconds) {
    const isExpected = (given: Given): boolean => Array.isArray(given) && isSameSet(given, expected);
    const [, given] = (await search.solve([first, second], { steps: QUICK_STEPS })).given;
    if (!given || isExpected(given)) continue;
    if (isExpected((await search.solve([second], { steps: QUICK_STEPS })).given[0]))
      return { puzzles: [first, second], expected, given };
  }
  return undefined;
}

function isRight(cases: SearchCases, call: CallName, given: Given | undefined): boolean {
  return Array.isArray(given) && isSameSet(given, expectedOf(cases, call));
}

async function makeCalls(search: Search, seen: SearchObservations): Promise<void> {
  const { cases, pace } = seen;
  const steps = stepsForManyWords(pace, search);
  const { given, stdout, output } = await search.solve(
    CALLS.map((call) => puzzleOf(cases, call)),
    { steps },
  );
  seen.printed = { stdout, output };
  const isStuck = given.some(
    (it) => it instanceof Mistake && (it.isCostly || (pace.kind === "slow" && it.outcome.status === "timed-out")),
  );
  for (const [index, call] of CALLS.entries()) {
    seen.inTurn[call] = given[index];
    const isSuspect = !isRight(cases, call, given[index]) && (pace.kind === "quick" || looksStale(seen, call));
    const isMadeAgain = index > 0 && isSuspect && !isStuck;
    seen.fresh[call] = isMadeAgain ? (await search.solve([puzzleOf(cases, call)], { steps })).given[0] : given[index];
  }
}

/** A call is too slow to make twice, unless it gives a word of the first call wrongly, or loses one, or gives none. */
function looksStale({ cases, inTurn }: SearchObservations, call: CallName): boolean {
  const [first, given, expected] = [new Set(wordsOf(inTurn.plain)), wordsOf(inTurn[call]), expectedOf(cases, call)];
  if (first.size === 0) return false;
  const isOld = (word: string): boolean => first.has(word) && !word.startsWith("(");
  const isLost = expected.length > 0 && !expected.some((word) => given.includes(word));
  return (
    isLost ||
    given.some((word) => isOld(word) && call !== "q") ||
    expected.some((word) => isOld(word) && !given.includes(word))
  );
}

async function observeGenerator(search: Search, seen: SearchObservations): Promise<void> {
  const letters = seen.cases.letters.plain;
  const limits = { steps: QUICK_STEPS };
  await runExperiments(search, seen, dictionaryExperiments(letters, search.searcher), 10 * QUICK_STEPS);
  for (const [index, puzzle] of endlessPuzzles(search.searcher).entries()) {
    // A lazy search that goes breadth first needs many steps to reach a given word, and an eager one to list a few paths.
    const steps = index > 1 || seen.firstWords[0] === true ? QUICK_STEPS : MOST_PRUNED_STEPS;
    const answer = await search.call(givesFirstWord, puzzle, { steps });
    seen.firstWords.push(answer instanceof Mistake ? answer : answer.value === true);
  }
  if (search.searcher.mayReuse) return;
  const puzzle = pausedPuzzle(letters);
  const answer = await search.call(aloneAndPaused, { ...puzzle, words: inBuildOrder(puzzle) }, limits);
  seen.paused =
    answer instanceof Mistake ? answer : [0, 1, 2].map((at) => [Object(answer.value)[at] ?? []].flat().map(String));
}

/** Room for one small lexicon: many times what the plainest took. */
const stepsForOne = ({ steps, given }: Pace): number => (given instanceof Mistake ? 20_000 : 20_000 + 20 * steps);

async function runExperiments(
  search: Search,
  seen: SearchObservations,
  experiments: Experiment[],
  within: number,
): Promise<void> {
  const options = { steps: stepsForOne(seen.pace), separatelyWithin: within };
  const { given } = await search.solve(
    experiments.map(({ puzzle }) => puzzle),
    options,
  );
  seen.experiments.push(...given.map((it, index): [Experiment, Given] => [experiments[index], it]));
}

async function followUp(search: Search, seen: SearchObservations, steps: number): Promise<void> {
  const { cases, fresh, pace } = seen;
  const isWrong = (board: BoardName): boolean =>
    !isRight(cases, board, fresh[board]) || wordsOf(fresh[board]).length > expectedOf(cases, board).length;
  // What the other boards show can be read only beside what the search does on the plain one.
  const wrong = (["plain", "repeats", "q"] as const).filter(isWrong);
  const asked = cases.all.filter(({ board }) => wrong.includes(board));
  if (asked.length === 0 || Object.values(fresh).some((it) => it instanceof Mistake && it.isCostly)) return;
  if (Array.isArray(pace.given) && pace.steps * asked.length > steps) return;
  const options = { steps: stepsForOne(pace), separatelyWithin: steps };
  // A search that loops on the plainest word would loop a thousand times more.
  const isLooping = pace.given instanceof Mistake && pace.given.outcome.status === "timed-out";
  const { given } = isLooping
    ? { given: [] }
    : await search.solve(
        asked.map(({ alone }) => alone),
        options,
      );
  for (const [index, it] of given.entries()) seen.alone.set(asked[index], it);

  const paths = cases.all.filter((it) => it.kind === "path");
  const [together, foundAlone] = [
    new Set(wordsOf(fresh.plain)),
    paths.filter((it) => wordsOf(seen.alone.get(it)).includes(it.word)),
  ];
  if (foundAlone.some(({ isPacked, word }) => isPacked && !together.has(word))) {
    const shortest = foundAlone.filter(({ path }) => path.length === foundAlone.at(-1)?.path.length);
    await runExperiments(
      search,
      seen,
      pairExperiments(
        cases.letters.plain,
        shortest.map(({ path }) => path),
      ),
      steps,
    );
  }
  if (foundAlone.length > 0 || !wrong.includes("plain")) return;
  for (const board of wrong) {
    const walk = await search.watch(cases.packed[board], { steps: 5 * QUICK_STEPS });
    if (!(walk instanceof Mistake)) seen.walked[board] = walk.used;
  }
}
