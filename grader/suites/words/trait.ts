import type { Path, Rules } from "./oracle.ts";
import type { Puzzle } from "./puzzle.ts";

export interface Sighting {
  puzzle: Puzzle;
  word: string;
  /** Its paths under the right rules. */
  paths: Path[];
}

/** What wrongly treated words may have in common. Of two that fit equally the earlier wins, so narrow ones go first. */
export interface Trait {
  /** Follows "Every missed word" or "Every extra word". */
  says: string;
  advice: string;
  fits(sighting: Sighting): boolean;
  /** The wrong rules under which an extra word has a path to draw. */
  rules?: Rules;
}

const prefixSets = new WeakMap<readonly string[], Set<string>>();

export function startsAnother({ words }: Puzzle, start: string): boolean {
  const prefixes =
    prefixSets.get(words) ?? new Set(words.flatMap((word) => [...word].map((_, length) => word.slice(0, length))));
  prefixSets.set(words, prefixes);
  return prefixes.has(start);
}

const wordSets = new WeakMap<readonly string[], Set<string>>();

export function isInLexicon({ puzzle: { words }, word }: Sighting): boolean {
  const set = wordSets.get(words) ?? new Set(words);
  wordSets.set(words, set);
  return set.has(word);
}
