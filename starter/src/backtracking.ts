// Part 3. This file is handed in alone, so it may import only from "#support" and Node. Here `q` is plain `q`.
import type { Board, Dictionary } from "#support";

/**
 * Lazily yields the dictionary's words on the board. A path may come back to a square, but every step moves.
 * Given `word`, it yields only that word, or nothing. A word may be yielded once for each of its paths.
 */
export function* boggleWordsWithReuse(board: Board, dictionary: Dictionary, word?: string): Generator<string> {
  throw new Error("not implemented: boggleWordsWithReuse");
}

/** The same, with no square used twice. */
export function* boggleWords(board: Board, dictionary: Dictionary, word?: string): Generator<string> {
  throw new Error("not implemented: boggleWords");
}

/** A new array with each item once, in any order. */
export function removeDuplicates<T>(items: readonly T[]): T[] {
  throw new Error("not implemented: removeDuplicates");
}

/** Every word on the board, once each, with no square used twice. */
export function allBoggleWords(board: Board, dictionary: Dictionary): string[] {
  return removeDuplicates([...boggleWords(board, dictionary)]);
}
