import {
  boardOf,
  DISTINCT_LETTERS,
  extensions,
  inBuildOrder,
  Mistake,
  type ProbeTools,
  type Puzzle,
  puzzleAsCode,
  type Searcher,
  type SearchFunction,
  spelling,
} from "#core";
import { searchOf } from "./search-of.ts";

/** Whether a search gives the same words alone as it does while another is paused half way. */
function isUndisturbed(
  generate: SearchFunction,
  { board, words }: Puzzle,
  { support, running }: ProbeTools,
): boolean | null {
  const start = (): Iterator<unknown> => generate(board, support.buildDictionary(words))[Symbol.iterator]();
  const rest = (iterator: Iterator<unknown>): unknown[] => Array.from({ [Symbol.iterator]: () => iterator });
  const sameSet = (a: unknown[], b: unknown[]): boolean =>
    String([...new Set(a)].sort()) === String([...new Set(b)].sort());
  return running("", () => {
    const alone = rest(start());
    const paused = start();
    const first = paused.next().value;
    const meanwhile = rest(start());
    return alone.length === 0 ? null : sameSet(alone, meanwhile) && sameSet(alone, [first, ...rest(paused)]);
  });
}

/** So many words that a search finds some, whatever other rule it breaks; and some that only lost marks would let in. */
const puzzle: Puzzle = {
  board: boardOf(DISTINCT_LETTERS),
  words: extensions([], 3).flatMap((path) => [spelling(path), spelling([...path, path[1]])]),
};

export async function expectUndisturbed(searcher: Searcher): Promise<void> {
  const { value } = await (await searchOf(searcher)).call(isUndisturbed, { ...puzzle, words: inBuildOrder(puzzle) });
  if (value === true) return;
  if (value !== false) throw new Mistake({ summary: `${searcher.name} finds no word here, so it cannot be paused.` });
  throw new Mistake({
    summary: `${searcher.name} gives other words while a second search is paused.`,
    diagnosis: "Searches share their marks or results: something is kept between calls.",
    evidence: {
      tried: [...puzzleAsCode(searcher, puzzle), "// again, after taking just one word from another such generator"],
    },
  });
}
