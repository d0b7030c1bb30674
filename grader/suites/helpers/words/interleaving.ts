import {
  inBuildOrder,
  Mistake,
  type ProbeTools,
  type Puzzle,
  puzzleAsCode,
  type Searcher,
  type SearchFunction,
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
    a.every((it) => b.includes(it)) && b.every((it) => a.includes(it));
  return running("", () => {
    const alone = rest(start());
    const paused = start();
    const first = paused.next().value;
    const meanwhile = rest(start());
    return alone.length === 0 ? null : sameSet(alone, meanwhile) && sameSet(alone, [first, ...rest(paused)]);
  });
}

export async function expectUndisturbed(searcher: Searcher, puzzle: Puzzle): Promise<void> {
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
