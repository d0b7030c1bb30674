// Which squares a search starts on, and which steps it takes from each.
import { inWords } from "../../in-words.ts";
import {
  columnOf,
  directionOf,
  isDiagonal,
  type Path,
  rowOf,
  SIZE,
  SQUARES,
  squaresInWords,
  stepsOf,
} from "../squares.ts";
import { type Facts, type SearchBug, type SearchRule, type Sighting, stepKey, stepOfKey } from "./facts.ts";
import { missedPaths } from "./marks.ts";

/** A step that is the only thing in the way of a word. */
interface MissedStep {
  step: Path;
  sighting: Sighting;
}

interface Pattern {
  id: string;
  text: string;
  fits(step: Path): boolean;
  /** Without it, the rules of the steps' directions. */
  rule?: SearchRule;
}

export function missingSteps(facts: Facts): SearchBug[] {
  const isTaken = (step: Path): boolean => facts.taken.has(stepKey(step));
  let left = missedPaths(facts).flatMap((sighting): MissedStep[] => {
    const untaken = stepsOf(sighting.path).filter((step) => !isTaken(step));
    return facts.starts.has(sighting.path[0]) && untaken.length === 1 ? [{ step: untaken[0], sighting }] : [];
  });
  const taken = [...facts.taken].map(stepOfKey);
  const bugs: SearchBug[] = [];
  for (const patternIn of [lostDirections, unusedSquares, unenteredSquares, stuckSquares, scatteredSteps]) {
    const { id, text, fits, rule } = patternIn(
      left.map(({ step }) => step),
      taken,
      facts,
    );
    const own = left.filter(({ step }) => fits(step));
    if (own.length === 0) continue;
    left = left.filter(({ step }) => !fits(step));
    const rules = [
      ...new Set(own.map(({ step }): SearchRule => rule ?? (isDiagonal(step) ? "diagonals" : "straight"))),
    ];
    const hides = ({ path }: { path: Path }): boolean => stepsOf(path).some((step) => !isTaken(step) && fits(step));
    bugs.push(facts.bugIn(own[0].sighting, { id, text, rules, hides }));
  }
  return bugs;
}

function lostDirections(missed: Path[], taken: Path[]): Pattern {
  const never = [...new Set(missed.map(directionOf))]
    .filter((name) => !taken.some((step) => directionOf(step) === name))
    .sort();
  const [diagonal, straight] = [true, false].map((isSo) => never.filter((name) => name.includes("-") === isSo));
  const names = [
    ...(straight.length === 4 ? ["along a row or column"] : straight),
    ...(diagonal.length === 4 ? ["diagonally"] : diagonal),
  ];
  const id = diagonal.length === 4 && straight.length === 0 ? "no-diagonals" : "missing-directions";
  return {
    id,
    text: `The search never steps ${inWords(names, "or")}.`,
    fits: (step) => never.includes(directionOf(step)),
  };
}

function unusedSquares(missed: Path[], taken: Path[], { starts }: Facts): Pattern {
  const unused = SQUARES.filter(
    (square) => !starts.has(square) && !taken.flat().includes(square) && missed.flat().includes(square),
  );
  const text = `The search never uses ${squaresInWords(unused)}. Check the bounds.`;
  return { id: "unused-squares", text, rule: "edges", fits: (step) => step.some((square) => unused.includes(square)) };
}

const neverAt = (end: 0 | 1, missed: Path[], taken: Path[]): number[] =>
  SQUARES.filter(
    (square) => !taken.some((step) => step[end] === square) && missed.some((step) => step[end] === square),
  );

function unenteredSquares(missed: Path[], taken: Path[]): Pattern {
  const squares = neverAt(1, missed, taken);
  const text = `The search never steps onto ${squaresInWords(squares)}. Check the bounds.`;
  return { id: "unentered-squares", text, rule: "edges", fits: ([, to]) => squares.includes(to) };
}

function stuckSquares(missed: Path[], taken: Path[]): Pattern {
  const squares = neverAt(0, missed, taken);
  const text = `The search takes no step from ${squaresInWords(squares)}.`;
  return { id: "stuck-squares", text, rule: "edges", fits: ([from]) => squares.includes(from) };
}

/** What is left is told by the row or column that the steps share, or else by one example. */
function scatteredSteps(missed: Path[]): Pattern {
  const pattern = { id: "missing-steps", text: "", fits: (): boolean => true };
  if (missed.length === 0) return pattern;
  const directions = inWords([...new Set(missed.map(directionOf))], "or");
  for (const end of [1, 0]) {
    const lineOf = [rowOf, columnOf].find((of) => new Set(missed.map((step) => of(step[end]))).size === 1);
    if (!lineOf || new Set(missed.map((step) => step[end])).size < SIZE - 1) continue;
    const line = squaresInWords(SQUARES.filter((square) => lineOf(square) === lineOf(missed[0][end])));
    return {
      ...pattern,
      rule: "edges",
      text: `The search never steps ${directions} ${end === 1 ? "onto" : "from"} ${line}.`,
    };
  }
  const [step] = missed;
  return {
    ...pattern,
    text: `The search leaves out some neighbours: from ${squaresInWords([step[0]])} it never steps ${directionOf(step)}.`,
  };
}

export function missingStarts(facts: Facts): SearchBug[] {
  const missed = missedPaths(facts).filter(({ path }) => !facts.starts.has(path[0]));
  // Otherwise it could be the first step that is missing.
  const shown = missed.filter(({ path }) => stepsOf(path).every((step) => facts.taken.has(stepKey(step))));
  const isUnused = (square: number): boolean =>
    !facts.found.some(({ path }) => path.includes(square)) && facts.breaks("edges");
  const squares = SQUARES.filter((square) => shown.some(({ path }) => path[0] === square) && !isUnused(square));
  if (squares.length === 0) return [];
  const text =
    facts.starts.size <= SIZE
      ? `The search starts words only on ${squaresInWords([...facts.starts].sort((a, b) => a - b))}.`
      : `The search starts no word on ${squaresInWords(squares)}.`;
  const hides = ({ path }: { path: Path }): boolean => !facts.starts.has(path[0]);
  return [
    facts.bugIn(shown.find(({ path }) => squares.includes(path[0])) ?? shown[0], {
      id: "missing-starts",
      text,
      rules: ["edges"],
      hides,
    }),
  ];
}

export function illegalSteps(facts: Facts): SearchBug[] {
  const adds = { rules: ["neighbours" as const], addsWords: true };
  const [offBoard] = facts.wronglyFound("off-board");
  if (offBoard) {
    const text = "It gives a word of the lexicon that has a letter which is not on the board.";
    return [facts.bugIn(offBoard, { id: "off-board", text, ...adds, rules: ["finds-words"] })];
  }
  const jumps = facts.wronglyFound("jump").sort((a, b) => a.path.length - b.path.length);
  if (jumps.length === 0 || facts.breaks("neighbours")) return [];
  const isNearRound = (a: number, b: number): boolean => (a - b + SIZE) % SIZE !== 2;
  const wraps = ({ path }: Sighting): boolean => {
    const [from, to] = path.slice(-2);
    return (
      (isNearRound(rowOf(from), rowOf(to)) && isNearRound(columnOf(from), columnOf(to))) ||
      [1, 3, 5].includes(Math.abs(from - to))
    );
  };
  const shown = jumps.find((it) => !wraps(it)) ?? jumps[0];
  const [from, to] = shown.path.slice(-2).map((square) => squaresInWords([square]));
  const [id, text] =
    facts.refused("jump").length === 0
      ? [
          "ignores-paths",
          "It gives a word wherever its letters are on the board. It never asks whether they are neighbours.",
        ]
      : wraps(shown)
        ? [
            "wraps",
            `The search wraps round an edge: it steps from ${from} to ${to}. Test the row and the column separately.`,
          ]
        : ["jumps", `The search jumps between squares that are not neighbours, as from ${from} to ${to}.`];
  return [facts.bugIn(shown, { id, text, ...adds })];
}

const comesBackAtOnce = ({ path }: Sighting): boolean => path.at(-1) === path.at(-3);
const comesBackToFirst = ({ path }: Sighting): boolean => path.at(-1) === path[0];

export function squaresUsedTwice(facts: Facts): SearchBug[] {
  if (facts.bugs.some(({ id }) => id === "search.ignores-paths" || id === "search.off-board")) return [];
  const [stay] = facts.wronglyFound("stay");
  const staying = {
    id: "stays-on-square",
    text: "A path can stay on a square for a double letter. Every step must move.",
    addsWords: true,
  };
  if (facts.searcher.mayReuse)
    return [...(stay ? [facts.bugIn(stay, { ...staying, rules: ["moves"] })] : []), ...neverComesBack(facts)];
  const again = facts.wronglyFound("reuse");
  if (again.length === 0) return stay ? [facts.bugIn(stay, { ...staying, rules: ["no-reuse"] })] : [];
  const refused = facts.refused("reuse");
  const [id, text] = again.every((it) => it.puzzle !== it.alone && facts.seen.alone.has(it.source))
    ? ["freed-too-soon", "A word can use a square twice once the search has backed out of another path."]
    : again.every(comesBackToFirst) && refused.length > 0
      ? ["first-square-unmarked", "A word can use its first square twice: that square is not marked."]
      : !again.some(comesBackAtOnce) && refused.length > 0
        ? [
            "only-last-square-barred",
            "A word can use a square twice: only the square just before is barred, not the whole path.",
          ]
        : ["reuses-squares", "A word can use a square twice: the squares of the path are not kept out."];
  return [facts.bugIn(again[0], { id, text, rules: ["no-reuse"], addsWords: true })];
}

function neverComesBack(facts: Facts): SearchBug[] {
  const [lost, found] = [facts.lost("reuse"), facts.that("found", "reuse")];
  if (lost.length === 0) return [];
  const [id, what] =
    found.length === 0
      ? ["never-comes-back", "A path never comes back to a square"]
      : !found.some(comesBackAtOnce)
        ? ["never-straight-back", "A path never goes straight back to the square that it just left"]
        : ["some-returns-missed", "Some paths that come back to a square are missed"];
  const hides = ({ path }: { path: Path }): boolean => new Set(path).size < path.length;
  return [
    facts.bugIn(lost[0], { id, text: `${what}, though this function allows that.`, rules: ["comes-back"], hides }),
  ];
}
