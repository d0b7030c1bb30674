// Bugs in marking squares and in the loop over neighbours. They look like missing steps, so they are named first.
import {
  areNeighbours,
  directionOf,
  isOnEdge,
  NEIGHBOURS,
  type Path,
  SIZE,
  SQUARES,
  squaresInWords,
  stepsOf,
  transposed,
  turns,
} from "../squares.ts";
import { type BugText, type Facts, type SearchBug, type Sighting, stepKey, type Trail } from "./facts.ts";
import { sharedMarks } from "./shared-marks.ts";

const SKIPS_THE_REST = " A return or break in the loop over the neighbours skips all the rest; continue skips one.";

/** Missed words of the plain board that are of a length which the search does find. Shortest first. */
export function missedPaths(facts: Facts): Sighting[] {
  const missed = facts
    .that("missed", "path", "short")
    .filter((it) => it.board === "plain" && facts.isLengthSeen(it.path));
  return missed.filter((it) => facts.bugsHiding(it).length === 0).sort((a, b) => a.path.length - b.path.length);
}

/** For a bug whose effects cannot be predicted: it is taken to hide every path that was not seen to be found. */
function hidingAllUnseen(facts: Facts): BugText["hides"] {
  const seen = new Set(facts.found.flatMap(({ path }) => path.map((_, index) => String(path.slice(0, index + 1)))));
  return ({ path }) => !seen.has(String(path));
}

function exitFromLoop(facts: Facts, id: string, text: string): BugText {
  const location = facts.trap("exit-from-loop");
  return {
    id,
    text: location ? text + SKIPS_THE_REST : text,
    location,
    rules: ["backtracking"],
    hides: hidingAllUnseen(facts),
    isErratic: true,
  };
}

export function loopBugs(facts: Facts): SearchBug[] {
  const missed = missedPaths(facts).filter(({ path }) => path.length > 1 && facts.starts.has(path[0]));
  const finders = [rowsForColumns, firstNeighbourOnly, markedWhenTried, haltsAtDeadEnds, sharedMarks, leavesLoopAtEdge];
  for (const find of finders) {
    const bugs = find(facts, missed);
    if (bugs.length > 0) return bugs;
  }
  return [];
}

function haltsAtDeadEnds(facts: Facts): SearchBug[] {
  const onlyTogether = facts.found.filter(
    (it) => it.kind === "path" && Array.isArray(facts.seen.alone.get(it.source)) && it.puzzle !== it.alone,
  );
  if (facts.isByWalk || onlyTogether.length === 0) return [];
  const [shown] = onlyTogether.slice(-1);
  const text =
    "A word is missed when it is alone in the lexicon, and found among others. A square that leads to no word harms the rest of the search.";
  const alone = { ...shown, puzzle: shown.alone, given: facts.seen.alone.get(shown.source) };
  return [facts.bugIn(alone, exitFromLoop(facts, "gives-up-at-dead-square", text))];
}

function rowsForColumns(facts: Facts): SearchBug[] {
  const jumps = facts.wronglyFound("jump");
  const steps = [...jumps, ...facts.found].flatMap(({ path }) => stepsOf(path));
  if (
    jumps.length === 0 ||
    !steps.every(([from, to]) => areNeighbours(transposed(from), to) || transposed(from) === to)
  )
    return [];
  const text = "From each square, the search steps to the neighbours of the square with row and column swapped.";
  return [
    facts.bugIn(jumps[0], {
      id: "rows-for-columns",
      text,
      rules: ["neighbours"],
      addsWords: true,
      hides: hidingAllUnseen(facts),
    }),
  ];
}

function firstNeighbourOnly(facts: Facts, missed: Sighting[]): SearchBug[] {
  const found = facts.found.filter((it) => it.path.length > 1 && it.kind !== "long");
  const firstStepsOf = (sightings: Sighting[]): Path[] => [
    ...new Map(sightings.map(({ path }) => [stepKey(path), path.slice(0, 2)])).values(),
  ];
  const isOneEach = (steps: Path[]): boolean => steps.length <= new Set(steps.map(([from]) => from)).size + 2;
  // Marks that are left behind can make another neighbour the first, so the two kinds of call are counted apart.
  const alone = firstStepsOf(found.filter((it) => it.puzzle === it.alone));
  const together = firstStepsOf(found.filter(({ word }) => facts.has(facts.seen.fresh.plain, word)));
  const steps = [...alone, ...together];
  const isVaried = steps.length >= SIZE && new Set(steps.map(directionOf)).size > 1;
  if (missed.length === 0 || !isVaried || !isOneEach(alone) || !isOneEach(together)) return [];
  return [
    facts.bugIn(
      missed[0],
      exitFromLoop(facts, "first-neighbour-only", "From each square, only the first neighbour is tried."),
    ),
  ];
}

/** A mark that is left on a square where no word starts bars every square that was tried as a start before. */
function markedWhenTried(facts: Facts): SearchBug[] {
  const alone = facts.found.filter((it) => it.puzzle === it.alone);
  const goesForward =
    (order: (square: number) => number) =>
    ({ path }: Trail) =>
      path.every((square) => order(square) >= order(path[0]));
  const isForward = [(square: number) => square, transposed].map(goesForward).find((fits) => alone.every(fits));
  const [back] = facts.sightings
    .filter((it) => it.board === "plain" && it.isWanted && facts.isLengthSeen(it.path) && isForward?.(it) === false)
    .map((it) => ({ ...it, puzzle: it.alone, given: facts.seen.alone.get(it.source) }))
    .filter(({ given }) => Array.isArray(given))
    .sort((a, b) => a.path.length - b.path.length);
  // A search that never steps up or left also goes only forward, but it never comes back within one word.
  const turnsBack = alone.some(({ path }) =>
    stepsOf(path).some(([from, to]) => to < from && transposed(to) < transposed(from)),
  );
  const isVaried = new Set(alone.map(({ path }) => path[0])).size > SIZE;
  if (!back || !isVaried || !turnsBack) return [];
  const text =
    "The search never steps onto a square that it has tried before, even on another path: a square stays marked after the search leaves it.";
  return [
    facts.bugIn(back, {
      id: "stays-marked",
      text,
      rules: ["backtracking"],
      hides: hidingAllUnseen(facts),
      isErratic: true,
    }),
  ];
}

/** A loop that ends at the first neighbour that will not do loses all the later ones, above all beside an edge. */
function leavesLoopAtEdge(facts: Facts, missed: Sighting[]): SearchBug[] {
  const takes = (step: Path): boolean => facts.taken.has(stepKey(step));
  const directionsFrom = (from: number): string[] =>
    NEIGHBOURS[from].filter((to) => takes([from, to])).map((to) => directionOf([from, to]));
  const usual = new Set(SQUARES.filter((square) => !isOnEdge(square)).flatMap(directionsFrom));
  const isEntered = (to: number): boolean => NEIGHBOURS[to].some((from) => takes([from, to]));
  const isCut = ([from, to]: Path): boolean =>
    !takes([from, to]) && usual.has(directionOf([from, to])) && isEntered(to);
  const cut = SQUARES.filter((from) => isOnEdge(from) && NEIGHBOURS[from].some((to) => isCut([from, to])));
  const shown = missed.find(({ path }) => stepsOf(path).some(isCut));
  if (!shown || cut.length < SIZE - 1 || facts.traps("exit-from-loop").length === 0) return [];
  const text = `The search leaves neighbours untried: from ${squaresInWords(cut.slice(0, 1))}, for one, it tries fewer than are there.`;
  return [facts.bugIn(shown, exitFromLoop(facts, "leaves-loop-early", text))];
}

/** What is left once the missing steps are named: paths that are missed though each of their steps is taken elsewhere. */
export function lostPaths(facts: Facts): SearchBug[] {
  const lost = facts.lost("path");
  if (lost.length === 0) return [];
  const hasTurn = ({ path }: Trail): boolean => turns(path);
  if (lost.every(hasTurn) && !facts.found.some(hasTurn)) {
    const text = "Only words in a straight line are found. A path may turn at every square.";
    return [facts.bugIn(lost[0], { id: "never-turns", text, rules: ["backtracking"], hides: hasTurn })];
  }
  const keys = lost.map(({ path }) => `,${path},`);
  const hides = ({ path }: Trail): boolean => keys.some((key) => `,${path},`.includes(key));
  const text =
    "A word is missed though the search takes each of its steps in other words, and no square is used twice.";
  // If the loop ends at the square that the path came from, then of a path and its reverse just one is lost.
  const isOneWay =
    !lost.some(({ path }) => keys.includes(`,${path.toReversed()},`)) && lost.length > facts.found.length / 3;
  const bug = isOneWay
    ? exitFromLoop(facts, "stops-at-used-square", text)
    : { id: "lost-paths", text, rules: ["backtracking" as const] };
  return [facts.bugIn(lost[0], { ...bug, hides })];
}
