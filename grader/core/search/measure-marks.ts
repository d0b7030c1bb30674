// What a search's marks block, and whether they are cleared.
import { soleTrap, trapsIn } from "../measure/traps.ts";
import type { Moves } from "./measure-moves.ts";
import { adds, misses, type Observer, type SearchFinding } from "./observer.ts";
import { columnOf, distance, extensions, type Path, rowOf, SIZE, spelling } from "./squares.ts";

interface Blocking {
  says: string;
  blocks(marked: number, other: number): boolean;
  isSharedArray?: boolean;
}

const sameKey = (key: (row: number, column: number) => number) => (a: number, b: number) =>
  key(rowOf(a), columnOf(a)) === key(rowOf(b), columnOf(b));

const BLOCKINGS: Blocking[] = [
  {
    says: "Marking a square bars its whole row and its whole column.",
    blocks: (marked, other) => rowOf(marked) === rowOf(other) || columnOf(marked) === columnOf(other),
    isSharedArray: true,
  },
  { says: "Marking a square marks its whole column.", blocks: sameKey((_, column) => column), isSharedArray: true },
  { says: "Marking a square marks its whole row.", blocks: sameKey((row) => row), isSharedArray: true },
  {
    says: "Squares whose row and column add up to the same number share one mark.",
    blocks: sameKey((row, column) => row + column),
  },
  {
    says: "Squares whose row and column multiply to the same number share one mark.",
    blocks: sameKey((row, column) => row * column),
  },
  {
    says: "The end of one row shares its mark with the start of the next.",
    blocks: sameKey((row, column) => row * 3 + column),
  },
  {
    says: "A mark lands on the square with row and column swapped.",
    blocks: (marked, other) => other === columnOf(marked) * SIZE + rowOf(marked),
  },
];

export function isBlockedBy(blocking: Blocking | undefined, path: Path): boolean {
  return path.some((square, index) => path.slice(0, index).some((earlier) => blocking?.blocks(earlier, square)));
}

/** `lost` are paths of three squares that are missed though each of their steps is taken. */
export function blockingOf(
  observer: Observer,
  found: Path[],
  lost: Path[],
): (Blocking & { finding: SearchFinding }) | undefined {
  const blocking = BLOCKINGS.find(
    (it) =>
      !found.some((path) => isBlockedBy(it, path)) &&
      lost.some((path) => isBlockedBy(it, path)) &&
      lost.filter((path) => isBlockedBy(it, path)).length >= lost.length / 2,
  );
  if (!blocking) return undefined;
  const { code, searcher } = observer.search;
  const [location] = blocking.isSharedArray ? trapsIn(code.work, searcher.file, "shared-fill") : [];
  const says = blocking.says + (location ? " fill puts the very same array in every place." : "");
  const example = observer.puzzleFor(lost.find((path) => isBlockedBy(blocking, path)) ?? []);
  const finding = misses(blocking.isSharedArray ? ["backtracking", "straight"] : ["backtracking"], says, example);
  return { ...blocking, finding: { ...finding, location } };
}

export function lostSecondSteps(observer: Observer, found: Path[], lost: Path[]): SearchFinding[] {
  if (lost.length === 0) return [];
  const { code, searcher } = observer.search;
  const keys = new Set(lost.map(String));
  // If the loop ends at the square that the path came from, then of a path and its reverse just one is lost.
  const isOneWay = !lost.some((path) => keys.has(String([...path].reverse()))) && lost.length > found.length / 2;
  const example = observer.puzzleFor(lost[0]);
  if (isOneWay && trapsIn(code.work, searcher.file, "exit-from-loop").length > 0) {
    const says =
      "The loop over the neighbours ends at the first one that is already on the path. A return or break skips all the rest; continue skips one.";
    return [
      { ...misses(["backtracking"], says, example), location: soleTrap(code.work, searcher.file, "exit-from-loop") },
    ];
  }
  const says = "A step that is taken at the start of a word is not taken later in one, though its square is free.";
  return [misses(["backtracking"], says, example)];
}

/** Squares on opposite edges meet in no word of three squares. */
export async function farSquares(observer: Observer, { canWalk }: Moves): Promise<SearchFinding[]> {
  const crossings = extensions([], SIZE).filter(([first, , , last]) => distance(first, last) === SIZE - 1);
  const byEnds = new Map(crossings.filter(canWalk).map((path) => [`${path[0]} ${path[SIZE - 1]}`, path]));
  const { found, missed } = await observer.among([...byEnds.values()]);
  const blocking = found.length > 0 ? blockingOf(observer, found, missed) : undefined;
  return blocking ? [blocking.finding] : [];
}

export async function reuse(observer: Observer, { taken, canStep, starts }: Moves): Promise<SearchFinding[]> {
  const few = (paths: Path[]): Path[] => paths.filter((path) => starts.includes(path[0]) && canStep(path)).slice(0, 60);
  const triples = taken.flatMap((step) => extensions(step, 3));
  const kinds = [
    taken.map(([a, b]) => [a, b, a]),
    triples.map(([a, b, c]) => [a, b, c, b]),
    triples.flatMap((path) => extensions(path, 4)).map((path) => [...path, path[0]]),
    triples
      .filter(([a]) => a === starts[0])
      .flatMap((path) => extensions(path, 5))
      .map((path) => [...path, path[1]]),
  ].map(few);
  const { found, missed } = await observer.among(kinds.flat());
  const [firstAtOnce, laterAtOnce, firstByLoop, laterByLoop] = kinds.map((kind) =>
    kind.some((path) => found.includes(path)),
  );
  if (observer.search.searcher.mayReuse) {
    if (missed.length === 0 || kinds.every((kind) => kind.length === 0 || kind.some((path) => found.includes(path))))
      return [];
    const says =
      found.length === 0
        ? "A path never comes back to a square, though this function allows that."
        : !firstAtOnce && !laterAtOnce
          ? "A path never goes straight back to the square that it just left, though this function allows that."
          : !firstAtOnce && !firstByLoop
            ? "A path never comes back to its first square, though this function allows that."
            : undefined;
    return says ? [misses(["comes-back"], says, observer.puzzleFor(missed[0]))] : [];
  }
  if (found.length === 0) {
    const [words, others] = [kinds.flat(), triples].map((paths) => paths.map((path) => spelling(path)));
    const puzzle = observer.puzzle([...words, ...others.map((word) => `${word}x`)]);
    const says =
      "A word can use a square twice once the search has backed out of another path: that frees squares which are still in use.";
    return (await observer.given([puzzle]))[0].some((word) => words.includes(word))
      ? [adds(["no-reuse"], says, puzzle)]
      : [];
  }
  const says =
    !laterAtOnce && !laterByLoop
      ? "A word can use its first square twice: that square is not marked."
      : !firstAtOnce && !laterAtOnce
        ? "A word can use a square twice: only the square just before is barred, not the whole path."
        : "A word can use a square twice: the squares of the path are not kept out.";
  return [adds(["no-reuse"], says, observer.puzzleFor(found[0]))];
}

/** Words that are each found alone must be found together. */
export async function interference(observer: Observer, { walks }: Moves): Promise<SearchFinding[]> {
  const together = (paths: Path[]): ReturnType<Observer["puzzle"]> =>
    observer.puzzle(paths.map((path) => spelling(path)));
  const [all] = await observer.given([together(walks)]);
  const count = walks.filter((path) => all.includes(spelling(path))).length;
  if (count === walks.length) return [];

  const shared = (a: Path, b: Path): number => a.filter((square) => b.includes(square)).length;
  const firstLosing = async (fits: (a: Path, b: Path) => boolean): Promise<ReturnType<typeof together> | undefined> => {
    const pairs = walks.flatMap((a) =>
      walks
        .filter((b) => a !== b && fits(a, b))
        .slice(-1)
        .map((b) => [a, b]),
    );
    const tried = pairs.filter((_, index) => index % Math.ceil(pairs.length / (observer.isSlow ? 1 : 24)) === 0);
    const given = await observer.given(tried.map(together));
    const losing = tried.filter((pair, index) => pair.some((path) => !given[index].includes(spelling(path))));
    return losing.length > tried.length / 4 ? together(losing[0]) : undefined;
  };
  const lose = (says: string, example: ReturnType<typeof together>): SearchFinding[] => [
    misses(["backtracking"], says, example),
  ];
  const apart = await firstLosing((a, b) => shared(a, b) === 0);
  if (apart && count <= 1) return lose("The search gives only one word, however many are on the board.", apart);
  if (apart)
    return lose(
      "Of two words on different squares, each found alone, one is lost when both are in the lexicon.",
      apart,
    );
  const forked = await firstLosing((a, b) => shared(a, b) === 1 && a[0] === b[0]);
  const crossing = await firstLosing((a, b) => a[0] !== b[0] && shared(a.slice(1), b.slice(1)) > 0);
  const crossingStart = await firstLosing((a, b) => a[0] < b[0] && b.includes(a[0]));
  const reordered = await firstLosing((a, b) => a[0] === b[0] && shared(a, b) === a.length);
  const marked = crossing ?? crossingStart ?? (forked ? undefined : reordered);
  if (marked)
    return lose(
      "A word is lost once another path has used one of its squares: a square stays marked after the search backs out.",
      marked,
    );
  if (forked)
    return lose(
      "Of two words that start on the same square, only one is found: after one neighbour has led on, the others are lost.",
      forked,
    );
  const says = `Of ${walks.length} words that are each found alone, only some are given when all are in the lexicon: the search stops early or drops words.`;
  return lose(says, together(walks));
}
