// What `npm run show` records, and the page draws.

export interface PageData {
  replays: Replay[];
  growth?: Growth;
}

/** Why the code did not run to its end. */
export interface Trouble {
  says: string;
  /** As `src/trie.ts:12`, and the text of that line. */
  place?: string;
  line?: string;
}

/** One search of one board. Squares are numbered `row * width + column`. */
export interface Replay {
  name: string;
  title: string;
  /** What each square shows. */
  faces: string[];
  width: number;
  /** The nodes that can be drawn, by the letters that lead to them, with whether each is a word. */
  nodes: [prefix: string, isWord: boolean][];
  /** If not, the trie is too large, and is drawn only around the search. */
  isWhole: boolean;
  steps: Step[];
  /** Set if the search went on after the last of the steps. */
  isCut: boolean;
  given: string[];
  faults: Fault[];
  trouble?: Trouble;
}

export interface Step {
  kind: "start" | "enter" | "drop" | "word" | "end";
  /** The letters that it has tried. After a drop, the last has no node. */
  letters: string;
  path: number[];
  /** False if the last letter is on no square, or cannot be known. */
  isOnBoard: boolean;
}

export interface Fault {
  kind: "missed" | "wrong";
  word: string;
  step: number;
  says: string;
  /** The square that it should have gone to. */
  next?: number;
}

export interface Growth {
  frames: Frame[];
  /** How many more words were given than are shown. */
  leftOut: number;
  trouble?: Trouble;
}

/** The nodes after one call. The first is the root. */
export interface Frame {
  call: string;
  outcome: string;
  nodes: FrameNode[];
  isCut: boolean;
}

export interface FrameNode {
  /** The same in every frame. */
  id: number;
  isWord: boolean;
  /** Equal for two nodes that have the very same `children`. Without that field, -1. */
  arrayId: number;
  slots: [key: string, id: number][];
}
