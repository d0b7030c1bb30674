import type { Board } from "#support";
import { inWords } from "../in-words.ts";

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

export function spelling(path: Path, letters: string): string {
  return path.map((square) => letters[square]).join("");
}

/** Each way to go on until the path has that many squares. */
export function extensions(path: Path, length: number, found: Path[] = []): Path[] {
  if (path.length >= length) found.push(path);
  else
    for (const square of path.length === 0 ? SQUARES : NEIGHBOURS[path[path.length - 1]])
      if (!path.includes(square)) extensions([...path, square], length, found);
  return found;
}

export const ALL_PAIRS: Path[] = SQUARES.flatMap((from) => SQUARES.map((to) => [from, to]));

export function directionOf([from, to]: Path): string {
  const vertical = ["up", "", "down"][rowOf(to) - rowOf(from) + 1];
  const horizontal = ["left", "", "right"][columnOf(to) - columnOf(from) + 1];
  return vertical && horizontal ? `${vertical}-${horizontal}` : vertical || horizontal;
}

export const stepsOf = (path: Path): Path[] => path.slice(1).map((to, index) => [path[index], to]);

export const isOnEdge = (square: number): boolean => NEIGHBOURS[square].length < 8;

/** Whether the path uses every neighbour of its last square. */
export const endsInDeadEnd = (path: Path): boolean =>
  NEIGHBOURS[path[path.length - 1]].every((square) => path.includes(square));

/** About `count` of the items, evenly spread. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const stride = Math.max(1, items.length / count);
  return Array.from({ length: Math.min(count, items.length) }, (_, index) => items[Math.floor(index * stride)]);
}

export const isDiagonal = ([from, to]: Path): boolean => rowOf(from) !== rowOf(to) && columnOf(from) !== columnOf(to);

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

/** The square with its row and column swapped. */
export const transposed = (square: number): number => columnOf(square) * SIZE + rowOf(square);

export const turns = (path: Path): boolean => new Set(stepsOf(path).map(directionOf)).size > 1;
