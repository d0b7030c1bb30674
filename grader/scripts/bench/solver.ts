import { readLexicon, rollBoard } from "#support";
import { findWords as textbookSearch } from "../../../fixtures/right/textbook/src/solver.ts";
import { findWords } from "../../../solution/src/solver.ts";
import { Trie } from "../../../solution/src/trie.ts";
import { installed } from "../../src/model/installation.ts";
import { median, report, secondsFor } from "./measure.ts";

const BOARDS = 2000;

export async function solver(): Promise<void> {
  const trie = new Trie();
  trie.addAll(readLexicon(installed("node_modules/word-list/words.txt")));
  const boards = Array.from({ length: BOARDS }, (_, seed) => rollBoard(seed));
  const [ours, theirs]: number[][] = [[], []];
  const timeOf = (search: typeof findWords | typeof textbookSearch): Promise<number> =>
    secondsFor(() => {
      for (const board of boards) search(board, trie);
    });
  for (let round = 0; round < 7; round++) {
    ours.push(await timeOf(findWords));
    theirs.push(await timeOf(textbookSearch));
  }
  const [solution, textbook] = [ours, theirs].map((times) => (median(times) / BOARDS) * 1e6);
  report(
    "findWords on a dice board, against a textbook search",
    `${solution.toFixed(0)} µs against ${textbook.toFixed(0)} µs: ${(textbook / solution).toFixed(1)}×`,
  );
}
