import type { Board } from "#support";
import { shown } from "../judge/difference.ts";

export interface Rules {
  /** Whether a Q square spells `qu`. */
  isQu: boolean;
  mayReuse: boolean;
}

/** A function that students write to find words on a board. */
export interface Searcher extends Rules {
  file: string;
  name: string;
  lexicon: "trie" | "dictionary";
  /** Whether a word may come only once. */
  isOnceEach: boolean;
  /** Whether it takes a word to check. */
  takesWord: boolean;
}

export const findWords: Searcher = {
  file: "src/solver.ts",
  name: "findWords",
  lexicon: "trie",
  isQu: true,
  mayReuse: false,
  isOnceEach: true,
  takesWord: false,
};

export const boggleWords: Searcher = {
  file: "src/backtracking.ts",
  name: "boggleWords",
  lexicon: "dictionary",
  isQu: false,
  mayReuse: false,
  isOnceEach: false,
  takesWord: true,
};

export const boggleWordsWithReuse: Searcher = { ...boggleWords, name: "boggleWordsWithReuse", mayReuse: true };

export interface Puzzle {
  board: Board;
  /** Puzzles that share this array share one lexicon. */
  words: readonly string[];
  /** The word to check. */
  word?: string;
  /** Build a dictionary from the words in this order. Otherwise its sides come out alphabetical. */
  isUnsorted?: boolean;
}

/** `buildDictionary` puts each new letter at the front of its sides, so backwards gives alphabetical sides. */
export function inBuildOrder({ words, isUnsorted }: Puzzle): readonly string[] {
  return isUnsorted ? words : [...words].sort().reverse();
}

export function listed(words: readonly string[], most = 40): string {
  const items = words.slice(0, most).map(shown);
  return `[${[...items, ...(words.length > most ? [`/* and ${words.length - most} more */`] : [])].join(", ")}]`;
}

/** A long list is never cut, since the rest of it may be what shows the bug. */
const asCode = (words: readonly string[]): string =>
  words.length > 40 ? `"${words.join(" ")}".split(" ")` : listed(words);

/** The puzzle as lines to paste into a test. */
export function puzzleAsCode({ name, lexicon }: Searcher, puzzle: Puzzle): string[] {
  const { board, words, word } = puzzle;
  return lexicon === "trie"
    ? [`lexicon = new ProvidedTrie(); lexicon.addAll(${asCode(words)});`, `[...${name}(${listed(board)}, lexicon)];`]
    : [
        `dictionary = buildDictionary(${asCode(inBuildOrder(puzzle))});`,
        `[...${name}(${listed(board)}, dictionary${word === undefined ? "" : `, "${word}"`})];`,
      ];
}
