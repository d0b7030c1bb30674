import { BOGGLE, columnOf, isOnBoard, type Rules, rowOf, SIZE } from "./oracle.ts";
import { answerTo } from "./puzzle.ts";
import { isInLexicon, type Sighting, startsAnother, type Trait } from "./trait.ts";

export function extraTraits(right: Rules): Trait[] {
  const under = (says: string, advice: string, change: Partial<Rules>): Trait => {
    const rules = { ...right, ...change };
    return { says, advice, rules, fits: (it) => isInLexicon(it) && isOnBoard(it.puzzle.board, it.word, rules) };
  };
  const isAnswer = ({ puzzle }: Sighting, word: string): boolean => answerTo(puzzle, right).includes(word);
  const isNearRound = (a: number, b: number): boolean => (a - b + SIZE) % SIZE !== 2;
  const joinedOrSame = (from: number, to: number): boolean => from === to || right.areJoined(from, to);
  const eitherQ = { spells: (letter: string): string[] => (letter === "q" ? ["q", "qu"] : [letter]) };
  return [
    { says: "is the empty string", advice: "A word takes at least one square.", fits: ({ word }) => word === "" },
    {
      says: "is a right word in capitals",
      advice: "Give words as the lexicon has them.",
      fits: (it) => isAnswer(it, it.word.toLowerCase()),
    },
    {
      says: "is a right word without the U of its QU",
      advice: "A Q square adds both letters to the word.",
      fits: (it) => isAnswer(it, it.word.replaceAll("q", "qu")),
    },
    {
      says: "is only the start of a word",
      advice: "A prefix is taken for a word: ask the node whether a word ends there.",
      rules: right,
      fits: (it) => !isInLexicon(it) && startsAnother(it.puzzle, it.word) && it.paths.length > 0,
    },
    {
      says: "is a right word less its last letter",
      advice: "Add the square's letter before recording the word.",
      fits: (it) => answerTo(it.puzzle, right).some((word) => word.replace(/qu$|.$/, "") === it.word),
    },
    {
      says: "is a right word backwards",
      advice: "Add each letter to the end of the word.",
      fits: (it) => isAnswer(it, [...it.word].reverse().join("").replaceAll("uq", "qu")),
    },
    right === BOGGLE
      ? under("takes a Q square for a plain Q", "Q was read without its U.", eitherQ)
      : under("takes a Q square for QU", "In Part 3, q is only q.", eitherQ),
    under("uses its first square twice", "Mark the first square as used, too.", {
      mayEnter: (square, path) => right.mayEnter(square, path.slice(1)),
    }),
    under("uses a square twice", "Mark each square while the path is on it.", { mayEnter: () => true }),
    under("stays on a square for a double letter", "Every step must move.", {
      mayEnter: (square, path) => square === path.at(-1) || right.mayEnter(square, path),
      areJoined: joinedOrSame,
    }),
    under("uses a square twice, at times without moving", "Mark each square while the path is on it.", {
      mayEnter: () => true,
      areJoined: joinedOrSame,
    }),
    under("wraps round an edge of the board", "The board does not wrap: check row and column separately.", {
      areJoined: (from, to) =>
        from !== to &&
        ((isNearRound(rowOf(from), rowOf(to)) && isNearRound(columnOf(from), columnOf(to))) ||
          [1, 3, 4, 5].includes(Math.abs(from - to))),
    }),
    under("jumps between squares that are not neighbours", "A step goes to one of the eight squares around.", {
      areJoined: (from, to) => from !== to,
    }),
  ];
}
