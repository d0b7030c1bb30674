// How a search goes about its work, as against which words it gives.
import { type ProbeTools, type Puzzle, Search, type SearchFunction } from "#core";
import { hasFailed, type Lab } from "../run/lab.ts";
import { fail } from "./failure.ts";
import { expectSearch, rowsFor, SEARCHERS, type SearcherName } from "./search.ts";

const STEPS_TO_FIRST_WORD = 1_000_000;

function firstWord(search: SearchFunction, { board, words, word }: Puzzle, { support, running }: ProbeTools): unknown {
  return running("", () => {
    const [first] = search(board, support.buildDictionary(words), word);
    return first;
  });
}

/** Every path is a word here, so a first word is near and the last is out of reach. */
export async function expectLazy(lab: Lab, name: SearcherName): Promise<void> {
  await expectSearch(lab, name, []);
  const searcher = SEARCHERS[name];
  const words = Array.from({ length: 16 }, (_, index) => "e".repeat(index + 1));
  for (const word of [undefined, words[4]]) {
    const puzzle = { board: Array<string>(4).fill("eeee"), words, word };
    const run = await lab.attempt((code) => new Search(code, searcher).call(firstWord, puzzle, STEPS_TO_FIRST_WORD));
    if (!hasFailed(run.result)) continue;
    const advice = word ? "Drop a path that the given word does not start with." : "Yield each word where you find it.";
    const says =
      run.result.outcome.status === "timed-out"
        ? `${name} does not yield its first word at once. ${advice}`
        : undefined;
    await fail(lab, { file: searcher.file, says, rows: rowsFor(searcher, puzzle), run });
  }
}

function aloneAndBeside(search: SearchFunction, { board, words }: Puzzle, { support, running }: ProbeTools): string[] {
  const start = (): Iterable<unknown> => search(board, support.buildDictionary(words));
  const list = (found: Iterable<unknown>): string => [...new Set(found)].sort().join(", ");
  return running("", () => {
    const alone = list(start());
    const paused = start()[Symbol.iterator]();
    const first = paused.next();
    const second = list(start());
    return [alone, second, first.done ? "" : list([first.value, ...{ [Symbol.iterator]: () => paused }])];
  });
}

export async function expectUndisturbed(lab: Lab, name: SearcherName): Promise<void> {
  await expectSearch(lab, name, ["fresh-calls"]);
  const searcher = SEARCHERS[name];
  const puzzle = { board: ["sreu", "cghf", "snlt", "rols"], words: ["ere", "erg", "heft", "her", "here", "re", "rer"] };
  const run = await lab.attempt((code) => new Search(code, searcher).call(aloneAndBeside, puzzle));
  const failure = { file: searcher.file, rows: rowsFor(searcher, puzzle), run };
  if (hasFailed(run.result)) return fail(lab, failure);
  const [alone, second, resumed] = run.result.value as string[];
  if (alone === second && alone === resumed) return;
  failure.rows.push(["Alone", `[${alone}]`], ["Second", `[${second}]`], ["Resumed", `[${resumed}]`]);
  await fail(lab, {
    ...failure,
    says: `${name} gives other words when one search is paused while a second runs: they share their state.`,
  });
}

/** No square shows an X, so a search that follows the board never gets far down that word. */
export async function expectWalksWithBoard(lab: Lab, name: SearcherName): Promise<void> {
  await expectSearch(lab, name, ["pruning"]);
  const searcher = SEARCHERS[name];
  const puzzle = { board: ["booe", "ryeh", "pudl", "ionc"], words: ["rye", "xxxxx"] };
  const run = await lab.attempt((code) => new Search(code, searcher).watch(puzzle));
  const failure = { file: searcher.file, rows: rowsFor(searcher, puzzle), run };
  if (hasFailed(run.result)) return fail(lab, failure);
  const says = `${name} follows "xxx", which the board cannot start. Walk the words a letter at a time, with the board.`;
  if (run.result.reached.includes("xxx")) await fail(lab, { ...failure, says });
}
