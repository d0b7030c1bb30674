// The functions whose search can be replayed.
import type { Board } from "#support";

export type SearchName = "findWords" | "boggleWordsWithReuse" | "boggleWords";

export interface Search {
  name: SearchName;
  part: number;
  file: string;
  lexicon: "trie" | "dictionary";
  /** Whether a Q square spells `qu`. */
  isQu: boolean;
  mayReuse: boolean;
}

const PART_3 = { part: 3, file: "src/backtracking.ts", lexicon: "dictionary", isQu: false } as const;

export const SEARCHES: Search[] = [
  { name: "findWords", part: 1, file: "src/solver.ts", lexicon: "trie", isQu: true, mayReuse: false },
  { name: "boggleWordsWithReuse", ...PART_3, mayReuse: true },
  { name: "boggleWords", ...PART_3, mayReuse: false },
];

/** The input of one call. */
export interface Puzzle {
  board: Board;
  /** In the order in which they are added to the lexicon. */
  words: readonly string[];
  /** Part 3's third argument. */
  given?: string;
}

export function facesOf(board: Board, { isQu }: Search): string[] {
  return [...board.join("")].map((letter) => (letter === "q" && isQu ? "Qu" : letter.toUpperCase()));
}
