import type { Mishap, Variation } from "#grader";
import { FOR_FEEDBACK, isThrow, shrink } from "../shrink.ts";
import type { Flaw, Judge } from "./judges.ts";
import { SIZE } from "./oracle.ts";
import { answerTo, type Puzzle, type Searcher } from "./puzzle.ts";

export interface Trial {
  searcher: Searcher;
  variation: Variation;
  judge: Judge;
}

/** The calls up to the one that went wrong, and how it did. */
export type Failure = { puzzles: Puzzle[]; seconds: number } & ({ flaw: Flaw; found: string[] } | { crash: Mishap });

export async function firstFailure(
  { searcher, variation, judge }: Trial,
  puzzles: Puzzle[],
  isForFeedback?: boolean,
): Promise<Failure | undefined> {
  try {
    const { replies, seconds } = await searcher.search(puzzles, variation, isForFeedback);
    for (const [index, found] of replies.entries()) {
      const puzzle = puzzles[index];
      const flaw = found
        ? judge(found, answerTo(puzzle, searcher.rules), puzzle)
        : ({ kind: "not-iterable", word: "" } as const);
      if (flaw) return { puzzles: puzzles.slice(0, index + 1), seconds, flaw, found: found ?? [] };
    }
    return undefined;
  } catch (error) {
    if (isThrow(error)) return { puzzles, seconds: 0, crash: error };
    throw error;
  }
}

/** Fewer calls, then fewer words, then on a random board fewer letters, for as long as the same thing goes wrong. */
export async function smallestFailure(trial: Trial, original: Failure): Promise<Failure> {
  const signature = (failure: Failure): string =>
    JSON.stringify("flaw" in failure ? failure.flaw : failure.crash.outcome.location);
  let smallest = original;
  const reduce = async <T>(items: readonly T[], build: (kept: T[]) => Puzzle[], guess?: T[]): Promise<void> => {
    const stillFails = async (kept: T[]): Promise<boolean> => {
      const failure = await firstFailure(trial, build(kept), FOR_FEEDBACK);
      if (!failure || signature(failure) !== signature(original)) return false;
      smallest = failure;
      return true;
    };
    await shrink(items, stillFails, guess);
  };

  await reduce(original.puzzles, (kept) => kept, original.puzzles.slice(-1));

  const calls = smallest.puzzles;
  const words = [...new Set([...new Set(calls.map((puzzle) => puzzle.words))].flat())];
  const suspect = "flaw" in original ? original.flaw.word : "q";
  const relevant = new Set(calls.flatMap((puzzle) => answerTo(puzzle, trial.searcher.rules)));
  await reduce(
    words,
    (kept) => withOnly(new Set(kept), calls),
    words.filter((word) => relevant.has(word) || word.startsWith(suspect)),
  );

  const [puzzle, ...later] = smallest.puzzles;
  if (puzzle.isRandom && later.length === 0) {
    await reduce([...Array(SIZE * SIZE).keys()], (kept) => [withSquares(kept, puzzle)]);
  }
  return smallest;
}

function withOnly(kept: Set<string>, puzzles: Puzzle[]): Puzzle[] {
  const lexicons = new Map(
    [...new Set(puzzles.map(({ words }) => words))].map((words) => [words, words.filter((word) => kept.has(word))]),
  );
  return puzzles.map((puzzle) => ({ ...puzzle, words: lexicons.get(puzzle.words) ?? [] }));
}

/** The other squares show a letter that no word has. */
function withSquares(kept: number[], puzzle: Puzzle): Puzzle {
  const blank = [..."xzjkvw"].find((letter) => !puzzle.words.join("").includes(letter)) ?? "x";
  const board = puzzle.board.map((letters, row) =>
    letters.replace(/./g, (letter, column) => (kept.includes(row * SIZE + column) ? letter : blank)),
  );
  return { ...puzzle, board };
}
