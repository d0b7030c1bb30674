import { rollBoard } from "#support";
import { type Random, sampleOfLexicon, seeded, shuffled } from "../seeded.ts";
import { SIZE } from "./oracle.ts";
import type { Puzzle } from "./puzzle.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const rolled = (random: Random): readonly string[] => rollBoard(random(2 ** 32));

/** Dice boards with real words, then boards whose made-up words try every step, every letter and many long paths. */
export const randomPuzzles: () => Puzzle[] = seeded("boards", (random) => {
  const words = sampleOfLexicon(1500, 7, random);
  const dice = Array.from({ length: 40 }, () => ({ board: rolled(random), words }));
  const letters = shuffled(ALPHABET, random);
  const madeUp = [letters.slice(0, 16), letters.slice(10), [...shuffled([..."qqquuaabbzzeeeii"], random)]];
  return [...dice, ...madeUp.map((squares) => wanderings(squares, random))].map((puzzle) => ({
    ...puzzle,
    isRandom: true,
  }));
});

export const unsortedPuzzles: () => Puzzle[] = seeded("unsorted", (random) =>
  randomPuzzles()
    .slice(-3)
    .map((puzzle) => ({ ...puzzle, words: shuffled(puzzle.words, random), isUnsorted: true })),
);

/** So many that even the tightest search of every path is far over the limit; a pruned one takes milliseconds. */
export const manyBoardsFewWords: () => Puzzle[] = seeded("pruning", (random) => {
  const words = ["at", "eat", "one", "tea", "toe", "unconstitutional"];
  const boards = Array.from({ length: 100 }, () => rolled(random));
  return boards.flatMap((rows) =>
    [0, 1, 2, 3].map((turn) => ({ board: [...rows.slice(turn), ...rows.slice(0, turn)], words })),
  );
});

function wanderings(squares: string[], random: Random): Puzzle {
  const spelling = (square: number): string => (squares[square] === "q" && random(4) > 0 ? "qu" : squares[square]);
  const words = new Set(squares.flatMap((_, from) => squares.map((_, to) => spelling(from) + spelling(to))));
  for (let count = 0; count < 150; count++) {
    const path = [random(squares.length)];
    for (let steps = 1 + random(random(2) === 0 ? 6 : 40); steps > 0; steps--) {
      const here = path[path.length - 1];
      const [row, column] = [Math.floor(here / SIZE) + random(3) - 1, (here % SIZE) + random(3) - 1];
      const next = row * SIZE + column;
      const isOnBoard = Math.min(row, column) >= 0 && Math.max(row, column) < SIZE;
      // One walk in five may come back to a square.
      if (isOnBoard && (!path.includes(next) || (count % 5 === 0 && path.length < 7))) path.push(next);
    }
    words.add(path.map(spelling).join(""));
  }
  const board = [0, 1, 2, 3].map((row) => squares.slice(row * SIZE, (row + 1) * SIZE).join(""));
  return { board, words: [...words].sort() };
}
