import { type Board, readLexicon, rollBoard, type TrieView } from "#support";
import { findWords } from "../../../solution/src/solver.ts";
import { Trie } from "../../../solution/src/trie.ts";
import { installed } from "../../src/model/installation.ts";
import { median, report, secondsFor } from "./measure.ts";

const BOARDS = 2000;

/** Rows and columns, a grid of marks, and the bounds tested on arrival. */
function textbookSearch(board: Board, lexicon: TrieView): Set<string> {
  const found = new Set<string>();
  const marked = board.map((row) => [...row].map(() => false));
  function visit(row: number, column: number, prefix: string, parent: TrieView): void {
    if (row < 0 || row >= board.length || column < 0 || column >= board[0].length || marked[row][column]) return;
    const letter = board[row][column];
    let node = parent.getChild(letter.charCodeAt(0) - 97);
    if (node && letter === "q") node = node.getChild(20);
    if (!node) return;
    const word = prefix + (letter === "q" ? "qu" : letter);
    if (node.containsEmptyString()) found.add(word);
    marked[row][column] = true;
    for (let down = -1; down <= 1; down++) {
      for (let right = -1; right <= 1; right++) {
        if (down !== 0 || right !== 0) visit(row + down, column + right, word, node);
      }
    }
    marked[row][column] = false;
  }
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[0].length; column++) visit(row, column, "", lexicon);
  }
  return found;
}

export async function solver(): Promise<void> {
  const trie = new Trie();
  trie.addAll(readLexicon(installed("node_modules/word-list/words.txt")));
  const boards = Array.from({ length: BOARDS }, (_, seed) => rollBoard(seed));
  const [ours, theirs]: number[][] = [[], []];
  const timeOf = (search: typeof findWords): Promise<number> =>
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
