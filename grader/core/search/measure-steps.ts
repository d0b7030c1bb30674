// Which squares a search starts on, and which steps it takes from each.
import { inWords } from "../measure/finding.ts";
import { soleTrap, trapsIn } from "../measure/traps.ts";
import { adds, misses, type Observer, type SearchFinding, type SearchRule } from "./observer.ts";
import { columnOf, directionOf, isDiagonal, type Path, rowOf, SIZE, SQUARES, squaresInWords } from "./squares.ts";

const ruleOf = (step: Path): SearchRule => (isDiagonal(step) ? "diagonals" : "straight");
const rulesOf = (steps: Path[]): SearchRule[] => [...new Set(steps.map(ruleOf))];

export interface Steps {
  starts: number[];
  taken: Path[];
  /** Those that the rules allow, and that nothing else accounts for. */
  missed: Path[];
}

export function missingSteps(observer: Observer, { starts, taken, missed }: Steps): SearchFinding[] {
  const findings: SearchFinding[] = [];
  let left = missed;
  const account = (rules: SearchRule[] | undefined, says: string, fits: (step: Path) => boolean): void => {
    const steps = left.filter(fits);
    left = left.filter((step) => !fits(step));
    const shown = steps.find(([from]) => starts.includes(from)) ?? steps[0];
    if (shown) findings.push(misses(rules ?? rulesOf(steps), says, observer.puzzleFor(shown)));
  };

  const never = [...new Set(missed.map(directionOf))].filter(
    (name) => !taken.some((step) => directionOf(step) === name),
  );
  const notStarts = SQUARES.filter((square) => !starts.includes(square));
  const untouched = notStarts.filter((square) => !taken.flat().includes(square) && missed.flat().includes(square));
  const early = earlyExit(observer, taken);
  if (early) {
    account([...rulesOf(missed), "edges", "backtracking"], early.says(never), () => true);
    return findings.map((finding) => ({ ...finding, location: early.location }));
  }
  account(undefined, `The search never steps ${directionsInWords(never)}.`, (step) =>
    never.includes(directionOf(step)),
  );

  const isLost = (end: 0 | 1) => (square: number) =>
    !untouched.includes(square) &&
    !taken.some((step) => step[end] === square) &&
    left.some((step) => step[end] === square);
  const touches = (step: Path): boolean => step.some((square) => untouched.includes(square));
  account(["edges"], `The search never uses ${squaresInWords(untouched)}. Check the bounds.`, touches);
  const unstarted = notStarts.filter((square) => !untouched.includes(square) || findings.at(-1)?.rules[0] !== "edges");
  if (unstarted.length > 0) {
    const where =
      starts.length <= SIZE ? `only on ${squaresInWords(starts)}` : `on every square but ${squaresInWords(unstarted)}`;
    findings.push(misses(["edges"], `The search starts words ${where}.`, observer.puzzleFor([unstarted[0]])));
    // A step from there is seen only as a second step, which may itself be out of reach.
    left = left.filter(([from]) => starts.includes(from));
  }
  const unreached = SQUARES.filter(isLost(1));
  account(["edges"], `The search never steps onto ${squaresInWords(unreached)}. Check the bounds.`, ([, to]) =>
    unreached.includes(to),
  );
  const stuck = SQUARES.filter(isLost(0));
  account(["edges"], `The search takes no step from ${squaresInWords(stuck)}.`, ([from]) => stuck.includes(from));

  // What is left is told by the squares that have lost the same directions.
  const sourcesOf = (name: string): string =>
    squaresInWords(left.filter((step) => directionOf(step) === name).map(([from]) => from));
  const directions = [...new Set(left.map(directionOf))];
  if (left.length > 0) {
    const [from] = left[0];
    const isLine = (of: (square: number) => number, end: 0 | 1): boolean =>
      new Set(left.map((step) => of(step[end]))).size === 1;
    const line = ([1, 0] as const).flatMap((end) =>
      [rowOf, columnOf].flatMap((of) => (left.length > SIZE && isLine(of, end) ? { end, of } : [])),
    )[0];
    const names = line && squaresInWords(SQUARES.filter((square) => line.of(square) === line.of(left[0][line.end])));
    const says = line
      ? `The search never steps ${inWords(directions, "or")} ${line.end === 1 ? "onto" : "from"} ${names}.`
      : directions.length <= 2
        ? `The search never steps ${directions.map((name) => `${name} from ${sourcesOf(name)}`).join(", nor ")}.`
        : `The search leaves out some neighbours: from ${squaresInWords([from])} it never steps ${inWords(left.filter((step) => step[0] === from).map(directionOf), "or")}.`;
    account(line ? ["edges"] : undefined, says, () => true);
  }
  return findings;
}

function directionsInWords(names: string[]): string {
  const diagonals = names.filter((name) => name.includes("-"));
  if (diagonals.length < 4)
    return names.length === 4 && diagonals.length === 0 ? "along a row or column" : inWords(names, "or");
  return inWords([...names.filter((name) => !diagonals.includes(name)), "diagonally"], "or");
}

/** A loop that ends at the first neighbour that will not do loses all the later ones, above all beside an edge. */
function earlyExit(
  { search }: Observer,
  taken: Path[],
): { says(never: string[]): string; location: SearchFinding["location"] } | undefined {
  const directionsFrom = (square: number): string[] => taken.filter(([from]) => from === square).map(directionOf);
  const middle = directionsFrom(SIZE + 1);
  const isCutShort = (square: number): boolean =>
    SQUARES.some(
      (to) =>
        middle.includes(directionOf([square, to])) &&
        !directionsFrom(square).includes(directionOf([square, to])) &&
        Math.abs(rowOf(to) - rowOf(square)) < 2 &&
        Math.abs(columnOf(to) - columnOf(square)) < 2 &&
        taken.some(([, end]) => end === to),
    );
  const cut = SQUARES.filter(isCutShort);
  const isAtEdges =
    cut.length >= SIZE - 1 && [5, 6, 9, 10].every((square) => directionsFrom(square).length === middle.length);
  const { work } = search.code;
  if (!isAtEdges || trapsIn(work, search.searcher.file, "exit-from-loop").length === 0) return undefined;
  return {
    says: (never) =>
      `The search leaves neighbours untried: ${never.length > 0 ? `it never steps ${directionsInWords(never)}, and ` : ""}` +
      `from ${squaresInWords(cut)} it tries fewer than are there. A return or break in the loop over them skips all the rest; continue skips one.`,
    location: soleTrap(work, search.searcher.file, "exit-from-loop"),
  };
}

/** `extra` are the steps between different squares that are not neighbours. */
export function extraSteps(observer: Observer, extra: Path[]): SearchFinding[] {
  if (extra.length === 0) return [];
  const isNearRound = (a: number, b: number): boolean => (a - b + SIZE) % SIZE !== 2;
  const wraps = ([from, to]: Path): boolean =>
    (isNearRound(rowOf(from), rowOf(to)) && isNearRound(columnOf(from), columnOf(to))) ||
    [1, 3, 5].includes(Math.abs(from - to));
  const shown = extra.find((step) => !wraps(step)) ?? extra[0];
  const [from, to] = shown.map((square) => squaresInWords([square]));
  const says = extra.every(wraps)
    ? `The search wraps round an edge: it steps from ${from} to ${to}. Test the row and the column separately.`
    : `The search jumps between squares that are not neighbours, as from ${from} to ${to}.`;
  return [adds(["neighbours"], says, observer.puzzleFor(shown))];
}
