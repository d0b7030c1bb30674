import {
  asMistake,
  Mistake,
  orNothing,
  type ProbeTools,
  type Puzzle,
  puzzleAsCode,
  type Searcher,
  type SearchFunction,
} from "#core";
import { searchOf } from "./search-of.ts";

/** Any first word is a few hundred steps away, and the last is many millions. */
const STEPS = 1_000_000;

function givesFirstWord(
  generate: SearchFunction,
  { board, words, word }: Puzzle,
  { support, running }: ProbeTools,
): boolean {
  return running("", () => {
    for (const _ of generate(board, support.buildDictionary(words), word)) return true;
    return false;
  });
}

/** Every path of a board of A's is a word here, so a search has a first word at once and a last one never. */
export async function expectLazy(searcher: Searcher, longest: number): Promise<void> {
  const search = await searchOf(searcher);
  const puzzle = {
    board: Array<string>(4).fill("aaaa"),
    words: Array.from({ length: longest }, (_, index) => "a".repeat(index + 1)),
  };
  for (const word of [undefined, "a".repeat(6)]) {
    const tried = [
      `dictionary = buildDictionary(Array.from({ length: ${longest} }, (_, n) => "a".repeat(n + 1)));`,
      puzzleAsCode(searcher, { ...puzzle, word })[1].replace(/^\[\.\.\.(.*)\];$/, "const [first] = $1;"),
    ];
    const evidence = { tried, expected: "a first word, at once" };
    const answer = await search.call(givesFirstWord, { ...puzzle, word }, STEPS).catch(asMistake);
    // Which word comes first, and whether a given word comes at all, is for other checks to judge.
    if (!(answer instanceof Mistake) && (answer.value === true || word !== undefined)) continue;
    const summary = `${searcher.name} does not yield its first word at once.`;
    if (!(answer instanceof Mistake)) throw new Mistake({ summary, evidence });
    if (answer.outcome.status !== "timed-out") throw answer.with({ evidence });
    const small = { ...puzzle, word: word?.slice(0, 2), words: puzzle.words.slice(0, 3) };
    const few = await search.call(givesFirstWord, small, STEPS).catch(orNothing);
    if (word !== undefined && few?.value !== true) continue;
    const diagnosis =
      word !== undefined
        ? "Given a word, it goes through other paths before it yields. Drop a path that the word does not start with, and yield at once."
        : few &&
          "It goes through all the paths before it yields a word. Yield each one as it is found, with no array in between.";
    throw new Mistake({ summary, diagnosis, evidence });
  }
}
