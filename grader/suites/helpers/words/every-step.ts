import { ALL_PAIRS, boardOf, DISTINCT_LETTERS, extensions, type Puzzle, type Search, spelling } from "#core";
import { oncePerSubmission } from "../once.ts";
import { wrongRunOf } from "../trial.ts";
import { sameWords } from "./judges.ts";
import { searchTrial } from "./search-trial.ts";

/** Every word of up to three squares, and every step that is not allowed. */
export const EVERY_STEP: Puzzle = {
  board: boardOf(DISTINCT_LETTERS),
  words: [
    ...extensions([], 1),
    ...ALL_PAIRS,
    ...extensions([], 3),
    ...extensions([], 2).map(([a, b]) => [a, b, a]),
  ].map((path) => spelling(path)),
};

export const failsEveryStep = oncePerSubmission(
  async (search: Search) => (await wrongRunOf(searchTrial(search, sameWords), [EVERY_STEP])) !== undefined,
);
