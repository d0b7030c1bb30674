// Nothing type-checks a course's suites before they run, so the helpers name a wrong argument themselves.
import { inspect } from "node:util";
import {
  boggleWords,
  boggleWordsWithReuse,
  type FunctionCalls,
  findWords,
  type Puzzle,
  type Searcher,
  type TrieCall,
} from "#core";

function refuse(helper: string, wanted: string, given: unknown): never {
  const shown = inspect(given, { depth: 1, breakLength: Number.POSITIVE_INFINITY, maxArrayLength: 4 });
  throw new Error(`${helper} takes ${wanted}, not ${shown}.`);
}

export function checkedCalls(helper: string, calls: TrieCall[]): TrieCall[] {
  const wanted = 'a list of calls, such as [...put("cat"), ...ask("contains", "cat")]';
  if (!Array.isArray(calls) || calls.length === 0) refuse(helper, wanted, calls);
  for (const call of calls)
    if (typeof call?.action !== "string") refuse(helper, `${wanted}, each with its three dots`, call);
  return calls;
}

export function checkFunctionCalls(calls: FunctionCalls, files: string[]): void {
  const helper = "expectSameResults";
  const { file, exportName, cases } = Object(calls) as FunctionCalls;
  if (typeof file !== "string" || typeof exportName !== "string") refuse(helper, "{ file, exportName, cases }", calls);
  if (!files.includes(file))
    throw new Error(
      `${file} is not a file that students hand in: those are ${files.join(", ")}. A file of your solution becomes one once it has a "// #region stub: ${exportName}" mark.`,
    );
  if (!Array.isArray(cases) || cases.length === 0 || !cases.every(Array.isArray))
    refuse(helper, 'cases that are each a list of arguments, such as [["cat"], ["dog"]]', cases);
}

export function checkedPuzzles(searcher: Searcher, puzzles: Puzzle | Puzzle[]): Puzzle[] {
  const helper = "expectSolved";
  if (![findWords, boggleWords, boggleWordsWithReuse].includes(searcher))
    refuse(
      helper,
      'findWords, boggleWords or boggleWordsWithReuse, imported from "#grader" and without quotes',
      searcher,
    );
  const all = [puzzles].flat();
  if (all.length === 0) refuse(helper, "at least one { board, words }", puzzles);
  for (const puzzle of all) {
    const { board, words } = Object(puzzle) as Puzzle;
    const isRow = (row: unknown): boolean =>
      typeof row === "string" && /^[a-z]+$/.test(row) && row.length === board[0].length;
    if (!Array.isArray(board) || board.length === 0 || !board.every(isRow))
      refuse(helper, 'a board of equally long rows of a to z, such as ["ab", "cd"]', board ?? puzzle);
    if (!Array.isArray(words) || !words.every((word) => typeof word === "string"))
      refuse(helper, "a list of words", words);
  }
  return all;
}
