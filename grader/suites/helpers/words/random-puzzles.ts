import { boardOf, extensions, type Puzzle, SIZE, spelling } from "#core";
import { rollBoard } from "#support";
import { type Random, sampleOfLexicon, seeded, shuffled } from "../seeded.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const rolled = (random: Random): readonly string[] => rollBoard(random(2 ** 32));

/** Dice boards with real words, then boards whose made-up words try every step, every letter and many long paths. */
export const randomPuzzles: () => Puzzle[] = seeded("boards", (random) => {
  const words = sampleOfLexicon(1500, 7, random);
  const dice = Array.from({ length: 40 }, () => ({ board: rolled(random), words }));
  const letters = shuffled(ALPHABET, random);
  const madeUp = [letters.slice(0, 16), letters.slice(10), [...shuffled([..."qqquuaabbzzeeeii"], random)]];
  // As many words as the full lexicon has on a very good board.
  const plain = letters.join("").replace("q", "");
  const crowded = {
    board: boardOf(plain),
    words: extensions([], 4)
      .filter((_, index) => index % 2 === 0)
      .map((path) => spelling(path, plain)),
  };
  return [...dice, crowded, ...madeUp.map((squares) => wanderings(squares, random))].map((puzzle) => ({
    ...puzzle,
    isRandom: true,
  }));
});

export const unsortedPuzzles: () => Puzzle[] = seeded("unsorted", (random) =>
  randomPuzzles()
    .slice(-3)
    .map((puzzle) => ({ ...puzzle, words: shuffled(puzzle.words, random), isUnsorted: true })),
);

export const fewWordsManyBoards: () => Puzzle[] = seeded("pruning", (random) => {
  const words = ["at", "eat", "one", "tea", "toe", "unconstitutional"];
  return Array.from({ length: 30 }, () => ({ board: rolled(random), words }));
});

function wanderings(squares: string[], random: Random): Puzzle {
  const spelt = (square: number): string => (squares[square] === "q" && random(4) > 0 ? "qu" : squares[square]);
  const words = new Set(squares.flatMap((_, from) => squares.map((_, to) => spelt(from) + spelt(to))));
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
    words.add(path.map(spelt).join(""));
  }
  return { board: boardOf(squares.join("")), words: [...words].sort() };
}
