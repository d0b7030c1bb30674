/** Rows of equal length, one lower-case letter a square: `board[row][column]`. */
export type Board = readonly string[];

/** The board as text, in a form that `readBoard` reads. A `q` square is drawn as `Qu`. */
export function drawBoard(board: Board): string {
  const drawSquare = (letter: string): string => (letter === "q" ? "Qu" : `${letter.toUpperCase()} `);
  return board.map((row) => [...row].map(drawSquare).join(" ").trimEnd()).join("\n");
}
