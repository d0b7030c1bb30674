// The rules about words, each tried on paths that the search is known to take.
import type { Moves } from "./measure-moves.ts";
import { adds, misses, type Observer, type SearchFinding } from "./observer.ts";
import {
  areNeighbours,
  DISTINCT_LETTERS,
  extensions,
  lettersWith,
  type Path,
  SIZE,
  SQUARES,
  spelling,
} from "./squares.ts";

const CORNERS = [0, 3, 12, 15];

export async function longerWords(observer: Observer, { walks, canWalk }: Moves): Promise<SearchFinding[]> {
  if (observer.needsLonger) return [];
  const longer =
    walks[0].length > observer.shortest
      ? walks
      : walks.flatMap((path) => extensions(path, path.length + 1)).filter(canWalk);
  const [path] = (await observer.among(longer.slice(0, 1))).found;
  if (!path) return [];
  const [short, long] = [spelling(path.slice(0, -1)), spelling(path)];
  const puzzle = observer.puzzle([short, long]);
  const [given] = await observer.given([puzzle]);
  if (!given.includes(long))
    return [
      misses(["longer-words"], "The search stops at a word, and misses the longer ones that start with it.", puzzle),
    ];
  const says = "A word is missed when a longer word starts with it. A node can end a word and still have children.";
  return given.includes(short) ? [] : [misses(["longer-words"], says, puzzle)];
}

/** The top and bottom rows start with the same three letters, and each goes on to a word of its own. */
export async function secondPaths(observer: Observer, { canWalk }: Moves): Promise<SearchFinding[]> {
  const paths = [SQUARES.slice(0, SIZE), SQUARES.slice(-SIZE)];
  const twins = lettersWith(Object.fromEntries([0, 1, 2].map((at) => [paths[1][at], DISTINCT_LETTERS[at]])));
  if (!paths.every(canWalk) || (await observer.finds(paths, twins)).includes(false)) return [];
  const long = paths.map((path) => spelling(path, twins));
  const puzzles = [long, [long[0].slice(0, -1), ...long]].map((words) => observer.puzzle(words, twins));
  const counts = (await observer.given(puzzles)).map((given) => long.filter((word) => given.includes(word)).length);
  const says = [
    "When a second path spells the same letters as an earlier one, it is not followed, though it leads to other words.",
    "The search stops at a word that it has found before, and misses the longer words that this second path leads to.",
  ];
  const at = counts.indexOf(1);
  return at < 0 ? [] : [misses([at === 0 ? "repeated-letters" : "longer-words"], says[at], puzzles[at])];
}

export async function corners(observer: Observer, { canWalk }: Moves): Promise<SearchFinding[]> {
  const isHemmedIn = (path: Path, square: number): boolean =>
    CORNERS.includes(square) && path.every((other) => other === square || areNeighbours(square, other));
  const paths = extensions([], 4).filter(canWalk);
  const open = paths.filter((path) => !path.some((square) => CORNERS.includes(square))).slice(0, 4);
  const [ending, starting] = [3, 0].map((end) => paths.filter((path) => isHemmedIn(path, path[end])));
  const { found } = await observer.among([...open, ...ending, ...starting]);
  const areLost = (kind: Path[]): boolean => kind.length > 0 && !kind.some((path) => found.includes(path));
  if (open.length === 0 || areLost(open)) return [];
  const late = "A word is missed when its last square has no free neighbour: words are recorded one step late.";
  const early =
    "A word is missed when it uses all the neighbours of its first square: the search needs a free square before the first.";
  return [
    ...(areLost(ending) ? [misses(["dead-ends"], late, observer.puzzleFor(ending[0]))] : []),
    ...(areLost(starting) ? [misses(["edges"], early, observer.puzzleFor(starting[0]))] : []),
  ];
}

export async function lengthLimit(observer: Observer, moves: Moves, known: SearchFinding[]): Promise<SearchFinding[]> {
  const { isQu, mayReuse } = observer.search.searcher;
  const has = (rule: string): boolean => known.some(({ rules }) => (rules as string[]).includes(rule));
  const [a, b] = moves.taken.find(([from, to]) => moves.starts.includes(from) && moves.canStep([to, from])) ?? [];
  const goesRound = mayReuse && a !== undefined && !has("comes-back");
  const paths = goesRound
    ? [Array.from({ length: 30 }, (_, index) => (index % 2 ? b : a))]
    : [SQUARES, [...SQUARES].reverse()].map((order) =>
        longestWalk(moves, order).slice(0, has("dead-ends") ? 12 : undefined),
      );
  const limitOn = async (path: Path): Promise<number | undefined> => {
    if ((await observer.finds([path]))[0]) return undefined;
    const finds = await observer.finds(path.map((_, index) => path.slice(0, index + 1)));
    return finds.lastIndexOf(true) + 1;
  };
  const limit = await limitOn(paths[0]);
  const tooLong = (most: number, puzzle: ReturnType<Observer["puzzle"]>): SearchFinding[] => [
    misses(["long-words"], `No word longer than ${most} letters is found. There is no limit on length.`, puzzle),
  ];
  if (limit !== undefined) {
    // If it is two squares that clash, the word stays lost without its first letter.
    const isLength = async (): Promise<boolean> =>
      limit === (await limitOn(paths[1])) && (await observer.finds([paths[0].slice(1, limit + 1)]))[0];
    const isSure = paths.length === 1 || (!has("backtracking") && !has("edges") && (await isLength()));
    return isSure || limit === 2 ? tooLong(limit, observer.puzzleFor(paths[0].slice(0, limit + 1))) : [];
  }
  if (!isQu || paths[0].length < SQUARES.length || has("qu")) return [];
  const letters = lettersWith({ [paths[0][0]]: "q" });
  const word = spelling(paths[0], letters).replace("q", "qu");
  const puzzle = observer.puzzle([word], letters);
  const [long, shorter] = await observer.given([puzzle, observer.puzzle([word.slice(0, -1)], letters)]);
  return long.includes(word) || !shorter.includes(word.slice(0, -1)) ? [] : tooLong(SQUARES.length, puzzle);
}

/** As long a path as a short look can find. */
function longestWalk({ canWalk }: Moves, order: number[]): Path {
  let best: Path = [];
  let tries = 2000;
  const extend = (path: Path): void => {
    if (path.length > best.length) best = path;
    for (const square of order) {
      if (tries <= 0 || best.length === SQUARES.length) return;
      const longer = [...path, square];
      if (!path.includes(square) && canWalk(longer) && tries--) extend(longer);
    }
  };
  extend([]);
  return best;
}

/** A walk through the middle of the board, where there is one. */
export function middleWalk({ walks }: Moves): Path {
  return walks.find((path) => path.every((square) => [5, 6, 9, 10].includes(square))) ?? walks[0];
}

export async function repeatedLetters(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  const path = middleWalk(moves);
  const first = DISTINCT_LETTERS[path[0]];
  const firstMissed = async (boards: string[]): Promise<string | undefined> => {
    for (const letters of boards) if (!(await observer.finds([path], letters))[0]) return letters;
    return undefined;
  };
  const twice = await firstMissed(path.slice(1, 3).map((square) => lettersWith({ [square]: first })));
  if (twice) {
    const says =
      "A word is missed when two of its squares show the same letter: squares are told apart by their letters.";
    return [misses(["repeated-letters"], says, observer.puzzleFor(path, twice))];
  }
  const isIdle = (square: number): boolean => !path.includes(square) && !areNeighbours(square, path[1]);
  const decoy = await firstMissed([
    lettersWith(Object.fromEntries(SQUARES.filter(isIdle).map((square) => [square, first]))),
  ]);
  const says = "A word is missed when its first letter is also on other squares: only one of them gets a full try.";
  return decoy ? [misses(["repeated-letters"], says, observer.puzzleFor(path, decoy))] : [];
}

export async function repeats(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  if (!observer.search.searcher.isOnceEach) return [];
  const puzzle = observer.puzzleFor(middleWalk(moves), "b".repeat(SQUARES.length / 2) + "c".repeat(SQUARES.length / 2));
  const [a, b] = [
    moves.walks[0],
    moves.walks.find((it) => it.every((square) => !moves.walks[0].includes(square))) ?? [],
  ];
  const twins = lettersWith(Object.fromEntries(b.map((square, index) => [square, DISTINCT_LETTERS[a[index]]])));
  await observer.given([
    puzzle,
    observer.puzzleFor(a, twins),
    observer.puzzle(
      moves.walks.map((path) => spelling(path, twins)),
      twins,
    ),
  ]);
  const repeated = observer.log.find(({ given, puzzle }) =>
    puzzle.words.some((word) => given?.indexOf(word) !== given?.lastIndexOf(word)),
  );
  return repeated
    ? [adds(["once-each"], "A word is given more than once. Collect the words in one set.", repeated.puzzle)]
    : [];
}

export async function endsOfAlphabet(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  const path = middleWalk(moves);
  const findings: SearchFinding[] = [];
  for (const [letter, slot] of [
    ["a", "its slot is 0"],
    ["z", "its slot is 25, the last"],
  ]) {
    const letters = lettersWith({ [path[1]]: letter });
    if ((await observer.finds([path], letters))[0]) continue;
    findings.push(
      misses(["letters"], `A word with the letter ${letter} is missed: ${slot}.`, observer.puzzleFor(path, letters)),
    );
  }
  return findings;
}

export async function namesOfProperties(
  observer: Observer,
  { taken }: Moves,
  known: SearchFinding[],
): Promise<SearchFinding[]> {
  const path = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10];
  const [letters, control] = ["constructor", "constructob"].map((word) =>
    lettersWith(Object.fromEntries(path.map((square, index) => [square, word[index]]))),
  );
  if (taken.length < extensions([], 2).length || known.some(({ effect }) => effect === "misses")) return [];
  if ((await observer.finds([path], letters))[0] || !(await observer.finds([path], control))[0]) return [];
  const says = 'The word "constructor" is missed: a plain object or an array has that key already. Use a Set.';
  return [misses(["whole-words"], says, observer.puzzleFor(path, letters))];
}

export async function emptyString(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  const puzzle = observer.puzzle(["", spelling(middleWalk(moves))]);
  const [given] = await observer.given([puzzle, observer.puzzle([])]);
  if (!given.includes(puzzle.words[1])) {
    const says =
      "With the empty string in the lexicon, other words are missed. It is never on a board, and ends no search.";
    return [{ rules: ["empty"], says, example: [puzzle], effect: "both" }];
  }
  return given.includes("")
    ? [adds(["empty"], "The empty string is given as a word. A word takes at least one square.", puzzle)]
    : [];
}

export async function laterCalls(observer: Observer, moves: Moves): Promise<SearchFinding[]> {
  const [path, other] = [middleWalk(moves), moves.walks.at(-1) ?? []];
  const first = observer.puzzleFor(path);
  const another = lettersWith({ [path[0]]: "w" });
  for (const second of [observer.puzzleFor(other), observer.puzzleFor(path, another), observer.puzzleFor(path)]) {
    const [[alone], [, after]] = [await observer.given([second]), await observer.given([first, second], false)];
    if (String([...alone].sort()) === String([...after].sort())) continue;
    const says = after.some((word) => !alone.includes(word))
      ? "A call gives words of an earlier call: they are kept between calls."
      : "A word that a first call finds is missed by a second: something is kept between calls.";
    return [{ rules: ["fresh-calls"], says, example: [first, second], effect: "both" }];
  }
  return [];
}
