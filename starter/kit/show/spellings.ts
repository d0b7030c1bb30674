// Where one word lies on a board, to check an answer with. This is no way to do the lab: it has no trie, it starts
// again for every word, and it gives up when there are many possibilities.
import type { Board } from "#support";
import type { Search } from "./searches.ts";

const MAX_ROWS = 2000;

/** Rows down and columns right, from one square to another. */
export function offset(board: Board, from: number, to: number): [down: number, right: number] {
  const width = board[0].length;
  return [Math.floor(to / width) - Math.floor(from / width), (to % width) - (from % width)];
}

export function touches(board: Board, from: number, to: number): boolean {
  return Math.max(...offset(board, from, to).map(Math.abs)) === 1;
}

/** The ways to spell the word, as lists of squares. Undefined if there are too many possibilities to tell. */
export function spellingsOf(word: string, board: Board, { isQu, mayReuse }: Search): number[][] | undefined {
  const letters = board.join("");
  const faces = [...(isQu ? word.replaceAll("qu", "q") : word)];
  if (word === "" || (isQu && /q(?!u)/.test(word)) || faces.some((face) => !letters.includes(face))) return [];

  // A table with a column for each letter of the word. Each new column multiplies the rows, and the rules thin them.
  let table: number[][] = [[]];
  let isCut = false;
  for (const face of faces) {
    const column = [...letters].flatMap((letter, square) => (letter === face ? square : []));
    const rows = table
      .flatMap((row) => column.map((square) => [...row, square]))
      .filter((row) => row.length === 1 || touches(board, row[row.length - 2], row[row.length - 1]))
      .filter((row) => mayReuse || new Set(row).size === row.length);
    isCut ||= rows.length > MAX_ROWS;
    table = rows.slice(0, MAX_ROWS);
  }
  return table.length === 0 && isCut ? undefined : table;
}
