import type { Mistake, ProbeTools } from "#grader";
import type { Puzzle, Searcher } from "./puzzle.ts";
import { type Generate, inBuildOrder, probeGenerator } from "./searchers.ts";

/** Whether a search gives the same words alone as it does while another is paused half way. */
function isUndisturbed(generate: Generate, { board, words }: Puzzle, { support }: ProbeTools): boolean | null {
  const start = (): Iterator<string> => generate(board, support.buildDictionary(words))[Symbol.iterator]();
  const rest = (iterator: Iterator<string>): string[] => Array.from({ [Symbol.iterator]: () => iterator });
  const sameSet = (a: string[], b: string[]): boolean =>
    a.every((it) => b.includes(it)) && b.every((it) => a.includes(it));
  const alone = rest(start());
  const paused = start();
  const first = paused.next().value;
  const meanwhile = rest(start());
  return alone.length === 0 ? null : sameSet(alone, meanwhile) && sameSet(alone, [first, ...rest(paused)]);
}

export async function interleavingMistake(searcher: Searcher, puzzle: Puzzle): Promise<Mistake | undefined> {
  const value = await probeGenerator(searcher, isUndisturbed, { ...puzzle, words: inBuildOrder(puzzle) });
  if (value === true) return undefined;
  if (value !== false) return { summary: `${searcher.name} finds no word here, so it cannot be paused.` };
  return {
    summary: `${searcher.name} gives other words while a second search is paused.`,
    diagnosis: "Searches share their marks or results: something is kept between calls.",
    evidence: {
      tried: [...searcher.asCode(puzzle), "// again, after taking just one word from another such generator"],
    },
  };
}
