import { Mishap, type Mistake, type ProbeTools, submission } from "#grader";
import type { Board, Dictionary, TrieView } from "#support";
import { FOR_FEEDBACK, orNothing } from "../shrink.ts";
import { underAny } from "../stand-ins.ts";
import type { Puzzle, Searcher } from "./puzzle.ts";
import { manyBoardsFewWords } from "./random-puzzles.ts";
import { findWords, type Generate, probeGenerator } from "./searchers.ts";

/** No square shows a Z, so a search that follows the board has no business more than one step down this word. */
const OFF_BOARD = { board: ["tead", "oned", "sird", "lapd"], words: ["tea", "zzzzzz"] };
const TOO_DEEP = 3;

function walkingVerdict(searcher: Searcher, depth: unknown): Mistake | undefined {
  if (typeof depth === "number" && depth < TOO_DEEP) return undefined;
  return {
    summary: "The search looks at words that the board cannot start.",
    diagnosis: "It goes through the lexicon word by word. Walk it a letter at a time, as the board is walked.",
    evidence: { tried: searcher.asCode(OFF_BOARD) },
  };
}

function depthInTrie(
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

/** Counting calls cannot expose a search that carries `null` along, so this one is about time as well. */
export function pruningMistake(): Promise<Mistake | undefined> {
  return underAny(findWords.variations(), async (variation) => {
    await findWords.search(manyBoardsFewWords(), variation).catch(async (error) => {
      if (!(error instanceof Mishap) || error.outcome.status !== "timed-out") throw error;
      // A search that hangs on some one board is quick on a plain one. One that never prunes is slow on all.
      const isQuick = await findWords.search(Array(100).fill(OFF_BOARD), variation, FOR_FEEDBACK).catch(orNothing);
      throw isQuick
        ? error
        : error.withDiagnosis("Even a tiny lexicon is slow: paths that no word starts with are not dropped.");
    });
    const call = { file: "src/solver.ts", exportName: "findWords", probe: depthInTrie, input: OFF_BOARD, variation };
    return walkingVerdict(findWords, (await submission().call(call)).value);
  });
}

function depthInDictionary(generate: Generate, { board, words }: Puzzle, { support }: ProbeTools): number {
  const dictionary = support.buildDictionary(words);
  let deepest = 0;
  let node = dictionary?.letter === "z" ? dictionary : (dictionary?.side ?? null);
  for (let depth = 1; node; depth++) {
    const { down } = node;
    const get = (): Dictionary => {
      deepest = Math.max(deepest, depth);
      return down;
    };
    Object.defineProperty(node, "down", { get });
    node = down;
  }
  Array.from(generate(board, dictionary));
  return deepest;
}

export async function walkingMistake(searcher: Searcher): Promise<Mistake | undefined> {
  return walkingVerdict(searcher, await probeGenerator(searcher, depthInDictionary, OFF_BOARD));
}
