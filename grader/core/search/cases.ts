// The words that every search is asked about. Each is made from a path, so its right answer is known without a solver.
import { type Draft, plainDrafts, Q_SQUARES, qDrafts, REPEATS, repeatsDrafts, shortWithQ } from "./drafts.ts";
import type { Puzzle, Rules } from "./searchers.ts";
import { boardOf, type Path, SQUARES, spelling } from "./squares.ts";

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
