// The words that every search is asked about. Each is made from a path, so its right answer is known without a solver.
import type { Puzzle, Rules } from "./searchers.ts";
import {
  areNeighbours,
  boardOf,
  distance,
  endsInDeadEnd,
  extensions,
  isDiagonal,
  isOnEdge,
  NEIGHBOURS,
  type Path,
  SQUARES,
  spelling,
  spread,
  stepsOf,
} from "./squares.ts";

/**
 * `plain` has sixteen different letters, so a word names its path. `repeats` has other letters, most on two squares.
 * `q` is `plain` with two Q squares.
 */
export type BoardName = "plain" | "repeats" | "q";

export type CaseKind =
  /** An ordinary word of three or four squares, or of four or five if the minimum length is four. */
  | "path"
  | "short"
  /** On the board, but under the minimum length. */
  | "too-short"
  | "long"
  | "dead-end"
  /** A word that starts with another word, and that other word. */
  | "longer"
  | "shorter"
  /** A path, and then a letter that is not on the board. */
  | "off-board"
  | "jump"
  | "stay"
  | "reuse"
  /** On `repeats`: a letter is on other squares too; it comes twice in the word; the word has several paths. */
  | "decoy"
  | "twice"
  | "two-paths"
  /** Each pair of its letters touches somewhere, but no one path spells it. */
  | "stitched"
  | "qu"
  | "plain-q"
  /** On `q`, with no Q in it. */
  | "beside-q"
  /** With the empty string in the lexicon too. */
  | "beside-empty";

export interface WordCase {
  kind: CaseKind;
  board: BoardName;
  word: string;
  /** The squares that spell it, or would if the rule were broken. */
  path: Path;
  /** Every such path, where there are several. */
  paths?: Path[];
  /** Whether a right search gives it. */
  isWanted: boolean;
  /** It shares a call with the other cases of its board. The rest would clash with those, and are only asked alone. */
  isPacked: boolean;
  /** The case by itself: a lexicon of its word, and the one other word that some kinds need. */
  alone: Puzzle;
}

export interface SearchCases {
  all: WordCase[];
  minimumLength: number;
  letters: Record<BoardName, string>;
  /** One call for each board. `plain` and `repeats` share one lexicon. */
  packed: Record<BoardName, Puzzle>;
}

interface Draft extends Pick<WordCase, "kind" | "path" | "paths"> {
  word?: string;
  beside?: string;
  isWanted?: boolean;
}

const REPEATS = "stvawxxystvzuuyw";
const Q_SQUARES = [5, 10];
/** Row by row, turning at each end. */
const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
const SNAKES: Path[] = [SNAKE, SNAKE.map((square) => (square % 4) * 4 + (square >> 2))].flatMap((path) => [
  path,
  path.map((square) => 15 - square),
]);

const isStraight = (path: Path): boolean => !stepsOf(path).some(isDiagonal);

/** Paths in every direction and place, with a good share that few bugs touch: no diagonal, or no square on an edge. */
function varied(paths: Path[], count: number): Path[] {
  const isInner = (path: Path): boolean => !path.some(isOnEdge);
  const groups = [paths.filter((path) => isInner(path) && isStraight(path)), paths.filter(isStraight), paths];
  return [...new Set(groups.flatMap((group, index) => spread(group, [count / 6, count / 3, count / 2][index] | 0)))];
}

/** `letters` are the sixteen of the plain board, in any order. */
export function searchCases(letters: string, rules: Rules, minimumLength = 1): SearchCases {
  const boards = {
    plain: letters,
    repeats: REPEATS,
    q: SQUARES.map((square) => (Q_SQUARES.includes(square) ? "q" : letters[square])).join(""),
  };
  const size = Math.max(3, minimumLength);
  const on = (name: BoardName, all: Draft[]): WordCase[] =>
    casesOn(name, boards[name], withMinimum(all, boards[name], minimumLength));
  const all = [
    ...on("plain", plainDrafts(letters, rules, size)),
    ...on("repeats", repeatsDrafts(size)),
    ...on("q", [...shortWithQ(boards.q, minimumLength), ...qDrafts(boards.q, rules, size)]),
  ];
  const wordsOn = (...names: BoardName[]): string[] => [
    ...new Set(all.flatMap(({ board, isPacked, alone }) => (isPacked && names.includes(board) ? alone.words : []))),
  ];
  const shared = wordsOn("plain", "repeats");
  const packed = {
    plain: { board: boardOf(boards.plain), words: shared },
    repeats: { board: boardOf(boards.repeats), words: shared },
    q: { board: boardOf(boards.q), words: wordsOn("q") },
  };
  return { all, minimumLength, letters: boards, packed };
}

/** A word under the minimum length can show no other rule, so only those whose point is their length are kept. */
function withMinimum(all: Draft[], letters: string, minimumLength: number): Draft[] {
  return all.flatMap((draft): Draft[] => {
    if ((draft.word ?? spelling(draft.path, letters)).length >= minimumLength) return [draft];
    return draft.kind === "short" ? [{ ...draft, kind: "too-short", isWanted: false }] : [];
  });
}

/** A minimum counts letters, so a word that starts with QU reaches it one square sooner. */
function shortWithQ(letters: string, minimumLength: number): Draft[] {
  const path = [10, 11, 7].slice(0, minimumLength - 1);
  return path.length > 0 ? [{ kind: "short", path, word: spelling(path, letters).replace("q", "qu") }] : [];
}

/** The shorter ordinary paths, as many as there are of three squares, and the longer ones. */
const ordinaryPaths = (size: number): Path[][] => [spread(extensions([], size), 408), extensions([], size + 1)];

/** No packed word starts another, unless that is its point. Otherwise a search that stops at a word would miss most. */
function casesOn(name: BoardName, letters: string, drafts: Draft[]): WordCase[] {
  const board = boardOf(letters);
  const [words, starts] = [new Set<string>(), new Set<string>()];
  const seen = new Set<string>();
  return drafts.flatMap(({ kind, path, paths, word = spelling(path, letters), beside, isWanted = true }) => {
    if (seen.size === seen.add(`${kind} ${word}`).size) return [];
    const prefixes = [...word].map((_, index) => word.slice(0, index + 1));
    const isPartner = kind === "shorter" && words.has(word);
    const isPacked = isPartner || (!starts.has(word) && !prefixes.some((prefix) => words.has(prefix)));
    if (isPacked) for (const prefix of prefixes) starts.add(prefix);
    if (isPacked) words.add(word).add(beside ?? word);
    const alone = { board, words: beside === undefined ? [word] : [word, beside] };
    return { kind, board: name, word, path, paths, isWanted, isPacked, alone };
  });
}

const drafts = (kind: CaseKind, paths: Path[], isWanted = true): Draft[] =>
  paths.map((path) => ({ kind, path, isWanted }));

function wordAndItsStart(path: Path, letters: string): Draft[] {
  const [long, short] = [path, path.slice(0, -1)].map((it) => spelling(it, letters));
  return [
    { kind: "longer", path, beside: short },
    { kind: "shorter", path: path.slice(0, -1), beside: long },
  ];
}

function plainDrafts(letters: string, { mayReuse }: Rules, size: number): Draft[] {
  const [triples, fours] = [extensions([], 3), extensions([], 4)];
  const [shorter, open] = ordinaryPaths(size).map((paths) => paths.filter((path) => !endsInDeadEnd(path)));
  // Squares on opposite edges meet in no word of three squares.
  const crossings = new Map(
    open.filter((it) => distance(it[0], it[3]) === 3 && it[0] < it[3]).map((it) => [`${it[0]} ${it[3]}`, it]),
  );
  const loops = fours.filter((path) => areNeighbours(path[0], path[3]));
  const comingBack = [
    ...varied(extensions([], 2), 12).map(([a, b]) => [a, b, a, b].slice(0, size)),
    ...varied(triples, 12).map(([a, b, c]) => [a, b, c, b]),
    ...varied(loops, 12).map((path) => [...path, path[0]]),
    ...varied(
      extensions([], 5).filter((path) => areNeighbours(path[1], path[4])),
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
    ...drafts("short", [...extensions([], size - 1), ...extensions([], 1)]),
  ];
}

/** From each square to each that is no neighbour, at the end of words of both ordinary lengths, and of two squares. */
function jumps(size: number): Path[] {
  const leadUp = (from: number, to: number, length: number): Path =>
    extensions([from], length)
      .filter((path) => !path.includes(to))
      .sort(
        (a, b) =>
          Number(isStraight(b)) - Number(isStraight(a)) || a.filter(isOnEdge).length - b.filter(isOnEdge).length,
      )[0]
      .toReversed();
  const pairs = SQUARES.flatMap((from) =>
    SQUARES.flatMap((to) => (to === from || NEIGHBOURS[from].includes(to) ? [] : [[from, to]])),
  );
  return [
    ...pairs.map(([from, to]) => [...leadUp(from, to, size - 1), to]),
    ...spread(pairs, 48).map(([from, to]) => [...leadUp(from, to, size), to]),
    ...pairs,
  ];
}

function repeatsDrafts(size: number): Draft[] {
  const byWord = new Map<string, Path[]>();
  for (const path of [1, 2, 3, 4, 5].slice(0, size + 1).flatMap((length) => extensions([], length)))
    byWord.set(spelling(path, REPEATS), [...(byWord.get(spelling(path, REPEATS)) ?? []), path]);
  const pathsOf = (path: Path): Path[] => byWord.get(spelling(path, REPEATS)) ?? [];
  const usual = ordinaryPaths(size)
    .flat()
    .filter((path) => !endsInDeadEnd(path));
  const unique = usual.filter((path) => pathsOf(path).length === 1);
  const hasRepeat = (path: Path): boolean => /(.).*\1/.test(spelling(path, REPEATS));
  const withPaths = (draft: Draft): Draft => ({ ...draft, paths: pathsOf(draft.path) });
  // With no letter twice, coming back to a square cannot spell it either.
  const stitched = extensions([], size - 1).flatMap((path) =>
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

function qDrafts(letters: string, { isQu }: Rules, size: number): Draft[] {
  const qsIn = (path: Path): number => path.filter((square) => letters[square] === "q").length;
  const usual = ordinaryPaths(size)
    .flat()
    .filter((path) => !endsInDeadEnd(path));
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
