import type { Board, TrieView } from "#support";

/**
 * Every lexicon word on the board, once each, in any order. A word is a path of neighbouring squares, with no square
 * twice; a `q` square spells `qu`. The search drops a path as soon as no word starts with it.
 */
export function findWords(board: Board, lexicon: TrieView): Iterable<string> {
  throw new Error("not implemented: findWords");
}
