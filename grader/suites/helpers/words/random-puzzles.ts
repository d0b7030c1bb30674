import { boardOf, extensions, findWords, type Puzzle, SIZE, spelling } from "#core";
import { rollBoard } from "#support";
import { type Random, sampleOfLexicon, seeded, shortWordsMadeOf, shuffled } from "../seeded.ts";
import { wordsOnBoard } from "./oracle.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** A word that a plain object or an array has as a key. */
const PROPERTY_NAMES = { board: ["cons", "curt", "torb", "amdf"], words: ["constructor", "at", "cot"] };

const rolled = (random: Random): readonly string[] => rollBoard(random(2 ** 32));

/** Dice boards with real words, then boards whose made-up words try every step, every letter and many long paths. */
export const randomPuzzles: () => Puzzle[] = seeded("boards", (random) => {
  const words = sampleOfLexicon(1500, 7, random);
  const dice = Array.from({ length: 30 }, () => ({ board: rolled(random), words }));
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
  const all = [...dice, crowded, ...madeUp.map((squares) => wanderings(squares, random))];
  return [PROPERTY_NAMES, ...all.map((puzzle) => ({ ...puzzle, isRandom: true }))];
});

export const unsortedPuzzles: () => Puzzle[] = seeded("unsorted", (random) =>
  randomPuzzles()
    .slice(-3)
    .map((puzzle) => ({ ...puzzle, words: shuffled(puzzle.words, random), isUnsorted: true })),
);

/** With fewer words than this, a board is rolled again, so that no one word weighs much. */
const FEWEST_REAL_WORDS = 60;

/**
 * Two dice boards with no Q, which has checks of its own. The lexicon of each is a third of the real words that are made
 * of its letters, so most are not on the board. Leaving out all other words changes no right answer.
 */
export const realPuzzles: () => Puzzle[] = seeded("real", (random) => {
  const puzzles: Puzzle[] = [];
  while (puzzles.length < 2) {
    const board = rolled(random);
    const letters = [...new Set(board.join(""))].join("");
    if (letters.includes("q") || letters.length > 13 || !/e.*[aio]|[aio].*e/.test(letters)) continue;
    const words = shortWordsMadeOf(letters).filter(() => random(3) === 0);
    if (wordsOnBoard(board, words, findWords).length >= FEWEST_REAL_WORDS) puzzles.push({ board, words });
  }
  // In Part 3, the sides of the second dictionary are in no order.
  return [puzzles[0], { ...puzzles[1], words: shuffled(puzzles[1].words, random), isUnsorted: true }];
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
