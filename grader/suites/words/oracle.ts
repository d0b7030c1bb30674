// The right answers, found word by word: no trie, and no code in common with the solution.
import type { Board } from "#support";

export const SIZE = 4;

/** Squares are numbered `row * 4 + column`. */
export type Path = number[];

export interface Rules {
  /** What a square that shows this letter may spell. */
  spells(letter: string): string[];
  /** May a path that has taken these squares go on to that one? */
  mayEnter(square: number, path: Path): boolean;
  areJoined(from: number, to: number): boolean;
}

export const rowOf = (square: number): number => Math.floor(square / SIZE);
export const columnOf = (square: number): number => square % SIZE;

export const BOGGLE: Rules = {
  spells: (letter) => [letter === "q" ? "qu" : letter],
  mayEnter: (square, path) => !path.includes(square),
  areJoined: (from, to) =>
    from !== to && Math.abs(rowOf(from) - rowOf(to)) < 2 && Math.abs(columnOf(from) - columnOf(to)) < 2,
};
export const PLAIN_Q: Rules = { ...BOGGLE, spells: (letter) => [letter] };
export const WITH_REUSE: Rules = { ...PLAIN_Q, mayEnter: () => true };

/** Up to `limit` of the paths that spell the word. */
export function pathsOf(board: Board, word: string, rules: Rules, limit = 100): Path[] {
  const letters = board.join("");
  const paths: Path[] = [];
  const path: Path = [];
  const spellFrom = (position: number): void => {
    for (
      let square = letters.indexOf(word[position]);
      square >= 0;
      square = letters.indexOf(word[position], square + 1)
    ) {
      if (path.length > 0 && !(rules.areJoined(path[path.length - 1], square) && rules.mayEnter(square, path)))
        continue;
      for (const spelling of rules.spells(letters[square])) {
        if (paths.length === limit || !word.startsWith(spelling, position)) continue;
        path.push(square);
        if (position + spelling.length === word.length) paths.push([...path]);
        else spellFrom(position + spelling.length);
        path.pop();
      }
    }
  };
  if (word !== "") spellFrom(0);
  return paths;
}

export function isOnBoard(board: Board, word: string, rules: Rules): boolean {
  return pathsOf(board, word, rules, 1).length > 0;
}

const letterSets = new WeakMap<readonly string[], number[]>();

export function wordsOnBoard(board: Board, words: readonly string[], rules: Rules): string[] {
  const sets = letterSets.get(words) ?? words.map(letterSet);
  letterSets.set(words, sets);
  // Most words need a letter that the board lacks, which is quick to see.
  const lacking = ~letterSet(board.join("").replace("q", "qu"));
  return words.filter((word, index) => (sets[index] & lacking) === 0 && isOnBoard(board, word, rules));
}

function letterSet(text: string): number {
  let set = 0;
  for (let index = 0; index < text.length; index++) set |= 1 << (text.charCodeAt(index) & 31);
  return set;
}
