// A judge looks for one kind of flaw only, so that a check is not lost for a mistake that another check is about.
import type { Puzzle } from "./puzzle.ts";

export interface Flaw {
  kind: "missed" | "extra" | "repeated" | "not-iterable";
  word: string;
}

export type Judge = (found: string[], answer: string[], puzzle: Puzzle) => Flaw | undefined;

function first(kind: Flaw["kind"], words: string[]): Flaw | undefined {
  const [word] = words.toSorted((a, b) => a.length - b.length);
  return word === undefined ? undefined : { kind, word };
}

const anyWord = (): boolean => true;

export function all(...judges: Judge[]): Judge {
  return (...seen) => judges.map((judge) => judge(...seen)).find(Boolean);
}

/** Joined to each judge of what must not be found, so that finding nothing earns nothing. */
const findsSome: Judge = (found, answer) =>
  answer.some((word) => found.includes(word)) ? undefined : first("missed", answer);

export function missesNone(isJudged: (word: string) => boolean = anyWord): Judge {
  return (found, answer) =>
    first(
      "missed",
      answer.filter((word) => isJudged(word) && !found.includes(word)),
    );
}

/** No word of the lexicon that is not on the board. */
export function addsNone(isJudged: (word: string) => boolean = anyWord): Judge {
  return all(
    (found, answer, { words }) =>
      first(
        "extra",
        found.filter((word) => !answer.includes(word) && isJudged(word) && words.includes(word)),
      ),
    findsSome,
  );
}

export const onlyLexiconWords: Judge = all(
  (found, _, { words }) =>
    first(
      "extra",
      found.filter((word) => !words.includes(word)),
    ),
  findsSome,
);

export const onceEach: Judge = all(
  (found) =>
    first(
      "repeated",
      found.filter((word, index) => found.indexOf(word) !== index),
    ),
  findsSome,
);

export const sameWords: Judge = all(missesNone(), (found, answer) =>
  first(
    "extra",
    found.filter((word) => !answer.includes(word)),
  ),
);

/** Some word that is there, and none with a letter that the board lacks: the least that shows a real search. */
export const reallySearches: Judge = (found, answer, puzzle) =>
  addsNone((word) => [...word].some((letter) => !puzzle.board.join("").includes(letter)))(found, answer, puzzle);
