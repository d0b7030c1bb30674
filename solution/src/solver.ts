import type { Board, TrieView } from "#support";

/**
 * Every lexicon word on the board, once each, in any order. A word is a path of neighbouring squares, with no square
 * twice; a `q` square spells `qu`. The search drops a path as soon as no word starts with it.
 */
export function findWords(board: Board, lexicon: TrieView): Iterable<string> {
  // #region stub: findWords
  const found = new Set<string>();

  /** Steps onto `square`, from a path that spells `prefix` and has led to `parent` in the trie. */
  function visit(square: Square, prefix: string, parent: TrieView): void {
    let node = parent.getChild(square.slot);
    if (node && square.slot === Q) node = node.getChild(U);
    if (!node) return;

    const word = prefix + square.letters;
    if (node.containsEmptyString()) found.add(word);

    square.isOnPath = true;
    for (const next of square.neighbours) {
      if (!next.isOnPath) visit(next, word, node);
    }
    square.isOnPath = false;
  }

  for (const square of squaresOf(board)) visit(square, "", lexicon);
  return found;
  // #endregion
}
// #region hidden

interface Square {
  letters: string;
  /** The trie's slot for the first of the letters. */
  slot: number;
  neighbours: Square[];
  isOnPath: boolean;
}

const Q = slotOf("q");
const U = slotOf("u");

function slotOf(letter: string): number {
  return letter.charCodeAt(0) - "a".charCodeAt(0);
}

/** Links each square to its neighbours once, so that the search never has to think about rows, columns or edges. */
function squaresOf(board: Board): Square[] {
  const grid = board.map((row) => [...row].map(toSquare));
  const squares: Square[] = [];
  grid.forEach((squaresInRow, row) => {
    squaresInRow.forEach((square, column) => {
      for (let down = -1; down <= 1; down++) {
        for (let right = -1; right <= 1; right++) {
          const other = grid[row + down]?.[column + right];
          if (other && other !== square) square.neighbours.push(other);
        }
      }
      squares.push(square);
    });
  });
  return squares;
}

function toSquare(letter: string): Square {
  return { letters: letter === "q" ? "qu" : letter, slot: slotOf(letter), neighbours: [], isOnPath: false };
}
// #endregion
