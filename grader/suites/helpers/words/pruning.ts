import { asMistake, Mistake, notPruning, puzzleAsCode, type Searcher } from "#core";
import { fewWordsManyBoards } from "./random-puzzles.ts";
import { searchOf } from "./search-of.ts";

/** No square shows a Z, so a search that follows the board has no business more than one step down this word. */
const OFF_BOARD = { board: ["tead", "oned", "sird", "lapd"], words: ["tea", "zzzzzz"] };
const TOO_DEEP = 3;
/** A search that prunes takes some hundreds of steps on each of these boards, and one that does not, millions. */
const STEPS_A_BOARD = 100_000;

export async function expectWalksWithBoard(searcher: Searcher): Promise<void> {
  const { reached } = await (await searchOf(searcher)).watch(OFF_BOARD);
  if (!reached.includes("z".repeat(TOO_DEEP))) return;
  throw new Mistake({
    summary: "The search looks at words that the board cannot start.",
    diagnosis: "It goes through the lexicon word by word. Walk it a letter at a time, as the board is walked.",
    evidence: { tried: puzzleAsCode(searcher, OFF_BOARD) },
  });
}

/** Counting calls of `getChild` cannot expose a search that carries `null` along. Counting steps does. */
export async function expectPrunes(searcher: Searcher): Promise<void> {
  const puzzles = fewWordsManyBoards();
  const search = await searchOf(searcher);
  await search.solve(puzzles, { steps: STEPS_A_BOARD * puzzles.length }).catch((error) => {
    const mistake = asMistake(error).with({ evidence: { tried: puzzleAsCode(searcher, puzzles[0]) } });
    if (!mistake.message.includes("ran out of steps")) throw mistake;
    const { says, location } = notPruning(search);
    throw new Mistake({ ...mistake.outcome, summary: "The search is far too slow.", diagnosis: says, location });
  });
}
