import type { Finding } from "../measure/finding.ts";
import { asMistake } from "../run/mistake.ts";
import type { Search } from "./search.ts";
import type { Puzzle } from "./searchers.ts";
import { boardOf, DISTINCT_LETTERS, extensions, type Path, spelling } from "./squares.ts";

/** `basics` means that hardly a word comes out right, so that no other rule can be measured. */
export type SearchRule =
  | "basics"
  | "straight"
  | "diagonals"
  | "edges"
  | "neighbours"
  | "moves"
  | "no-reuse"
  | "comes-back"
  | "repeated-letters"
  | "backtracking"
  | "longer-words"
  | "dead-ends"
  | "whole-words"
  | "once-each"
  | "qu"
  | "plain-q"
  | "short-words"
  | "long-words"
  | "empty"
  | "fresh-calls"
  | "letters"
  | "sides"
  | "given-yes"
  | "given-no";

/** Its example is a run of calls, of which the last goes wrong. */
export interface SearchFinding extends Finding<SearchRule, Puzzle[]> {
  effect: "misses" | "adds" | "both";
}

const QUICK_STEPS = 1_000_000;
const STEPS = { quick: 200_000_000, slow: 4_000_000_000 };
const MAX_TAILS = 10;

export async function isSlow(search: Search): Promise<boolean> {
  const puzzle = { board: boardOf(DISTINCT_LETTERS), words: [DISTINCT_LETTERS.slice(0, 3)] };
  const mistake = await search.solve([puzzle], { steps: QUICK_STEPS }).then(() => undefined, asMistake);
  return mistake?.message.includes("ran out of steps") ?? false;
}

/** Shows a search one word at a time, each on a fresh copy of its code, so that every fault shows by itself. */
export class Observer {
  /** Every call so far, and what it gave. */
  readonly log: { puzzle: Puzzle; given: string[] | null }[] = [];
  /** Shorter paths are lengthened to this, for a search that has a minimum. */
  shortest = 1;
  /** For a search that finds a word only if a longer one starts with it. */
  needsLonger = false;

  /** For a search that gives up at the first square on which no word starts. */
  needsEveryStart = false;

  private constructor(
    readonly search: Search,
    readonly isSlow: boolean,
  ) {}

  static async of(search: Search): Promise<Observer> {
    return new Observer(search, await isSlow(search));
  }

  /** A lexicon of these words alone. */
  puzzle(words: string[], letters: string = DISTINCT_LETTERS): Puzzle {
    const longer = this.needsLonger ? words.map((word) => `${word}x`) : [];
    const starts = this.needsEveryStart
      ? [...new Set(letters)].map((letter) => `${letter === "q" ? "qu" : letter}y`)
      : [];
    return { board: boardOf(letters), words: [...words, ...longer, ...starts] };
  }

  puzzleFor(path: Path, letters: string = DISTINCT_LETTERS): Puzzle {
    return this.puzzle([spelling(extensions(path, this.shortest)[0] ?? path, letters)], letters);
  }

  /** Whether the word of each path is found. */
  async finds(paths: Path[], letters: string = DISTINCT_LETTERS): Promise<boolean[]> {
    const choices = paths.map((path) => {
      const tails = extensions(path, this.shortest);
      return tails
        .filter((_, index) => index % Math.ceil(tails.length / MAX_TAILS) === 0)
        .map((it) => spelling(it, letters));
    });
    const words = [...new Set(choices.flat())];
    // A search that never prunes takes seconds for any lexicon, so there the words of one length share a call.
    const groups = this.isSlow
      ? [...new Set(words.map(({ length }) => length))].map((length) => words.filter((word) => word.length === length))
      : words.map((word) => [word]);
    const given = await this.given(groups.map((group) => this.puzzle(group, letters)));
    const found = new Set(groups.flatMap((group, index) => group.filter((word) => given[index].includes(word))));
    return choices.map((choice) => choice.some((word) => found.has(word)));
  }

  async among(paths: Path[]): Promise<{ found: Path[]; missed: Path[] }> {
    const finds = await this.finds(paths);
    return { found: paths.filter((_, index) => finds[index]), missed: paths.filter((_, index) => !finds[index]) };
  }

  async given(puzzles: Puzzle[], isEachFresh = true): Promise<string[][]> {
    if (puzzles.length === 0) return [];
    const steps = this.isSlow ? STEPS.slow * puzzles.length : STEPS.quick;
    const { replies } = await this.search.solve(puzzles, { isEachFresh, steps });
    if (isEachFresh) for (const [index, puzzle] of puzzles.entries()) this.log.push({ puzzle, given: replies[index] });
    return replies.map((reply) => reply ?? []);
  }
}

export function misses(rules: SearchRule[], says: string, ...example: Puzzle[]): SearchFinding {
  return { rules, says, example, effect: "misses" };
}

export function adds(rules: SearchRule[], says: string, ...example: Puzzle[]): SearchFinding {
  return { rules, says, example, effect: "adds" };
}
