import { Mishap, type Mistake, type ProbeTools } from "#grader";
import type { Dictionary } from "#support";
import type { Puzzle, Searcher } from "./puzzle.ts";
import { type Generate, probeGenerator } from "./searchers.ts";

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
  const value = await probeGenerator(searcher, firstWords, puzzles).catch((error) => {
    if (!(error instanceof Mishap) || error.outcome.status !== "timed-out") throw error;
    throw error.withDiagnosis("No first word arrives on a board that has too many paths to list.");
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
