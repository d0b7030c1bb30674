// The right answers, found word by word: no trie, and no code in common with the solution.
import type { Path, Puzzle, Rules } from "#core";
import type { Board } from "#support";
import { letterSet } from "../seeded.ts";

function touch(a: number, b: number, width: number): boolean {
  return (
    a !== b && Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1
  );
}

/** A path that spells the word, if there is one. */
export function pathOf(
  board: Board,
  word: string,
  { isQu, mayReuse, mayJump }: Rules & { mayJump?: boolean },
): Path | undefined {
  const [letters, width] = [board.join(""), board[0].length];
  const path: Path = [];
  const mayStepTo = (square: number): boolean => {
    if (!mayReuse && path.includes(square)) return false;
    return path.length === 0 || mayJump === true || touch(path[path.length - 1], square, width);
  };
  const spellsFrom = (position: number): boolean => {
    if (position === word.length) return true;
    const letter = word[position];
    const face = isQu && letter === "q" ? "qu" : letter;
    if (!word.startsWith(face, position)) return false;
    for (let square = letters.indexOf(letter); square >= 0; square = letters.indexOf(letter, square + 1)) {
      if (!mayStepTo(square)) continue;
      path.push(square);
      if (spellsFrom(position + face.length)) return true;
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
