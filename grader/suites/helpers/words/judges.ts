// A judge looks for one kind of wrong word only, so that a check is not lost for a mistake that another is about.
import type { Puzzle } from "#core";

export interface WrongWord {
  kind: "missed" | "extra" | "repeated" | "not-iterable";
  word: string;
}

export type Judge = (found: string[], answer: string[], puzzle: Puzzle) => WrongWord | undefined;

type Filter = (word: string) => boolean;

function shortest(kind: WrongWord["kind"], words: string[]): WrongWord | undefined {
  const [word] = words.toSorted((a, b) => a.length - b.length);
  return word === undefined ? undefined : { kind, word };
}

function without(words: readonly string[], others: readonly string[]): string[] {
  const set = new Set(others);
  return words.filter((word) => !set.has(word));
}

export function all(...judges: Judge[]): Judge {
  return (...seen) => judges.map((judge) => judge(...seen)).find(Boolean);
}

/** Joined to each judge of what must not be found, so that finding nothing earns nothing. */
const findsSome: Judge = (found, answer) =>
  answer.some((word) => found.includes(word)) ? undefined : shortest("missed", answer);

export function missesNone(isJudged: Filter = () => true): Judge {
  return (found, answer) => shortest("missed", without(answer, found).filter(isJudged));
}

/** No word of the lexicon that is not on the board. */
export function addsNone(isJudged: Filter = () => true): Judge {
  const isListed = (word: string, { words }: Puzzle): boolean => isJudged(word) && words.includes(word);
  return all(
    (found, answer, puzzle) =>
      shortest(
        "extra",
        without(found, answer).filter((word) => isListed(word, puzzle)),
      ),
    findsSome,
  );
}

export const onlyLexiconWords: Judge = all(
  (found, _, { words }) => shortest("extra", without(found, words)),
  findsSome,
);

const noRepeats: Judge = (found) =>
  new Set(found).size === found.length
    ? undefined
    : shortest(
        "repeated",
        found.filter((word, index) => found.indexOf(word) !== index),
      );

export const onceEach: Judge = all(noRepeats, findsSome);

export const sameWords: Judge = all(missesNone(), (found, answer) => shortest("extra", without(found, answer)));

export const sameWordsOnce: Judge = all(sameWords, noRepeats);

/** Some word that is there, and none with a letter that the board lacks: the least that shows a real search. */
export const reallySearches: Judge = (found, answer, puzzle) =>
  addsNone((word) => [...word].some((letter) => !puzzle.board.join("").includes(letter)))(found, answer, puzzle);
