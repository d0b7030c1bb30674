import { Mishap, type Mistake, type ProbeTools, submission } from "#grader";
import type { Board, Dictionary } from "#support";
import { OFF_BOARD, READS_THE_LEXICON, TOO_DEEP } from "./pruning.ts";
import type { Puzzle, Searcher } from "./puzzle.ts";
import { inBuildOrder } from "./searchers.ts";

type Generate = (board: Board, dictionary: Dictionary, word?: string) => Iterable<string>;

const FILE = "src/backtracking.ts";

/** Takes one word at a time, and gives up on a generator that has read the dictionary too often by then. */
function firstWords(generate: Generate, puzzles: Puzzle[], { support }: ProbeTools): unknown[] {
  return puzzles.map(({ board, words, word }) => {
    let readsLeft = 50_000;
    const counted = (node: Dictionary): Dictionary => {
      if (!node) return null;
      const [down, side] = [counted(node.down), counted(node.side)];
      return {
        letter: node.letter,
        isWord: node.isWord,
        side,
        get down(): Dictionary {
          if (--readsLeft < 0) throw new Error("too eager");
          return down;
        },
      };
    };
    try {
      for (const first of generate(board, counted(support.buildDictionary(words)), word))
        return readsLeft < 0 ? false : first;
    } catch (error) {
      if (readsLeft >= 0) throw error;
    }
    return readsLeft < 0 ? false : null;
  });
}

/** Every path of a board of A's is a word here, so a search has a first word at once and a last one never. */
export async function lazinessMistake(searcher: Searcher, longest: number): Promise<Mistake | undefined> {
  const words = Array.from({ length: longest }, (_, index) => "a".repeat(index + 1));
  const board = ["aaaa", "aaaa", "aaaa", "aaaa"];
  const puzzles = [
    { board, words },
    { board, words, word: "a".repeat(6) },
  ];
  const diagnosis = "It collects words before it yields any. Yield each one as it is found.";
  const { value } = await submission()
    .call({ file: FILE, exportName: searcher.name, probe: firstWords, input: puzzles })
    .catch((error) => {
      const isSlow = error instanceof Mishap && error.outcome.status === "timed-out";
      throw isSlow
        ? new Mishap({
            ...error.outcome,
            diagnosis: "No first word arrives on a board that has too many paths to list.",
          })
        : error;
    });
  const firsts: unknown[] = Array.isArray(value) ? value : [];
  // Which word comes first, and whether a given word comes at all, is for other checks to judge.
  const late = puzzles.findIndex(
    ({ word }, index) => typeof firsts[index] !== "string" && !(word && firsts[index] === null),
  );
  if (late === -1) return undefined;
  return {
    summary: `${searcher.name} does not yield its first word at once.`,
    diagnosis: firsts[late] === false ? diagnosis : undefined,
    evidence: {
      tried: [
        `dictionary = buildDictionary(Array.from({ length: ${longest} }, (_, n) => "a".repeat(n + 1)));`,
        searcher.asCode(puzzles[late])[1].replace(/^\[\.\.\.(.*)\];$/, "const [first] = $1;"),
      ],
      expected: "a first word, at once",
    },
  };
}

function depthReached(generate: Generate, { board, words }: Puzzle, { support }: ProbeTools): number {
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
  const { value } = await submission().call({
    file: FILE,
    exportName: searcher.name,
    probe: depthReached,
    input: OFF_BOARD,
  });
  return typeof value === "number" && value < TOO_DEEP
    ? undefined
    : { ...READS_THE_LEXICON, evidence: { tried: searcher.asCode(OFF_BOARD) } };
}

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
  const { value } = await submission().call({
    file: FILE,
    exportName: searcher.name,
    probe: isUndisturbed,
    input: { ...puzzle, words: inBuildOrder(puzzle) },
  });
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
