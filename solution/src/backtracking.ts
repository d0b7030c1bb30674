// Part 3. This file is handed in alone, so it may import only from "#support" and Node. Here `q` is plain `q`.
import type { Board, Dictionary } from "#support";

/**
 * Lazily yields the dictionary's words on the board. A path may come back to a square, but every step moves.
 * Given `word`, it yields only that word, or nothing. A word may be yielded once for each of its paths.
 */
export function* boggleWordsWithReuse(board: Board, dictionary: Dictionary, word?: string): Generator<string> {
  // #region stub: boggleWordsWithReuse
  yield* search(board, dictionary, word, () => true);
  // #endregion
}

/** The same, with no square used twice. */
export function* boggleWords(board: Board, dictionary: Dictionary, word?: string): Generator<string> {
  // #region stub: boggleWords
  yield* search(board, dictionary, word, (square, path) => !path.includes(square));
  // #endregion
}

/** A new array with each item once, in any order. */
export function removeDuplicates<T>(items: readonly T[]): T[] {
  // #region stub: removeDuplicates
  return [...new Set(items)];
  // #endregion
}

/** Every word on the board, once each, with no square used twice. */
export function allBoggleWords(board: Board, dictionary: Dictionary): string[] {
  return removeDuplicates([...boggleWords(board, dictionary)]);
}
// #region hidden

interface Square {
  row: number;
  column: number;
  letter: string;
}

/** Each `for` is a choice to come back to, each `continue` a goal that fails, and each `yield` a solution. */
function search(
  board: Board,
  dictionary: Dictionary,
  wanted: string | undefined,
  mayEnter: (square: Square, path: Square[]) => boolean,
): Generator<string> {
  const squares = board.flatMap((letters, row) => [...letters].map((letter, column) => ({ row, column, letter })));

  function* extend(path: Square[], prefix: string, choices: Square[], letters: Dictionary): Generator<string> {
    for (const square of choices) {
      const node = findLetter(letters, square.letter);
      if (node === null || !mayEnter(square, path)) continue;
      const word = prefix + square.letter;
      if (wanted !== undefined && !wanted.startsWith(word)) continue;

      if (node.isWord && (wanted === undefined || wanted === word)) yield word;
      const neighbours = squares.filter((other) => areNeighbours(square, other));
      yield* extend([...path, square], word, neighbours, node.down);
    }
  }

  return extend([], "", squares, dictionary);
}

/** The sides are in no order, so the only way to stop early is to find the letter. */
function findLetter(letters: Dictionary, letter: string): Dictionary {
  return letters === null || letters.letter === letter ? letters : findLetter(letters.side, letter);
}

function areNeighbours(a: Square, b: Square): boolean {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;
}
// #endregion
