import type { Board } from "#support";
import { inWords } from "../measure/finding.ts";

/** Squares are numbered `row * 4 + column`. */
export type Path = number[];

export const SIZE = 4;
export const SQUARES: number[] = [...Array(SIZE * SIZE).keys()];

/** A letter for each square, so that a word names its path. None is one that code tends to treat specially. */
export const DISTINCT_LETTERS = "bcdefghijklmnopr";

export const rowOf = (square: number): number => Math.floor(square / SIZE);
export const columnOf = (square: number): number => square % SIZE;

export function distance(a: number, b: number): number {
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
}

export const areNeighbours = (a: number, b: number): boolean => distance(a, b) === 1;

export const NEIGHBOURS: number[][] = SQUARES.map((square) => SQUARES.filter((other) => areNeighbours(square, other)));

export function boardOf(letters: string): Board {
  return [0, 1, 2, 3].map((row) => letters.slice(row * SIZE, (row + 1) * SIZE));
}

export function spelling(path: Path, letters: string = DISTINCT_LETTERS): string {
  return path.map((square) => letters[square]).join("");
}

/** The distinct letters, with others on some squares. */
export function lettersWith(changes: Record<number, string>): string {
  return SQUARES.map((square) => changes[square] ?? DISTINCT_LETTERS[square]).join("");
}

/** Each way to go on until the path has that many squares. */
export function extensions(path: Path, length: number): Path[] {
  if (path.length >= length) return [path];
  const last = path.at(-1);
  const next = last === undefined ? SQUARES : NEIGHBOURS[last].filter((square) => !path.includes(square));
  return next.flatMap((square) => extensions([...path, square], length));
}

export const ALL_PAIRS: Path[] = SQUARES.flatMap((from) => SQUARES.map((to) => [from, to]));

export function directionOf([from, to]: Path): string {
  const vertical = ["up", "", "down"][rowOf(to) - rowOf(from) + 1];
  const horizontal = ["left", "", "right"][columnOf(to) - columnOf(from) + 1];
  return vertical && horizontal ? `${vertical}-${horizontal}` : vertical || horizontal;
}

export const isDiagonal = (step: Path): boolean => directionOf(step).includes("-");

/** Whole rows and columns by their names, and a few other squares by their indices. */
export function squaresInWords(squares: number[]): string {
  const lines = ["first", "second", "third", "last"].flatMap((ordinal, index) => [
    { name: `the ${ordinal} row`, members: SQUARES.filter((square) => rowOf(square) === index) },
    { name: `the ${ordinal} column`, members: SQUARES.filter((square) => columnOf(square) === index) },
  ]);
  const whole = lines.filter(({ members }) => members.every((square) => squares.includes(square)));
  const rest = squares.filter((square) => !whole.some(({ members }) => members.includes(square)));
  const named = rest.slice(0, 4).map((square) => `board[${rowOf(square)}][${columnOf(square)}]`);
  const more = rest.length > named.length ? [`${rest.length - named.length} more`] : [];
  return inWords([...whole.map(({ name }) => name), ...named, ...more], "or");
}
