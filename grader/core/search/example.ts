import { compared } from "../judge/difference.ts";
import type { Variation } from "../run/bundle.ts";
import { type Evidence, Mistake } from "../run/mistake.ts";
import { type Code, USUAL_ROUNDS } from "../run/student-code.ts";
import { aloneAndPaused, givesFirstWord, type Seen } from "./probes.ts";
import { type Given, isSameSet, Search, wordsOf } from "./search.ts";
import { listed, type Puzzle, puzzleAsCode, type Searcher } from "./searchers.ts";
import type { Path } from "./squares.ts";

/** A search that prunes takes some hundreds of steps on a small lexicon, and a few thousand to set itself up. */
export const MOST_PRUNED_STEPS = 20_000;
/** A search that needs more than this on a small lexicon is too slow to be asked a thousand questions. */
export const QUICK_STEPS = 1_000_000;

export interface SearchExample {
  kind: "search";
  searcher: Searcher;
  variation: Variation;
  /** Calls, one after another. Only the last is judged. */
  puzzles: Puzzle[];
  expected: string[];
  /**
   * Words that the search rightly finds or refuses, or one plain word if it finds none. It must get these right too, so
   * that finding less or more is no way to pass.
   */
  control?: { puzzle: Puzzle; wanted: string[] };
  /** What is asked for, if it is not just the right set of words. */
  demands?: "once-each" | "first-word" | "few-steps" | "stays-on-board" | "undisturbed";
}

export async function isSearchRight(code: Code, example: SearchExample): Promise<boolean> {
  const { searcher, variation, control } = example;
  const search = new Search(code, searcher, variation, { steps: QUICK_STEPS, rounds: USUAL_ROUNDS });
  if (!(await meetsDemand(search, example))) return false;
  if (!control) return true;
  const given = wordsOf((await search.solve([control.puzzle])).given[0]);
  return control.puzzle.words.every((word) => given.includes(word) === control.wanted.includes(word));
}

/** Whether it went three letters into a word of the plainest puzzle that the board cannot start. */
export function goesOffBoard({ used }: Seen, { words }: Puzzle): boolean {
  return used.some((prefix) => prefix.length >= 3 && words.slice(1).some((word) => word.startsWith(prefix)));
}

async function meetsDemand(search: Search, { puzzles, expected, demands }: SearchExample): Promise<boolean> {
  if (demands === "first-word") return Object(await search.call(givesFirstWord, puzzles[0])).value === true;
  if (demands === "stays-on-board") {
    const watched = await search.watch(puzzles[0]);
    if (watched instanceof Mistake || goesOffBoard(watched, puzzles[0])) return false;
  }
  if (demands === "undisturbed") {
    const { value } = Object(await search.call(aloneAndPaused, puzzles[0]));
    return Array.isArray(value) && value.every((words) => Array.isArray(words) && isSameSet(words, expected));
  }
  const { given } = await search.solve(puzzles, demands === "few-steps" ? { steps: MOST_PRUNED_STEPS } : {});
  const last = given[puzzles.length - 1];
  return (
    Array.isArray(last) && isSameSet(last, expected) && (demands !== "once-each" || last.length === expected.length)
  );
}

/** `traced` is the word to draw on the board. It is always one of ours, never text that the code made. */
export function searchEvidence(
  { searcher, puzzles, expected }: Pick<SearchExample, "searcher" | "puzzles" | "expected">,
  given: Given | undefined,
  traced?: { word: string; path: Path },
): Evidence {
  // In a long list, the word that matters stands first, where no cut can reach it.
  const rank = (word: string): number => Number(word !== traced?.word);
  const list = (words: string[]): string =>
    listed(
      words.toSorted().sort((a, b) => rank(a) - rank(b)),
      500,
    );
  const first = (puzzle: Puzzle): Puzzle =>
    puzzle.isUnsorted ? puzzle : { ...puzzle, words: puzzle.words.toSorted((a, b) => rank(a) - rank(b)) };
  const shown = puzzles.slice(-3);
  const earlier = puzzles.length > shown.length ? [`// after ${puzzles.length - shown.length} calls like these`] : [];
  return {
    tried: [...earlier, ...shown.flatMap((puzzle) => puzzleAsCode(searcher, first(puzzle)))],
    board: { rows: [...shown[shown.length - 1].board], path: traced?.path ?? [], word: traced?.word },
    ...(Array.isArray(given)
      ? compared(list(expected), list(given))
      : { expected: compared(list(expected), "").expected }),
    difference: undefined,
  };
}
