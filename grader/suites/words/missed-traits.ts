import { BOGGLE, columnOf, isOnBoard, type Path, PLAIN_Q, type Rules, rowOf, SIZE } from "./oracle.ts";
import { answerTo } from "./puzzle.ts";
import { type Sighting, startsAnother, type Trait } from "./trait.ts";

const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

const DIRECTIONS: [string, number, number][] = [
  ["up", -1, 0],
  ["down", 1, 0],
  ["to the left", 0, -1],
  ["to the right", 0, 1],
  ["up and to the left", -1, -1],
  ["up and to the right", -1, 1],
  ["down and to the left", 1, -1],
  ["down and to the right", 1, 1],
];

const EDGES: [string, (square: number) => boolean][] = [
  ["the first row", (square) => rowOf(square) === 0],
  ["the last row", (square) => rowOf(square) === SIZE - 1],
  ["the first column", (square) => columnOf(square) === 0],
  ["the last column", (square) => columnOf(square) === SIZE - 1],
  ["the first row or column", (square) => Math.min(rowOf(square), columnOf(square)) === 0],
  ["the last row or column", (square) => Math.max(rowOf(square), columnOf(square)) === SIZE - 1],
  ["the top left square", (square) => square === 0],
  ["the bottom right square", (square) => square === SIZE * SIZE - 1],
];

function stepsOf(path: Path): [number, number][] {
  return path.slice(1).map((to, index) => [rowOf(to) - rowOf(path[index]), columnOf(to) - columnOf(path[index])]);
}

function everyPath(says: string, advice: string, has: (path: Path) => boolean): Trait {
  return { says, advice, fits: ({ paths }) => paths.every(has) };
}

function someStep(says: string, is: (down: number, right: number) => boolean): Trait {
  return everyPath(says, "Try all eight neighbours of a square.", (path) => stepsOf(path).some((step) => is(...step)));
}

/** `found` are the words that were rightly found, which set the limits on length. */
export function missedTraits(rules: Rules, found: Sighting[]): Trait[] {
  const lengths = found.map(({ word }) => word.length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const others = ({ puzzle }: Sighting): string[] => answerTo(puzzle, rules);
  const hasQu = ({ word }: Sighting): boolean => word.includes("qu");
  const qTraits: Trait[] =
    rules === BOGGLE
      ? [
          {
            says: "needs the U of a Q square",
            advice: "Q was read without its U.",
            fits: (it) => hasQu(it) && !isOnBoard(it.puzzle.board, it.word, PLAIN_Q),
          },
          {
            says: "has QU in it",
            advice: "A Q square adds two letters to the word and takes two steps in the trie.",
            fits: hasQu,
          },
          {
            says: "has a QU after its first square",
            advice: "Q spells QU wherever it comes.",
            fits: ({ word }) => word.lastIndexOf("qu") > 0,
          },
          { says: "has a second QU", advice: "Every Q square spells QU.", fits: ({ word }) => /qu.*qu/.test(word) },
        ]
      : [
          {
            says: "has a plain Q in it",
            advice: "In Part 3, q is only q.",
            fits: (it) => !isOnBoard(it.puzzle.board, it.word, { ...rules, spells: BOGGLE.spells }),
          },
        ];
  return [
    {
      says: "is shorter than any that is found",
      advice: "There is no minimum length: the lexicon decides.",
      fits: ({ word }) => word.length < shortest,
    },
    {
      says: "is longer than any that is found",
      advice: "There is no limit on length.",
      fits: ({ word }) => word.length > longest,
    },
    everyPath(
      "takes all sixteen squares",
      "A path may be as long as the board allows.",
      (path) => path.length >= SQUARES.length,
    ),
    ...qTraits,
    everyPath(
      "comes back to a square",
      "With reuse, a path may return to any square that it has left.",
      (path) => new Set(path).size < path.length,
    ),
    everyPath("goes straight back to the square that it just left", "With reuse, that is allowed.", (path) =>
      path.some((square, index) => square === path[index + 2]),
    ),
    someStep("needs a diagonal step", (down, right) => down !== 0 && right !== 0),
    someStep("needs a step along a row or column", (down, right) => down === 0 || right === 0),
    someStep("needs a step along the diagonal from top left to bottom right", (down, right) => down === right),
    someStep("needs a step along the diagonal from top right to bottom left", (down, right) => down === -right),
    ...DIRECTIONS.map(([name, ...step]) =>
      someStep(`needs a step ${name}`, (down, right) => down === step[0] && right === step[1]),
    ),
    someStep("needs a step to the row above", (down) => down < 0),
    someStep("needs a step to the row below", (down) => down > 0),
    someStep("needs a step to the column on the left", (_, right) => right < 0),
    someStep("needs a step to the column on the right", (_, right) => right > 0),
    ...EDGES.flatMap(([name, isOn]) => [
      everyPath(`starts on ${name}`, "Start a search from every square.", (path) => isOn(path[0])),
      everyPath(`steps onto ${name}`, "Check the test for the board's edges.", (path) => path.slice(1).some(isOn)),
      everyPath(`touches ${name}`, "Check the bounds of the rows and columns.", (path) => path.some(isOn)),
    ]),
    everyPath("starts outside the first row", "Start a search from every square.", (path) => rowOf(path[0]) > 0),
    everyPath("starts outside the top left square", "Start a search from every square.", (path) => path[0] > 0),
    everyPath(
      "ends on a square with no unused neighbour",
      "A word is recorded one step late: test for it right after taking the square's letter.",
      (path) => SQUARES.every((next) => path.includes(next) || !BOGGLE.areJoined(path[path.length - 1], next)),
    ),
    {
      says: "begins with a shorter word",
      advice: "The search stops at a word; it should record it and go on.",
      fits: (it) => others(it).some((other) => other !== it.word && it.word.startsWith(other)),
    },
    {
      says: "is the start of a longer word",
      advice: "A node can end a word and still have children.",
      fits: ({ puzzle, word }) => startsAnother(puzzle, word),
    },
    {
      says: "is the start of no longer word",
      advice: "The search gives up at the end of a branch before it records the word there.",
      fits: ({ puzzle, word }) => !startsAnother(puzzle, word),
    },
    {
      says: "has one letter on two squares",
      advice: "Mark squares as used, not letters.",
      fits: ({ puzzle, paths }) =>
        paths.every((path) => new Set(path.map((square) => puzzle.board.join("")[square])).size < path.length),
    },
    ...["a", "z"].map((letter) => ({
      says: `has the letter ${letter}`,
      advice: "Letters run from a = 0 to z = 25.",
      fits: ({ word }: Sighting) => word.includes(letter),
    })),
  ];
}
