// Bugs in marking squares and in the loop over neighbours. They look like missing steps, so they are named first.
import { wordsOf } from "../search.ts";
import {
  areNeighbours,
  columnOf,
  directionOf,
  isOnEdge,
  NEIGHBOURS,
  type Path,
  rowOf,
  SIZE,
  SQUARES,
  squaresInWords,
  stepsOf,
} from "../squares.ts";
import { type BugText, type Facts, type SearchBug, type Sighting, stepKey, type Trail } from "./facts.ts";

const SKIPS_THE_REST = " A return or break in the loop over the neighbours skips all the rest; continue skips one.";

const swapped = (square: number): number => columnOf(square) * SIZE + rowOf(square);

/** Missed words of the plain board that are of a length which the search does find. Shortest first. */
export function missedPaths(facts: Facts): Sighting[] {
  const missed = facts
    .that("missed", "path", "short")
    .filter((it) => it.board === "plain" && facts.isLengthSeen(it.path));
  return missed.filter((it) => facts.bugsHiding(it).length === 0).sort((a, b) => a.path.length - b.path.length);
}

/** For a bug whose reach cannot be worked out: it hides whatever was not seen to be found. */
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
  if (jumps.length === 0 || !steps.every(([from, to]) => areNeighbours(swapped(from), to) || swapped(from) === to))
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
    bars: (marked, other) => other === swapped(marked),
  },
];

function sharedMarks(facts: Facts): SearchBug[] {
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

/** A mark that is left on a square where no word starts bars every square that was tried as a start before. */
function markedWhenTried(facts: Facts): SearchBug[] {
  const alone = facts.found.filter((it) => it.puzzle === it.alone);
  const goesForward =
    (order: (square: number) => number) =>
    ({ path }: Trail) =>
      path.every((square) => order(square) >= order(path[0]));
  const isForward = [(square: number) => square, swapped].map(goesForward).find((fits) => alone.every(fits));
  const [back] = facts.sightings
    .filter((it) => it.board === "plain" && it.isWanted && facts.isLengthSeen(it.path) && isForward?.(it) === false)
    .map((it) => ({ ...it, puzzle: it.alone, given: facts.seen.alone.get(it.source) }))
    .filter(({ given }) => Array.isArray(given))
    .sort((a, b) => a.path.length - b.path.length);
  // A search that never steps up or left also goes only forward, but it never comes back within one word.
  const turnsBack = alone.some(({ path }) => stepsOf(path).some(([from, to]) => to < from && swapped(to) < swapped(from)));
  const isVaried = new Set(alone.map(({ path }) => path[0])).size > SIZE;
  if (!back || !isVaried || !turnsBack) return [];
  const text =
    "The search never steps onto a square that it has tried before, even on another path: a square stays marked after the search leaves it.";
  return [facts.bugIn(back, { id: "stays-marked", text, rules: ["backtracking"], hides: hidingAllUnseen(facts), isErratic: true })];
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

const PAIRS = [
  [
    "pair-apart",
    "stops-early",
    "Of two words on different squares, each found alone, one is lost when both are in the lexicon.",
  ],
  [
    "pair-crossing",
    "stays-marked",
    "A word is lost once another path has used one of its squares: a square stays marked after the search backs out.",
  ],
  [
    "pair-forked",
    "one-branch",
    "Of two words that start on the same square, each found alone, only one is found when both are in the lexicon.",
  ],
  [
    "pair-reordered",
    "stays-marked",
    "A word is lost once another path has used one of its squares: a square stays marked after the search backs out.",
  ],
] as const;

/** Words that are each found alone must be found together. */
export function interference(facts: Facts): SearchBug[] {
  const { fresh, cases, experiments } = facts.seen;
  const lost = facts.found.filter((it) => it.kind === "path" && it.isPacked && !facts.has(fresh.plain, it.word));
  if (facts.isByWalk || lost.length === 0 || !Array.isArray(fresh.plain) || facts.breaks("sides", "backtracking"))
    return [];
  // A word that comes out misspelt looks like one that was missed.
  if (facts.bugs.some(({ isErratic }) => isErratic)) return [];
  for (const [kind, id, text] of PAIRS) {
    const tried = experiments.filter(([it]) => it.kind === kind);
    const losing = tried.filter(
      ([{ expected }, given]) => Array.isArray(given) && expected.some((word) => !given.includes(word)),
    );
    if (losing.length <= tried.length / 4) continue;
    const [[{ puzzle, expected, paths }, given]] = losing;
    const at = expected.findIndex((word) => !wordsOf(given).includes(word));
    return [
      facts.bugOn(
        { puzzles: [puzzle], expected },
        given,
        { id, text, rules: ["backtracking"], isErratic: true },
        { word: expected[at], path: paths[at] },
      ),
    ];
  }
  const text =
    "A word that is found alone is missed when there are hundreds of others on the board: the search stops early or drops words.";
  return [
    facts.bugIn(
      { ...lost[0], puzzle: cases.packed.plain, given: fresh.plain },
      { id: "drops-words", text, rules: ["backtracking"], isErratic: true },
    ),
  ];
}
