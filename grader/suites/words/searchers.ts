import { type ProbeTools, submission, type Variation } from "#grader";
import type { Board, Dictionary } from "#support";
import { trieVariations } from "../stand-ins.ts";
import { BOGGLE, PLAIN_Q, type Rules, WITH_REUSE } from "./oracle.ts";
import { listed, type Puzzle, type Reply, type Searcher } from "./puzzle.ts";

type Search = (board: Board, lexicon: unknown, word?: string) => Iterable<unknown>;

interface Batch {
  isPart3: boolean;
  lexicons: (readonly string[])[];
  puzzles: { board: Board; lexicon: number; word?: string }[];
}

function solveAll(search: Search, { isPart3, lexicons, puzzles }: Batch, { support }: ProbeTools): Reply[] {
  const built = lexicons.map((words) => {
    if (isPart3) return support.buildDictionary(words);
    const trie = new support.ProvidedTrie();
    trie.addAll(words);
    return trie;
  });
  // Far more than any right answer, and little enough to send back.
  let room = 100_000;
  return puzzles.map(({ board, lexicon, word }) => {
    const result = word === undefined ? search(board, built[lexicon]) : search(board, built[lexicon], word);
    if (typeof result !== "object" || typeof result?.[Symbol.iterator] !== "function") return null;
    const found: string[] = [];
    for (const item of result) {
      if (isPart3 && found.includes(item as string)) continue;
      if (found.length > 20_000 || room-- <= 0) return null;
      found.push(typeof item === "string" ? item.slice(0, 40) : `(${typeof item})`);
    }
    return found;
  });
}

/** `buildDictionary` puts each new letter at the front of its sides, so backwards gives alphabetical sides. */
export function inBuildOrder({ words, isUnsorted }: Puzzle): readonly string[] {
  return isUnsorted ? words : words.toSorted().reverse();
}

async function search(
  file: string,
  exportName: string,
  puzzles: Puzzle[],
  variation: Variation,
  isForFeedback?: boolean,
): ReturnType<Searcher["search"]> {
  const isPart3 = exportName !== "findWords";
  const firstWith = [...new Map(puzzles.map((puzzle) => [puzzle.words, puzzle])).values()];
  const input: Batch = {
    isPart3,
    lexicons: firstWith.map((puzzle) => (isPart3 ? inBuildOrder(puzzle) : puzzle.words)),
    puzzles: puzzles.map(({ board, words, word }) => ({
      board,
      word,
      lexicon: firstWith.findIndex((it) => it.words === words),
    })),
  };
  const { value, seconds } = await submission().call({
    file,
    exportName,
    probe: solveAll,
    input,
    variation,
    isForFeedback,
  });
  const replyAt = (index: number): Reply => {
    const reply: unknown = Array.isArray(value) ? value[index] : null;
    return Array.isArray(reply) && reply.every((word) => typeof word === "string") ? reply : null;
  };
  return { replies: puzzles.map((_, index) => replyAt(index)), seconds };
}

export const findWords: Searcher = {
  name: "findWords",
  rules: BOGGLE,
  isOnceEach: true,
  variations: () => trieVariations("src/solver.ts"),
  search: (...rest) => search("src/solver.ts", "findWords", ...rest),
  asCode: ({ board, words }) => [
    `lexicon = new ProvidedTrie(); lexicon.addAll(${listed(words, 20)});`,
    `findWords(${listed(board)}, lexicon);`,
  ],
};

const PART_3_FILE = "src/backtracking.ts";

export type Generate = (board: Board, dictionary: Dictionary, word?: string) => Iterable<string>;

/** For a check that needs more of a Part 3 generator than its words. */
export async function probeGenerator<Input>(
  { name }: Searcher,
  probe: (generate: Generate, input: Input, tools: ProbeTools) => unknown,
  input: Input,
): Promise<unknown> {
  return (await submission().call({ file: PART_3_FILE, exportName: name, probe, input })).value;
}

function generator(name: string, rules: Rules): Searcher {
  return {
    name,
    rules,
    isOnceEach: false,
    variations: () => [{}],
    search: (...rest) => search(PART_3_FILE, name, ...rest),
    asCode: (puzzle) => [
      `dictionary = buildDictionary(${listed(inBuildOrder(puzzle), 20)});`,
      `[...${name}(${listed(puzzle.board)}, dictionary${puzzle.word === undefined ? "" : `, "${puzzle.word}"`})];`,
    ],
  };
}

export const boggleWordsWithReuse: Searcher = generator("boggleWordsWithReuse", WITH_REUSE);
export const boggleWords: Searcher = generator("boggleWords", PLAIN_Q);
