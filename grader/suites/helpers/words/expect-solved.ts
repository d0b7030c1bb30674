import {
  type Bug,
  boardOf,
  bugFrom,
  counted,
  type Given,
  isRequired,
  Mistake,
  type Puzzle,
  Search,
  type SearchAnalysis,
  type SearchBug,
  type Searcher,
  SIZE,
  SQUARES,
  searchEvidence,
  smallest,
  USUAL_ROUNDS,
  variationsFor,
} from "#core";
import { submission } from "#submission";
import { checkedPuzzles } from "../arguments.ts";
import { lostTo } from "../rules.ts";
import { answerTo, pathOf } from "./oracle.ts";

export interface WrongWord {
  kind: "missed" | "extra" | "repeated";
  word: string;
}

/** The calls up to the first that goes wrong, and what it gave. */
export interface WrongCall {
  puzzles: Puzzle[];
  given: Given;
  /** Shortest first. None if it gave no answer. */
  wrong: WrongWord[];
}

/** The words that may be given. */
export function rightWords(puzzle: Puzzle, searcher: Searcher): string[] {
  const minimum = (searcher.lexicon === "trie" && submission().work.assignment.minimumLength) || 1;
  return answerTo(puzzle, searcher).filter((word) => word.length >= minimum);
}

/** The words that must be given. */
export const askedAnswerTo = (puzzle: Puzzle, searcher: Searcher): string[] =>
  rightWords(puzzle, searcher).filter((word) => isRequired(word, searcher, submission().work.assignment));

export function wrongWordsIn(given: string[], puzzle: Puzzle, searcher: Searcher): WrongWord[] {
  const [answer, found] = [new Set(rightWords(puzzle, searcher)), new Set(given)];
  const repeated =
    found.size === given.length ? [] : given.toSorted().filter((word, index, all) => word === all[index - 1]);
  return [
    ...askedAnswerTo(puzzle, searcher).flatMap((word): WrongWord[] =>
      found.has(word) ? [] : [{ kind: "missed", word }],
    ),
    ...[...found].flatMap((word): WrongWord[] => (answer.has(word) ? [] : [{ kind: "extra", word }])),
    ...repeated.map((word): WrongWord => ({ kind: "repeated", word })),
  ].sort((a, b) => a.word.length - b.word.length);
}

export async function firstWrongCall(
  search: Search,
  puzzles: Puzzle[],
  steps?: number,
): Promise<WrongCall | undefined> {
  for (const [index, given] of (await search.solve(puzzles, { steps })).given.entries()) {
    const wrong = given instanceof Mistake ? [] : wrongWordsIn(given, puzzles[index], search.searcher);
    if (given instanceof Mistake || wrong.length > 0) return { puzzles: puzzles.slice(0, index + 1), given, wrong };
  }
  return undefined;
}

/** Compares the search with the right answer. It names the known bugs that cause a difference, or else a small input. */
export async function expectSolved(searcher: Searcher, puzzles: Puzzle | Puzzle[]): Promise<void> {
  const all = checkedPuzzles(searcher, puzzles);
  const analysis = await submission().search(searcher);
  if (analysis.isCutShort) throw lostTo(analysis.bugs.slice(0, 1));
  const call = await firstWrongCall(analysis.search, all, submission().steps);
  if (!call) return submission().saw(`It gives the right words on ${counted(all.length, "board")}.`);
  const known = bugsBehind(call, analysis);
  throw lostTo(known.length > 0 ? known : [await smallestBug(analysis, call)]);
}

const SAMPLE = { board: ["booe", "ryeh", "pudl", "ionc"], words: ["hen", "node", "pun"] };

/** Students see all of a sample's result at once, so it uses nothing hidden: not even the analysis. */
export async function expectSampleSolved(searcher: Searcher): Promise<void> {
  const code = submission();
  let bug: Bug | undefined;
  for (const variation of await variationsFor(code, searcher.file)) {
    const search = new Search(code, searcher, variation, { steps: code.steps, rounds: 100 * USUAL_ROUNDS });
    const call = await firstWrongCall(search, [SAMPLE]);
    if (!call) return;
    bug = { ...bugFor(search, call), output: code.analysis.code.output };
  }
  if (bug) throw lostTo([bug]);
}

/** The bugs of the analysis that would give just these wrong words. */
export function bugsBehind({ puzzles, given, wrong }: WrongCall, { bugs, search }: SearchAnalysis): SearchBug[] {
  const { board } = puzzles[puzzles.length - 1];
  const breaking = (...rules: string[]): SearchBug[] =>
    bugs.filter((bug) => bug.rules.some((rule) => rules.includes(rule)));
  if (given instanceof Mistake)
    return bugs.filter(
      ({ failure }) => failure?.kind === given.kind && failure.outcome.location?.line === given.outcome.location?.line,
    );
  // The analysis knows paths only on a board of its own size.
  if (board.length !== SIZE || board[0].length !== SIZE) return [];
  const hasQ = board.join("").includes("q");
  const minimum = submission().work.assignment.minimumLength ?? 1;
  const behind = ({ kind, word }: WrongWord): SearchBug[] => {
    if (kind === "repeated") return breaking("once-each");
    if (kind === "extra" && word.length < minimum && breaking("short-words").length > 0) return breaking("short-words");
    const path = kind === "missed" ? pathOf(board, word, search.searcher) : undefined;
    const direct = path ? bugs.filter((bug) => bug.hides?.({ word, path })) : bugs.filter(({ addsWords }) => addsWords);
    const ofWholeCalls = path
      ? ["finds-words", "backtracking", "longer-words", "repeated-letters", "sides", "whole-words"]
      : [];
    const others = breaking(
      ...ofWholeCalls,
      ...(hasQ ? ["qu", "plain-q"] : []),
      ...(puzzles.length > 1 ? ["fresh-calls"] : []),
    );
    return direct.length > 0
      ? direct
      : others.filter((bug) => bug.rules.includes("finds-words") || bug.isErratic || !bug.hides || word.includes("q"));
  };
  const named = new Set(wrong.slice(0, 300).flatMap(behind));
  return bugs.filter((bug) => named.has(bug));
}

/** For a difference that no rule of the analysis explains. It says only what was seen. */
export async function smallestBug({ search, seen }: SearchAnalysis, original: WrongCall): Promise<Bug> {
  if (seen.pace.kind !== "quick" || (original.given instanceof Mistake && original.given.kind !== "threw"))
    return bugFor(search, original);
  let best = original;
  const isSame = ({ given, wrong }: WrongCall): boolean =>
    original.given instanceof Mistake
      ? given instanceof Mistake && given.message === original.given.message
      : wrong.some(({ kind, word }) => kind === original.wrong[0].kind && word === original.wrong[0].word);
  const stillFails = async (puzzles: Puzzle[]): Promise<boolean> => {
    const call = puzzles.length > 0 ? await firstWrongCall(search, puzzles, 20_000_000) : undefined;
    if (call && isSame(call)) best = call;
    return best === call;
  };
  await smallest(submission().analysis, best.puzzles, stillFails);
  const { puzzles } = best;
  const lexicons = [...new Set(puzzles.map(({ words }) => words))];
  await smallest(submission().analysis, [...new Set(lexicons.flat())], (kept) => {
    const set = new Set(kept);
    const smaller = lexicons.map((words) => words.filter((word) => set.has(word)));
    return stillFails(puzzles.map((puzzle) => ({ ...puzzle, words: smaller[lexicons.indexOf(puzzle.words)] })));
  });
  // On a random board, the squares that do not matter get a letter that no word has.
  const [puzzle, ...later] = best.puzzles;
  const blank = [..."xzjkvw"].find((letter) => !puzzle.words.join("").includes(letter));
  const keeping = (kept: number[]): Puzzle => ({
    ...puzzle,
    board: boardOf(SQUARES.map((square) => (kept.includes(square) ? puzzle.board.join("")[square] : blank)).join("")),
  });
  if ("isRandom" in puzzle && blank && later.length === 0)
    await smallest(submission().analysis, SQUARES, (kept) => stillFails([keeping(kept)]));
  return bugFor(search, best);
}

const WHAT_WAS_SEEN = {
  missed: "misses a word that is on the board",
  extra: "gives a word that it should not",
  repeated: "gives a word twice",
};

function bugFor({ searcher, variation }: Search, { puzzles, given, wrong: [wrong] }: WrongCall): Bug {
  const puzzle = puzzles[puzzles.length - 1];
  const demands = wrong?.kind === "repeated" ? ("once-each" as const) : undefined;
  const example = {
    kind: "search" as const,
    searcher,
    variation,
    puzzles,
    expected: askedAnswerTo(puzzle, searcher),
    demands,
  };
  const place = { file: searcher.file, method: searcher.name };
  if (given instanceof Mistake) {
    const { location = place, ...bug } = bugFrom(given);
    return { ...bug, location, example, evidence: given.isAboutInput ? searchEvidence(example, given) : undefined };
  }
  // Only a word that has a path on this board is named, never text of the search's own making.
  const allowances = [{}, { mayReuse: true }, { isQu: false }, { mayJump: true }];
  const path = allowances.map((more) => pathOf(puzzle.board, wrong.word, { ...searcher, ...more })).find(Boolean);
  const evidence = searchEvidence(
    example,
    given,
    path && puzzle.words.includes(wrong.word) ? { word: wrong.word, path } : undefined,
  );
  if (wrong.kind === "missed" && wrong.word === "constructor") {
    const text = 'The word "constructor" is missed: a plain object or an array has that key already. Use a Set.';
    return { id: "search.object-keys", text, location: place, example, evidence };
  }
  const when = puzzles.length > 1 ? ", after other calls" : "";
  return {
    id: `search.other-${wrong.kind}`,
    text: `${searcher.name} ${WHAT_WAS_SEEN[wrong.kind]}${when}.`,
    location: place,
    example,
    evidence,
  };
}
