// Ways in which marking one square marks others too.
import { columnOf, rowOf, transposed } from "../squares.ts";
import type { Facts, SearchBug, Trail } from "./facts.ts";

interface SharedMark {
  id: string;
  text: string;
  bars(marked: number, other: number): boolean;
  isSharedArray?: boolean;
}

const sameKey = (key: (row: number, column: number) => number) => (a: number, b: number) =>
  key(rowOf(a), columnOf(a)) === key(rowOf(b), columnOf(b));

const SHARED_MARKS: SharedMark[] = [
  {
    id: "row-and-column",
    text: "Marking a square bars its whole row and its whole column.",
    bars: (a, b) => rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b),
  },
  {
    id: "column",
    text: "Marking a square marks its whole column.",
    bars: sameKey((_, column) => column),
    isSharedArray: true,
  },
  { id: "row", text: "Marking a square marks its whole row.", bars: sameKey((row) => row), isSharedArray: true },
  {
    id: "sum",
    text: "Squares whose row and column add up to the same number share one mark.",
    bars: sameKey((row, column) => row + column),
  },
  {
    id: "product",
    text: "Squares whose row and column multiply to the same number share one mark.",
    bars: sameKey((row, column) => row * column),
  },
  {
    id: "row-end",
    text: "The end of one row shares its mark with the start of the next.",
    bars: sameKey((row, column) => row * 3 + column),
  },
  {
    id: "swapped",
    text: "A mark lands on the square with row and column swapped.",
    bars: (marked, other) => other === transposed(marked),
  },
];

export function sharedMarks(facts: Facts): SearchBug[] {
  const lost = facts.lost("path");
  for (const { id, text, bars, isSharedArray } of SHARED_MARKS) {
    const hides = ({ path }: Trail): boolean =>
      path.some((square, index) => path.slice(0, index).some((earlier) => bars(earlier, square)));
    const barred = lost.filter(hides);
    if (barred.length === 0 || barred.length < lost.length / 2 || facts.found.some(hides)) continue;
    const [location] = isSharedArray ? facts.traps("shared-fill") : [];
    const full = location ? `${text} fill puts the very same array in every place.` : text;
    return [facts.bugIn(barred[0], { id: `shared-mark-${id}`, text: full, location, rules: ["backtracking"], hides })];
  }
  return [];
}
