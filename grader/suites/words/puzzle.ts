import type { Variation } from "#grader";
import type { Board } from "#support";
import { type Rules, wordsOnBoard } from "./oracle.ts";

export interface Puzzle {
  board: Board;
  /** Puzzles that share this array share one lexicon in the sandbox. */
  words: readonly string[];
  /** Part 3: the word to check. */
  word?: string;
  /** Part 3: build the dictionary from the words in this order. Otherwise its sides come out alphabetical. */
  isUnsorted?: boolean;
  isRandom?: boolean;
}

/** `null` stands for a result that cannot be iterated, or does not end. */
export type Reply = string[] | null;

/** A student's function that finds words on boards. */
export interface Searcher {
  name: string;
  rules: Rules;
  /** Whether a word may come only once. */
  isOnceEach: boolean;
  variations(): Variation[];
  /** Solves the puzzles one after another with one copy of the student's module. */
  search(
    puzzles: Puzzle[],
    variation: Variation,
    isForFeedback?: boolean,
  ): Promise<{ replies: Reply[]; seconds: number }>;
  /** The puzzle as lines to paste into a test. */
  asCode(puzzle: Puzzle): string[];
}

const answers = new WeakMap<Puzzle, Map<Rules, string[]>>();

export function answerTo(puzzle: Puzzle, rules: Rules): string[] {
  const known = answers.get(puzzle) ?? new Map<Rules, string[]>();
  answers.set(puzzle, known);
  const words = puzzle.word === undefined ? puzzle.words : puzzle.words.filter((word) => word === puzzle.word);
  const answer = known.get(rules) ?? wordsOnBoard(puzzle.board, words, rules);
  known.set(rules, answer);
  return answer;
}

export function listed(words: readonly string[], most = 12): string {
  const shown = words.slice(0, most).map((word) => JSON.stringify(word.slice(0, 40)));
  return `[${[...shown, ...(words.length > most ? [`…${words.length - most} more`] : [])].join(", ")}]`;
}

/** The puzzle once for each of the words, as the word to check. */
export function checking(puzzle: Puzzle, ...words: string[]): Puzzle[] {
  return words.map((word) => ({ ...puzzle, word }));
}
