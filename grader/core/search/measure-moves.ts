// The first measurement, on which the others stand: every word of one, two and three squares, each by itself.
import { soleTrap } from "../measure/traps.ts";
import { blockingOf, isBlockedBy, lostSecondSteps } from "./measure-marks.ts";
import { extraSteps, missingSteps } from "./measure-steps.ts";
import { adds, misses, type Observer, type SearchFinding } from "./observer.ts";
import {
  ALL_PAIRS,
  areNeighbours,
  columnOf,
  extensions,
  type Path,
  rowOf,
  SIZE,
  SQUARES,
  spelling,
} from "./squares.ts";

/** What the search has shown that it can do. Later measurements keep within it. */
export interface Moves {
  findings: SearchFinding[];
  starts: number[];
  taken: Path[];
  /** Paths of one length, three squares if possible, whose words were found. */
  walks: Path[];
  canStep(path: Path): boolean;
  /** Whether nothing that is known stands in the way of this path. */
  canWalk(path: Path): boolean;
}

const stepsOf = (path: Path): Path[] => path.slice(1).map((to, index) => [path[index], to]);
const LONGEST_MINIMUM = 4;

/** Nothing if no word of two squares or more is ever found. */
export async function measureMoves(observer: Observer): Promise<Moves | undefined> {
  const findings = await allowances(observer);
  if (!findings) return undefined;
  findings.push(...(await givingUpEarly(observer)));
  const singles = await observer.among(extensions([], 1));
  const pairs = await observer.among(ALL_PAIRS);
  const triples = await observer.among(extensions([], Math.max(3, observer.shortest)));
  const isLegal = ([from, to]: Path): boolean => areNeighbours(from, to);
  const found = [...singles.found, ...pairs.found.filter(isLegal), ...triples.found];
  const starts = [...new Set(found.map(([start]) => start))];
  const keys = new Set(found.flatMap(stepsOf).map(String));
  const taken = ALL_PAIRS.filter((step) => keys.has(String(step)));
  const halting = await haltingAtDeadEnds(observer, pairs.missed.filter(isLegal));
  if (halting) return { findings: [halting], starts, taken, walks: [], canStep: () => false, canWalk: () => false };
  if (taken.length === 0) return undefined;

  const isSwapped = (fits: (from: number, to: number) => boolean): boolean =>
    pairs.found.length > 2 * SQUARES.length && pairs.found.every(([from, to]) => fits(from, to));
  const swap = (square: number): number => columnOf(square) * SIZE + rowOf(square);
  const jump = pairs.found.find((step) => !isLegal(step));
  if (jump && isSwapped((from, to) => areNeighbours(swap(from), to) || swap(from) === to)) {
    const says = "From each square, the search steps to the neighbours of the square with row and column swapped.";
    const finding = adds(
      ["neighbours", "straight", "diagonals", "edges", "backtracking"],
      says,
      observer.puzzleFor(jump),
    );
    findings.push({ ...finding, effect: "both" });
    const isKnown = (path: Path): boolean => triples.found.some((it) => String(it) === String(path));
    return { findings, starts, taken, walks: triples.found, canStep: isKnown, canWalk: isKnown };
  }
  const canStep = (path: Path): boolean => stepsOf(path).every((step) => keys.has(String(step)));
  // With no word of three squares at all, it is a matter of length.
  const lost =
    triples.found.length > 0 ? triples.missed.filter((path) => starts.includes(path[0]) && canStep(path)) : [];
  // A step can be seen only as the first or the second of a word.
  const isSeen = ([from, to]: Path): boolean =>
    starts.includes(from) ||
    pairs.found.some(([start, second]) => second === from && start !== to) ||
    starts.length > 2 * SIZE;
  const missed = ALL_PAIRS.filter((step) => isLegal(step) && !keys.has(String(step)) && isSeen(step));
  const blocking = blockingOf(observer, found, lost);
  const leak = markedWhenTried(observer, pairs.found.filter(isLegal), lost);
  const unblocked = (paths: Path[]): Path[] => paths.filter((path) => !isBlockedBy(blocking, path));
  const unexplained = unblocked(missed).filter((step) => !leak || leak.isLater(step));
  const stepFindings = missingSteps(observer, { starts, taken, missed: unexplained });
  findings.push(...[blocking?.finding, leak?.finding].flatMap((it) => it ?? []), ...stepFindings);
  if (!leak && !stepFindings.some(({ says }) => says.includes("return or break"))) {
    findings.push(...lostSecondSteps(observer, triples.found, unblocked(lost)));
  }

  const extra = pairs.found.filter((step) => !isLegal(step));
  findings.push(
    ...extraSteps(
      observer,
      extra.filter(([from, to]) => from !== to),
    ),
  );
  const stay = extra.find(([from, to]) => from === to);
  if (stay)
    findings.push(
      adds(
        ["moves"],
        "A path can stay on a square for a double letter. Every step must move.",
        observer.puzzleFor(stay),
      ),
    );

  const lostKeys = lost.map((path) => `,${path},`);
  const canWalk = (path: Path): boolean =>
    starts.includes(path[0]) &&
    canStep(path) &&
    !isBlockedBy(blocking, path) &&
    !lostKeys.some((key) => `,${path},`.includes(key));
  const walks = triples.found.length > 0 ? triples.found : pairs.found.filter(isLegal);
  return { findings, starts, taken, walks, canStep, canWalk };
}

/** Finds out what must be allowed for before a word comes out at all, and tells the observer. */
async function allowances(observer: Observer): Promise<SearchFinding[] | undefined> {
  for (const needsLonger of observer.isSlow ? [false] : [false, true]) {
    observer.needsLonger = needsLonger;
    for (let length = 1; length <= LONGEST_MINIMUM; length++) {
      const paths = extensions([], length).filter((_, index) => length < LONGEST_MINIMUM || index % 7 === 0);
      const [path] = (await observer.among(paths)).found;
      if (!path) continue;
      observer.needsLonger = false;
      const [tooShort, alone] = [observer.puzzleFor(path.slice(0, -1)), observer.puzzleFor(path)];
      Object.assign(observer, { needsLonger, shortest: length });
      const words = length === 2 ? "of one letter is" : `shorter than ${length} letters is`;
      const leaf =
        "A word is found only if a longer word starts with it: the search gives up at the end of a branch before it records the word there.";
      return [
        ...(length > 1
          ? [misses(["short-words"], `No word ${words} found. There is no minimum length.`, tooShort)]
          : []),
        ...(needsLonger ? [misses(["dead-ends", "longer-words"], leaf, alone)] : []),
      ];
    }
  }
  observer.needsLonger = false;
  return undefined;
}

/** Steps that are missed alone but taken when every neighbour leads on are no matter of direction or of bounds. */
async function haltingAtDeadEnds(observer: Observer, missed: Path[]): Promise<SearchFinding | undefined> {
  if (missed.length < SIZE || observer.shortest > 2) return undefined;
  const [given] = await observer.given([observer.puzzle(extensions([], 2).map((step) => spelling(step)))]);
  const regained = missed.filter((step) => given.includes(spelling(step)));
  if (regained.length < missed.length / 2) return undefined;
  const { code, searcher } = observer.search;
  const location = soleTrap(code.work, searcher.file, "exit-from-loop");
  const says =
    "A neighbour that no word goes on with makes the search lose the neighbours after it." +
    (location ? " A return or break in the loop over them skips all the rest; continue skips one." : "");
  const finding = misses(["backtracking", "straight", "diagonals", "edges"], says, observer.puzzleFor(regained[0]));
  return { ...finding, location, effect: "both" };
}

async function givingUpEarly(observer: Observer): Promise<SearchFinding[]> {
  const { found, missed } = await observer.among(extensions([], 1));
  if (missed.length < SIZE) return [];
  const example = observer.puzzleFor(missed[0]);
  observer.needsEveryStart = true;
  observer.needsEveryStart = (await observer.among(missed)).found.length > found.length;
  if (!observer.needsEveryStart) return [];
  const says =
    "The search gives up at a square on which no word starts, and never tries the squares after it as starts.";
  return [misses(["edges", "backtracking"], says, example)];
}

/** A mark that is left on a square where no word starts bars every step to a square that was tried earlier. */
function markedWhenTried(
  observer: Observer,
  taken: Path[],
  lost: Path[],
): { finding: SearchFinding; isLater(step: Path): boolean } | undefined {
  const orders = [(square: number) => square, (square: number) => columnOf(square) * SIZE + rowOf(square)];
  const isLater = orders
    .map(
      (order) =>
        ([from, to]: Path) =>
          order(to) > order(from),
    )
    .find((fits) => taken.every(fits));
  const laterSteps = extensions([], 2).length / 2;
  if (!isLater || taken.length === 0 || (taken.length < laterSteps && lost.length === 0)) return undefined;
  const says =
    "The search never steps onto a square that it has tried before, even on another path: a square stays marked after the search backs out of it.";
  const [from, to] = taken[0];
  return { isLater, finding: misses(["backtracking"], says, observer.puzzleFor([to, from])) };
}
