// The right answers, found word by word: no trie, and no code in common with the solution.
import { NEIGHBOURS, type Path, type Puzzle, type Rules } from "#core";
import type { Board } from "#support";
import { letterSet } from "../seeded.ts";

/** A path that spells the word, if there is one. */
export function pathOf(
  board: Board,
  word: string,
  { isQu, mayReuse, mayJump }: Rules & { mayJump?: boolean },
): Path | undefined {
  const letters = board.join("");
  const path: Path = [];
  const spellsFrom = (position: number): boolean => {
    if (position === word.length) return true;
    const letter = word[position];
    const isQuSquare = isQu && letter === "q";
    if (isQuSquare && word[position + 1] !== "u") return false;
    const near = path.length === 0 || mayJump ? undefined : NEIGHBOURS[path[path.length - 1]];
    for (let square = letters.indexOf(letter); square >= 0; square = letters.indexOf(letter, square + 1)) {
      if ((near && !near.includes(square)) || (!mayReuse && path.includes(square))) continue;
      path.push(square);
      if (spellsFrom(position + (isQuSquare ? 2 : 1))) return true;
      path.pop();
    }
    return false;
  };
  return word !== "" && spellsFrom(0) ? path : undefined;
}

const letterSets = new WeakMap<readonly string[], number[]>();

export function wordsOnBoard(board: Board, words: readonly string[], rules: Rules): string[] {
  const sets = letterSets.get(words) ?? words.map((word) => letterSet(word));
  letterSets.set(words, sets);
  // Most words need a letter that the board lacks, which is quick to see.
  const lacking = ~letterSet(board.join("").replace("q", "qu"));
  return words.filter((word, index) => (sets[index] & lacking) === 0 && pathOf(board, word, rules));
}

const answers = new WeakMap<Puzzle, Map<Rules, string[]>>();

export function answerTo(puzzle: Puzzle, rules: Rules): string[] {
  const known = answers.get(puzzle) ?? new Map<Rules, string[]>();
  const words = puzzle.word === undefined ? puzzle.words : puzzle.words.filter((word) => word === puzzle.word);
  const answer = known.get(rules) ?? wordsOnBoard(puzzle.board, words, rules);
  answers.set(puzzle, known.set(rules, answer));
  return answer;
}
