import type { Board } from "./board.ts";
import { readLines } from "./text.ts";

interface Line {
  number: number;
  text: string;
}

type Refuse = (line: Line, cause: string) => never;

/**
 * Reads a board: a line of letters for each row, in either case, with or without spaces, tabs or commas between them.
 * It also takes `Qu` as a separated square, a first line with the size (`4 4`), and sixteen letters on one line.
 * Anything else throws an error that names the file, the line and the cause.
 */
export function readBoard(path: string): Board {
  const refuse: Refuse = (line, cause) => {
    throw new Error(`${path}, line ${line.number}: ${cause}.`);
  };
  const lines = readLines(path)
    .map((text, index) => ({ number: index + 1, text: text.replace(/[\s,]+/g, " ").trim() }))
    .filter((line) => line.text !== "");
  const size = /^(\d+)(?: ?[ x×] ?(\d+))?$/i.exec(lines[0]?.text ?? "");
  const rowLines = size ? lines.slice(1) : lines;
  if (rowLines.length === 0) refuse(lines[0] ?? { number: 1 }, "there are no letters, so there is no board");

  const [height, width] = size ? [Number(size[1]), Number(size[2] ?? size[1])] : [];
  let rows = rowLines.map((line) => readRow(line, refuse));
  refuseRagged(rows, rowLines, refuse);
  if (rows.length === 1 && rows[0].length === 16 && height !== 1) {
    rows = [0, 4, 8, 12].map((start) => rows[0].slice(start, start + 4));
  } else if (rows.length === 1 && !size && /qu/i.test(rowLines[0].text) && rows[0].length === 17) {
    refuse(rowLines[0], `there are 17 letters, not 16${QU_ADVICE}`);
  }
  if (size && (rows.length !== height || rows[0].length !== width)) {
    refuse(
      lines[0],
      `the size is given as ${height} by ${width}, but the board is ${rows.length} by ${rows[0].length}`,
    );
  }
  return rows;
}

const QU_ADVICE = ' (for one Qu square, write just "q" or put spaces between the squares)';

function readRow(line: Line, refuse: Refuse): string {
  if (line.text.startsWith(">")) refuse(line, 'this line is from npm; save a board with "npm run --silent roll"');
  const stray = /[^a-zA-Z ]/u.exec(line.text)?.[0];
  if (stray) refuse(line, `${JSON.stringify(stray)} is not a letter from a to z`);
  const squares = line.text.toLowerCase().split(" ");
  return squares.map((square) => (square === "qu" && squares.length > 1 ? "q" : square)).join("");
}

/** Blames the row that differs from the most common length. */
function refuseRagged(rows: string[], lines: Line[], refuse: Refuse): void {
  const usual = rows.map((row) => row.length).sort((a, b) => a - b)[(rows.length - 1) >> 1];
  const odd = rows.findIndex((row) => row.length !== usual);
  if (odd === -1) return;
  const advice = rows[odd].includes("qu") ? QU_ADVICE : "";
  refuse(lines[odd], `this row has ${rows[odd].length} letters where others have ${usual}${advice}`);
}
