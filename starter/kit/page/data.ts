// What `npm run show` records, and the page draws.

export interface PageData {
  replays: Replay[];
  growth?: Growth;
  /** The replay to open on, by its index, or the Trie. */
  first: number | "Trie";
}

/** Why the code did not run to its end. */
export interface Trouble {
  says: string;
  /** As `src/trie.ts:12`, and the text of that line. */
  place?: string;
  line?: string;
  isNotStarted?: boolean;
}

/** One search of one board. Squares are numbered `row * width + column`. */
export interface Replay {
  name: string;
  title: string;
  lexicon: "trie" | "dictionary";
  /** What each square shows. */
  faces: string[];
  width: number;
  /** The nodes that can be drawn, by the letters that lead to them, with whether each is a word. Parents come first. */
  nodes: [prefix: string, isWord: boolean][];
  /** If not, the lexicon is too large, and is drawn only around the search. */
  isWhole: boolean;
  steps: Step[];
  /** Why no path is drawn. */
  whyNoPath?: string;
  /** The right words that it gave or, if it was stopped, that it reached. */
  words: FoundWord[];
  problems: Problem[];
  /** What experiments on other boards show to be wrong with the search. */
  causes: Trouble[];
  trouble?: Trouble;
  /** What was left out, or could not be checked. */
  limits: string[];
}

/**
 * Something that the search was seen to do. With a trie, `enter` and `drop` are the two results of `getChild`, and
 * `word` is a true `containsEmptyString`. With a dictionary, `enter` and `word` are a false and a true `isWord`,
 * `down` is a read of that field, and `last-side` is a `side` that is null. A `drop` is a square with no node there.
 */
export interface Step {
  kind: "start" | "enter" | "drop" | "word" | "down" | "last-side" | "yield" | "end";
  /** After a drop, the last letter has no node. A number that is no letter's is written like `[26]`. */
  letters: string;
  /** Missing if it is not known. */
  path?: number[];
}

export interface FoundWord {
  word: string;
  /** Missing if it comes after the recorded steps. */
  step?: number;
  times: number;
}

export interface Problem {
  kind: "missed" | "wrong" | "repeated" | "late";
  word: string;
  says: string;
  /** Missing if it comes after the recorded steps. */
  step?: number;
  /** The square that the search should have gone to. */
  next?: { square: number; isStillMarked: boolean };
}

export interface Growth {
  frames: Frame[];
  limits: string[];
  trouble?: Trouble;
}

/** The Trie after one call. */
export interface Frame {
  call: string;
  outcome: string;
  /** Such as "9 nodes". */
  size: string;
  tree: Tree;
  /** What no right trie has, in words. */
  bugs: string[];
}

export interface Tree {
  /** The letter that leads to it. */
  letter: string;
  isWord: boolean;
  /** Written under the node. */
  note?: string;
  /** Classes, for the style sheet. */
  looks: string[];
  /** A letter that was asked for here, and has no node. */
  dropped?: string;
  children: Tree[];
}
