// The paths that the cases are made from, board by board. `size` is the length of an ordinary short word.
import type { CaseKind, WordCase } from "./cases.ts";
import type { Rules } from "./searchers.ts";
import {
  ALL_PAIRS,
  areNeighbours,
  distance,
  endsInDeadEnd,
  extensions,
  isDiagonal,
  isOnEdge,
  type Path,
  SQUARES,
  spelling,
  spread,
  transposed,
} from "./squares.ts";

export interface Draft extends Pick<WordCase, "kind" | "path" | "paths"> {
  word?: string;
  beside?: string;
  isWanted?: boolean;
}

export const REPEATS = "stvawxxystvzuuyw";
export const Q_SQUARES = [5, 10];
/** Row by row, turning at each end. */
const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
const SNAKES: Path[] = [SNAKE, SNAKE.map(transposed)].flatMap((path) => [path, path.map((square) => 15 - square)]);

const isStraight = (path: Path): boolean => path.every((to, at) => at === 0 || !isDiagonal([path[at - 1], to]));

const pathsByLength: Path[][] = [];

/** The cases ask for each length many times, and there are 1,764 paths of four squares. */
function pathsOfLength(length: number): Path[] {
  pathsByLength[length] ??= extensions([], length);
  return pathsByLength[length];
}

/** Paths in every direction and place, with a good share that few bugs touch: no diagonal, or no square on an edge. */
function varied(paths: Path[], count: number): Path[] {
  const isInner = (path: Path): boolean => !path.some(isOnEdge);
  const groups = [paths.filter((path) => isInner(path) && isStraight(path)), paths.filter(isStraight), paths];
  return [...new Set(groups.flatMap((group, index) => spread(group, [count / 6, count / 3, count / 2][index] | 0)))];
}

/** A minimum counts letters, so a word that starts with QU reaches it one square sooner. */
export function shortWithQ(letters: string, minimumLength: number): Draft[] {
  const path = [10, 11, 7].slice(0, minimumLength - 1);
  return path.length > 0 ? [{ kind: "short", path, word: spelling(path, letters).replace("q", "qu") }] : [];
}

/** The shorter ordinary paths, as many as there are of three squares, and the longer ones. None ends in a dead end. */
const ordinaryPaths = (size: number): Path[][] =>
  [spread(pathsOfLength(size), 408), pathsOfLength(size + 1)].map((paths) => paths.filter((it) => !endsInDeadEnd(it)));

const drafts = (kind: CaseKind, paths: Path[], isWanted = true): Draft[] =>
  paths.map((path) => ({ kind, path, isWanted }));

function wordAndItsStart(path: Path, letters: string): Draft[] {
  const [long, short] = [path, path.slice(0, -1)].map((it) => spelling(it, letters));
  return [
    { kind: "longer", path, beside: short },
    { kind: "shorter", path: path.slice(0, -1), beside: long },
  ];
}

export function plainDrafts(letters: string, { mayReuse }: Rules, size: number): Draft[] {
  const [triples, fours] = [pathsOfLength(3), pathsOfLength(4)];
  const [shorter, open] = ordinaryPaths(size);
  // Squares on opposite edges meet in no word of three squares.
  const crossings = new Map(
    open.filter((it) => distance(it[0], it[3]) === 3 && it[0] < it[3]).map((it) => [`${it[0]} ${it[3]}`, it]),
  );
  const loops = fours.filter((path) => areNeighbours(path[0], path[3]));
  const comingBack = [
    ...varied(pathsOfLength(2), 12).map(([a, b]) => [a, b, a, b].slice(0, size)),
    ...varied(triples, 12).map(([a, b, c]) => [a, b, c, b]),
    ...varied(loops, 12).map((path) => [...path, path[0]]),
    ...varied(
      pathsOfLength(5).filter((path) => areNeighbours(path[1], path[4])),
      12,
    ).map((path) => [...path, path[1]]),
  ];
  const staying = varied(triples, 12).flatMap(([a, b, c]) => [
    [a, b, b],
    [a, a, b, c],
    [a, a],
  ]);
  const roundAndRound = [
    [5, 6, 10, 9],
    [4, 1],
  ].map((loop) => Array.from({ length: 30 }, (_, at) => loop[at % loop.length]));
  const pieces = SNAKES.flatMap((snake) => [1, 3, 5, 6, 7, 8, 9, 10].map((from) => snake.slice(from, -1)));
  return [
    ...varied(open, 18).flatMap((path) => wordAndItsStart(path, letters)),
    ...drafts("long", [...SNAKES, ...pieces, ...(mayReuse ? roundAndRound : [])]),
    ...drafts("dead-end", fours.filter(endsInDeadEnd)),
    ...drafts("reuse", comingBack, mayReuse),
    ...drafts("stay", staying, false),
    ...drafts("jump", jumps(size), false),
    ...varied(triples, 18).map(
      (path): Draft => ({ kind: "off-board", path, word: `${spelling(path, letters)}z`, isWanted: false }),
    ),
    ...drafts("path", [...varied(open, 60), ...crossings.values(), ...shorter]),
    ...drafts("short", [...pathsOfLength(size - 1), ...pathsOfLength(1)]),
  ];
}

/** From each square to each that is no neighbour, at the end of words of both ordinary lengths, and of two squares. */
function jumps(size: number): Path[] {
  const edgesIn = (path: Path): number => path.filter(isOnEdge).length;
  /** For each square, the paths that start there. Those that the fewest bugs touch come first. */
  const simplestFirst = (length: number): Path[][] =>
    SQUARES.map((from) =>
      extensions([from], length).sort(
        (a, b) => Number(isStraight(b)) - Number(isStraight(a)) || edgesIn(a) - edgesIn(b),
      ),
    );
  const [shorter, longer] = [size - 1, size].map(simplestFirst);
  const leadUp = (paths: Path[], to: number): Path => [
    ...(paths.find((it) => !it.includes(to)) ?? []).toReversed(),
    to,
  ];
  const pairs = ALL_PAIRS.filter(([from, to]) => distance(from, to) > 1);
  return [
    ...pairs.map(([from, to]) => leadUp(shorter[from], to)),
    ...spread(pairs, 48).map(([from, to]) => leadUp(longer[from], to)),
    ...pairs,
  ];
}

export function repeatsDrafts(size: number): Draft[] {
  const byWord = new Map<string, Path[]>();
  for (const path of [1, 2, 3, 4, 5].slice(0, size + 1).flatMap((length) => pathsOfLength(length)))
    byWord.set(spelling(path, REPEATS), [...(byWord.get(spelling(path, REPEATS)) ?? []), path]);
  const pathsOf = (path: Path): Path[] => byWord.get(spelling(path, REPEATS)) ?? [];
  const usual = ordinaryPaths(size).flat();
  const unique = usual.filter((path) => pathsOf(path).length === 1);
  const hasRepeat = (path: Path): boolean => /(.).*\1/.test(spelling(path, REPEATS));
  const withPaths = (draft: Draft): Draft => ({ ...draft, paths: pathsOf(draft.path) });
  // With no letter twice, coming back to a square cannot spell it either.
  const stitched = pathsOfLength(size - 1).flatMap((path) =>
    [...new Set(REPEATS)].flatMap((letter): Draft[] => {
      const word = spelling(path, REPEATS) + letter;
      const isStitched = new Set(word).size === size && byWord.has(word.slice(-2)) && !byWord.has(word);
      return isStitched ? [{ kind: "stitched", path: [...path, REPEATS.indexOf(letter)], word, isWanted: false }] : [];
    }),
  );
  return [
    ...drafts("short", [[12], [4, 5], [9, 10], [7, 3, 2].slice(0, size - 1)]).map(withPaths),
    ...varied(
      unique.filter((path) => path.length > size && pathsOf(path.slice(0, -1)).length > 1),
      12,
    ).map((path) => wordAndItsStart(path, REPEATS)[0]),
    ...drafts(
      "two-paths",
      varied(
        usual.filter((path) => pathsOf(path).length > 1),
        36,
      ),
    ).map(withPaths),
    ...drafts("twice", varied(unique.filter(hasRepeat), 36)),
    ...drafts(
      "decoy",
      varied(
        unique.filter((path) => !hasRepeat(path)),
        72,
      ),
    ),
    ...spread(stitched, 12),
  ];
}

export function qDrafts(letters: string, { isQu }: Rules, size: number): Draft[] {
  const qsIn = (path: Path): number => path.filter((square) => letters[square] === "q").length;
  const usual = ordinaryPaths(size).flat();
  const withQu = (path: Path): string => spelling(path, letters).replaceAll("q", "qu");
  const through = [0, 1, size - 1]
    .flatMap((at) =>
      varied(
        usual.filter((path) => qsIn(path) === 1 && letters[path[at]] === "q" && (at < 2 || path.length === size)),
        24,
      ),
    )
    .concat(
      varied(
        usual.filter((path) => qsIn(path) === 2),
        12,
      ),
    );
  const both = (path: Path): Draft[] => [
    { kind: "qu", path, word: withQu(path), isWanted: isQu },
    { kind: "plain-q", path, isWanted: !isQu },
  ];
  const others = usual.filter((path) => qsIn(path) === 0);
  return [
    ...(isQu ? SNAKES.map((path): Draft => ({ kind: "long", path, word: withQu(path) })) : []),
    // Where one spelling starts the other, they take turns to be the packed one.
    ...through.flatMap((path, index) => (index % 2 === 0 ? both(path) : both(path).reverse())),
    ...varied(others, 12).map((path): Draft => ({ kind: "beside-empty", path, beside: "" })),
    ...drafts("beside-q", varied(others, 60)),
  ];
}
