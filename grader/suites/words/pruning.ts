import { Mishap, type Mistake, type ProbeTools, submission } from "#grader";
import type { Board, TrieView } from "#support";
import { underAny } from "../stand-ins.ts";
import { manyBoardsFewWords } from "./random-puzzles.ts";
import { findWords } from "./searchers.ts";

/** No square shows a Z, so a search that follows the board has no business more than one step down this word. */
export const OFF_BOARD = { board: ["tead", "oned", "sird", "lapd"], words: ["tea", "zzzzzz"] };
export const TOO_DEEP = 3;

export const READS_THE_LEXICON: Mistake = {
  summary: "The search looks at words that the board cannot start.",
  diagnosis: "It goes through the lexicon word by word. Walk it a letter at a time, as the board is walked.",
};

function depthReached(
  search: (board: Board, lexicon: TrieView) => Iterable<string>,
  { board, words }: typeof OFF_BOARD,
  { support }: ProbeTools,
): number {
  const trie = new support.ProvidedTrie();
  trie.addAll(words);
  let deepest = 0;
  const watched = (node: TrieView | null, zs: number): TrieView | null => {
    if (node) deepest = Math.max(deepest, zs);
    return (
      node && {
        containsEmptyString: () => node.containsEmptyString(),
        isEmpty: () => node.isEmpty(),
        getChild: (n) => watched(node.getChild(n), n === 25 ? zs + 1 : 0),
      }
    );
  };
  Array.from(search(board, watched(trie, 0) as TrieView));
  return deepest;
}

/** Counting calls cannot expose a search that carries `null` along, so this one is about time. */
export function pruningMistake(): Promise<Mistake | undefined> {
  return underAny(findWords.variations(), async (variation) => {
    await findWords.search(manyBoardsFewWords(), variation).catch((error) => {
      if (!(error instanceof Mishap) || error.outcome.status !== "timed-out") throw error;
      const diagnosis =
        "One board is solved, but hundreds with a six-word lexicon are not: paths that no word starts with are not dropped.";
      throw new Mishap({ ...error.outcome, diagnosis });
    });
    const { value } = await submission().call({
      file: "src/solver.ts",
      exportName: "findWords",
      probe: depthReached,
      input: OFF_BOARD,
      variation,
    });
    return typeof value === "number" && value < TOO_DEEP
      ? undefined
      : { ...READS_THE_LEXICON, evidence: { tried: findWords.asCode(OFF_BOARD) } };
  });
}
