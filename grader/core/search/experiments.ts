// Inputs that need a call of their own, because their point is what else is in the lexicon or how the search is called.
import type { Puzzle, Searcher } from "./searchers.ts";
import { boardOf, extensions, type Path, spelling, spread } from "./squares.ts";

export type ExperimentKind =
  /** Where a letter stands among the sides of a dictionary. */
  | "side-first"
  | "side-after-earlier"
  | "side-after-later"
  | "side-far"
  | "side-last"
  /** With a word given to check. */
  | "given-alone"
  | "given-among-others"
  | "given-after-start"
  | "given-before-longer"
  | "given-start-only"
  | "given-not-listed"
  | "given-off-board"
  | "given-jump"
  | "given-reuse"
  | "given-empty"
  /** Two words, by the squares that they share. */
  | "pair-apart"
  | "pair-forked"
  | "pair-crossing"
  | "pair-reordered";

export interface Experiment {
  kind: ExperimentKind;
  puzzle: Puzzle;
  expected: string[];
  /** The paths of the words that it relies on the search to find. */
  paths: Path[];
}

/** There are several, since a bug that loses one of them seldom loses all. */
const PATHS: Path[] = [
  [5, 6, 10, 9],
  [4, 5, 6, 7],
  [14, 10, 6, 2],
  [5, 10, 7, 2],
];

/** Asked of each Part 3 search. The letters a, w, x, y and z are not on the board. */
export function dictionaryExperiments(letters: string, { mayReuse }: Searcher): Experiment[] {
  const board = boardOf(letters);
  return PATHS.flatMap((path, index) => {
    const [word, start] = [path, path.slice(0, -1)].map((it) => spelling(it, letters));
    const otherPath = PATHS[(index + 1) % PATHS.length].toReversed();
    const other = spelling(otherPath, letters);
    const sides = (kind: ExperimentKind, before: string, behind: string): Experiment[] =>
      [0, 1].map((depth) => {
        const others = (ends: string): string[] => [...ends].map((letter) => word.slice(0, depth) + letter);
        const words = [...others(behind), word, ...others(before)];
        return { kind, puzzle: { board, words, isUnsorted: true }, expected: [word], paths: [path] };
      });
    const given = (
      kind: ExperimentKind,
      words: string[],
      asked: string,
      expected: string[],
      more: Path[] = [],
    ): Experiment => ({
      kind,
      puzzle: { board, words, word: asked },
      expected,
      paths: [path, ...more],
    });
    const again = [spelling([...path, path[2]], letters), spelling([path[0], path[1], path[0]], letters)];
    const jump = spelling([...path.slice(0, 2), 3], letters);
    return [
      ...sides("side-first", "", "y"),
      ...sides("side-after-earlier", "a", "y"),
      ...sides("side-after-later", "z", "y"),
      ...sides("side-far", "wxz", "y"),
      ...sides("side-last", "a", ""),
      given("given-alone", [word], word, [word]),
      given("given-among-others", [word, other], word, [word], [otherPath]),
      given("given-after-start", [start, word], word, [word]),
      given("given-before-longer", [start, word], start, [start]),
      given("given-start-only", [word], start, []),
      given("given-not-listed", [`${other}x`], word, []),
      given("given-off-board", [`${start}x`], `${start}x`, []),
      ...(path[1] === 6 ? [] : [given("given-jump", [jump], jump, [])]),
      ...again.map((it) => given("given-reuse", [it], it, mayReuse ? [it] : [])),
      given("given-empty", [word], "", []),
    ];
  });
}

/** Asked of a search that finds words alone but loses some of them together. `paths` are those that it finds alone. */
export function pairExperiments(letters: string, paths: Path[]): Experiment[] {
  const shared = (a: Path, b: Path): number => a.filter((square) => b.includes(square)).length;
  const kinds: [ExperimentKind, (a: Path, b: Path) => boolean][] = [
    ["pair-apart", (a, b) => shared(a, b) === 0],
    ["pair-forked", (a, b) => a[0] === b[0] && shared(a, b) === 1],
    ["pair-crossing", (a, b) => a[0] < b[0] && shared(a, b) > 0],
    ["pair-reordered", (a, b) => a[0] === b[0] && a !== b && shared(a, b) === a.length],
  ];
  return kinds.flatMap(([kind, fits]) => {
    const pairs = spread(paths, 60).flatMap((a) =>
      paths
        .filter((b) => fits(a, b))
        .slice(-1)
        .map((b) => [a, b]),
    );
    return spread(pairs, 20).map((pair) => {
      const words = pair.map((path) => spelling(path, letters));
      return { kind, puzzle: { board: boardOf(letters), words }, expected: words, paths: pair };
    });
  });
}

/** One word that is there, and long ones that the board cannot start, which a search has no reason to look at. */
export function plainest(letters: string): Puzzle {
  const offBoard = [..."atz"].map((letter) => letter.repeat(6));
  return { board: boardOf(letters), words: [spelling(PATHS[0], letters), ...offBoard] };
}

/** Every path is a word here, so a search has a first word at once and a last one never. */
export function endlessPuzzles({ mayReuse }: Searcher): Puzzle[] {
  const words = Array.from({ length: mayReuse ? 40 : 16 }, (_, index) => "e".repeat(index + 1));
  const board = boardOf("e".repeat(16));
  return [
    { board, words },
    { board, words, word: words[5] },
    { board, words: words.slice(0, 4) },
    { board, words: words.slice(0, 4), word: words[2] },
  ];
}

/**
 * It has so many words that any search finds some. It also has words that use a square twice, which show if marks get
 * lost.
 */
export function pausedPuzzle(letters: string): Puzzle {
  const paths = spread(extensions([], 3), 60);
  return {
    board: boardOf(letters),
    words: paths.flatMap((path) => [path, [...path, path[1]]]).map((it) => spelling(it, letters)),
  };
}
