// What a course's public tests get from "#grader" while the kit is built. In the kit, kit/public-tests.ts has these names.
import { keyOf, type Puzzle, type Searcher, type StoredAnswers } from "#core";
import * as api from "./index.ts";

const { ask, askWith, below, onOther, put, findWords, boggleWords, boggleWordsWithReuse } = api;
const { expectLikeASet, expectLikeSolution, expectSameResults } = api;

/** The kit has no solver to ask, so the right words for each puzzle are put in `answers`. */
export function publicApi(answers: StoredAnswers): object {
  const shared = {
    ...{ ask, askWith, below, onOther, put, findWords, boggleWords, boggleWordsWithReuse },
    ...{ expectLikeASet, expectLikeSolution, expectSameResults },
    async expectSolved(searcher: Searcher, puzzles: Puzzle | Puzzle[]): Promise<void> {
      await api.expectSolved(searcher, puzzles);
      for (const puzzle of [puzzles].flat())
        answers[keyOf({ searcher: searcher.name, puzzle })] = api.rightWords(puzzle, searcher);
    },
  };
  const unavailable = Object.keys(api).filter((name) => !(name in shared));
  const refusal = (name: string) => (): never => {
    throw new Error(`${name} is only for hidden checks. A public test can use ${Object.keys(shared).join(", ")}.`);
  };
  return { ...Object.fromEntries(unavailable.map((name) => [name, refusal(name)])), ...shared };
}
