// These run beside the student's code, and can use nothing but their arguments. What they note outlasts a crash.
import type { ProbeTools } from "#core";
import type { Board, Dictionary, TrieView } from "#support";
import type { Step } from "../page/data.ts";
import type { Puzzle, Search } from "./searches.ts";

export type SearchFunction = (board: Board, lexicon: unknown, given?: string) => unknown;

/** What a letter of a relabelled board stands for. See steps.ts. */
export interface Label {
  letter: string;
  square: number;
  /** The real letters: one, or `qu`. */
  means: string;
}

export interface SearchInput extends Puzzle {
  search: Search;
  maxNotes: number;
  /** Only for a relabelled board. A dictionary's sides come in this order. */
  labels?: Label[];
}

export interface SearchResult {
  /** Each word that it gave, and how often. */
  counts: [word: string, times: number][];
  /** False if it had still more to give. */
  isComplete: boolean;
  /** What it returned, if that is no collection. */
  returned?: string;
}

/** Gives the search a lexicon that notes each use of it, as a step. Only a relabelled board gives the steps a path. */
export function recordSearch(run: SearchFunction, input: SearchInput, { support, running }: ProbeTools): SearchResult {
  const { search, board, words, given, maxNotes, labels } = input;
  const MAX_RESULTS = 100_000;
  const notes: Step[] = Reflect.get(globalThis, "labNotes");
  type Place = Omit<Step, "kind">;
  const note = (kind: Step["kind"], place: Place): void => {
    if (notes.length < maxNotes) notes.push({ kind, ...place });
    else if (labels) throw new Error("There are enough notes.");
  };
  const root: Place = { letters: "", path: labels && [] };
  const labelOf = (letter: string): Label | undefined => labels?.find((label) => label.letter === letter);
  const after = ({ letters, path }: Place, letter: string): Place => {
    const label = labelOf(letter);
    if (label) return { letters: letters + label.means, path: path && [...path, label.square] };
    // The u of a Qu is on the same square.
    return { letters: letters + letter, path: letter === "u" && letters.endsWith("q") ? path : undefined };
  };

  const trie = (real: TrieView, place: Place): TrieView => {
    // As in any trie, the same question gives the very same node. Some searches rely on that.
    const children = new Map<number, TrieView>();
    const getChild = (n: number): TrieView | null => {
      if (!(Number.isInteger(n) && n >= 0 && n < 26)) {
        note("drop", { letters: `${place.letters}[${String(n).slice(0, 12)}]` });
        return null;
      }
      const next = after(place, String.fromCharCode(97 + n));
      const child = follow(real, place.letters.length, next);
      if (child && !children.has(n)) children.set(n, trie(child, next));
      return child && (children.get(n) as TrieView);
    };
    const containsEmptyString = (): boolean => {
      if (real.containsEmptyString()) note("word", place);
      return real.containsEmptyString();
    };
    return { getChild, containsEmptyString, isEmpty: () => real.isEmpty() };
  };
  const follow = (real: TrieView, depth: number, to: Place): TrieView | null => {
    const child = real.getChild(to.letters.charCodeAt(depth) - 97);
    note(child ? "enter" : "drop", { ...to, letters: to.letters.slice(0, depth + 1) });
    return child && depth + 1 < to.letters.length ? follow(child, depth + 1, to) : child;
  };

  // A dictionary is not told which letter is wanted. So a relabelled one has a node for every square, even those
  // whose letter the real one lacks there, and the node that the search takes names the square.
  const dictionary = (real: Dictionary, place: Place): Dictionary => {
    const sides = new Map<string, Dictionary>();
    for (let node = real; node; node = node.side) sides.set(node.letter, node);
    const letters = real && labels ? labels.map(({ letter }) => letter) : [...sides.keys()];
    const nodeFor = (letter: string): Dictionary => sides.get(labelOf(letter)?.means ?? letter) ?? null;
    return letters.reduceRight<Dictionary>(
      (side, letter) => watched(nodeFor(letter), letter, side, after(place, letter)),
      null,
    );
  };
  const watched = (real: Dictionary, letter: string, side: Dictionary, place: Place): Dictionary => {
    const fields = { letter, side, isWord: real?.isWord ?? false, down: undefined as Dictionary | undefined };
    const kinds: Record<string | symbol, Step["kind"] | undefined> = real
      ? { isWord: real.isWord ? "word" : "enter", down: "down" }
      : { isWord: "drop", down: "drop" };
    if (!side && !labels) kinds.side = "last-side";
    const get = (_: unknown, field: string | symbol): unknown => {
      if (Object.hasOwn(kinds, field)) note(kinds[field] as Step["kind"], place);
      if (field === "down" && fields.down === undefined) fields.down = dictionary(real?.down ?? null, place);
      return Reflect.get(fields, field);
    };
    return new Proxy(fields, { get }) as Dictionary;
  };

  const providedTrie = (): TrieView => {
    const [real, outer] = [new support.ProvidedTrie(), new support.ProvidedTrie()];
    real.addAll(words);
    return Object.assign(outer, trie(real, root), { size: () => real.size(), iterator: () => real.iterator() });
  };
  const lexicon = search.lexicon === "trie" ? providedTrie() : dictionary(support.buildDictionary(words), root);

  const collect = (items: Iterable<unknown>): SearchResult => {
    const counts = new Map<string, number>();
    const maxLength = words.reduce((most, word) => Math.max(most, word.length + 1), 40);
    let room = MAX_RESULTS;
    for (const item of items) {
      const word = typeof item === "string" ? item.slice(0, maxLength) : `(${typeof item})`;
      if (search.lexicon === "dictionary") note("yield", [...word].reduce(after, root));
      counts.set(word, (counts.get(word) ?? 0) + 1);
      if (--room === 0) break;
    }
    return { counts: [...counts], isComplete: room > 0 };
  };
  return running(search.name, () => {
    const result = given === undefined ? run(board, lexicon) : run(board, lexicon, given);
    if (typeof result === "object" && Symbol.iterator in Object(result)) return collect(result as Iterable<unknown>);
    const kind = result instanceof Promise ? "a Promise" : `a value of type ${typeof result}`;
    return { counts: [], isComplete: false, returned: result === undefined || result === null ? `${result}` : kind };
  });
}

interface StudentTrie {
  isWord?: unknown;
  children?: unknown;
  add(word: string): unknown;
}

/** The nodes after one call. The first is the root. */
export interface Snapshot {
  /** Missing for the new Trie. */
  word?: string;
  /** What `add` gave, as text. Missing if it did not return. */
  returned?: string;
  isRefused?: boolean;
  nodes: SnapshotNode[];
}

export interface SnapshotNode {
  /** The same in every snapshot. */
  id: number;
  isWord: boolean;
  /** Equal for two nodes that have the very same `children`. Without that field, -1. */
  arrayId: number;
  slots: [key: string, id: number][];
  /** It has children for which there was no room. */
  isCut: boolean;
}

/** Notes the nodes, as their fields have them, after each `add`. */
export function recordGrowth(
  Trie: new () => StudentTrie,
  input: { words: readonly string[]; maxNodes: number },
  { running }: ProbeTools,
): void {
  const snapshots: Snapshot[] = Reflect.get(globalThis, "labNotes");
  const ids = new Map<unknown, number>();
  const idOf = (it: unknown): number => ids.get(it) ?? ids.set(it, ids.size).size - 1;
  const trie = running("new Trie()", () => new Trie());
  const nodeOf = (node: StudentTrie, found: Set<StudentTrie>): SnapshotNode => {
    const { children, isWord } = node;
    const entries = children instanceof Map ? [...children] : Object.entries(children ?? {});
    const filled = entries.filter(([, child]) => child && typeof child === "object");
    const slots = filled
      .filter(([, child]) => found.has(child) || (found.size < input.maxNodes && found.add(child)))
      .map(([key, child]): [string, number] => [String(key).slice(0, 12), idOf(child)]);
    const arrayId = children ? idOf(children) : -1;
    return { id: idOf(node), isWord: Boolean(isWord), arrayId, slots, isCut: slots.length < filled.length };
  };
  const nodesNow = (): SnapshotNode[] => {
    const found = new Set([trie]);
    const nodes: SnapshotNode[] = [];
    for (const node of found) nodes.push(nodeOf(node, found));
    return nodes;
  };

  snapshots.push({ nodes: nodesNow() });
  for (const word of input.words) {
    const ending: Omit<Snapshot, "nodes"> = { word };
    try {
      ending.returned = String(running("Trie.add", () => trie.add(word))).slice(0, 40);
    } catch (error) {
      // That is one of the two ways to refuse a word.
      if (!/[^a-z]/.test(word) || /^(Type|Reference)Error|call stack|Stopped at/.test(String(error))) throw error;
      ending.isRefused = true;
    } finally {
      snapshots.push({ ...ending, nodes: nodesNow() });
    }
  }
}
