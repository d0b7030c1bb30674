// These run beside the student's code, and can use nothing but their arguments. What they note outlasts a crash.
import type { ProbeTools, Searcher, SearchFunction, StudentTrie, TrieClass } from "#core";
import type { Board, Dictionary, TrieView } from "#support";
import type { Frame, FrameNode } from "../page/data.ts";

/** `from` is the place in the notes of the step that this one goes on from, or -1 for the root. */
export type SearchNote = { kind: "enter" | "drop"; from: number; letter: string } | { kind: "word"; from: number };

export interface SearchInput {
  searcher: Searcher;
  board: Board;
  words: string[];
  maxNotes: number;
}

/** Gives the search a lexicon that notes each question, and a new node for each answer, so that a node names its path. */
export function recordSearch(search: SearchFunction, input: SearchInput, { support, running }: ProbeTools): string[] {
  const { searcher, board, words, maxNotes } = input;
  const notes: SearchNote[] = Reflect.get(globalThis, "labNotes");
  const note = (it: SearchNote): number => (notes.length < maxNotes ? notes.push(it) - 1 : -1);
  const noteWord = (isWord: boolean, from: number): boolean => {
    const last = notes.at(-1);
    if (isWord && from >= 0 && !(last?.kind === "word" && last.from === from)) note({ kind: "word", from });
    return isWord;
  };
  const trie = (real: TrieView, from: number): TrieView => ({
    containsEmptyString: () => noteWord(real.containsEmptyString(), from),
    isEmpty: () => real.isEmpty(),
    getChild(n): TrieView | null {
      const child = real.getChild(n);
      const letter =
        Number.isInteger(n) && n >= 0 && n < 26 ? String.fromCharCode(97 + n) : `[${String(n).slice(0, 12)}]`;
      const at = note({ kind: child ? "enter" : "drop", from, letter });
      return child && trie(child, at);
    },
  });
  // A dictionary is not told which letter is wanted. A node counts as entered when more than its letter is read.
  const dictionary = (real: Dictionary, from: number): Dictionary => {
    if (!real) return null;
    const side = dictionary(real.side, from);
    let at = -1;
    let read = new Set<string>();
    const enter = (field: string): number => {
      if (field === "isWord" && read.has(field) && read.has("down")) read = new Set();
      if (read.size === 0) at = note({ kind: "enter", from, letter: real.letter });
      read.add(field);
      return at;
    };
    return {
      letter: real.letter,
      get side(): Dictionary {
        if (!side) note({ kind: "drop", from, letter: "" });
        return side;
      },
      get isWord(): boolean {
        return noteWord(real.isWord, enter("isWord"));
      },
      get down(): Dictionary {
        return dictionary(real.down, enter("down"));
      },
    };
  };

  const provided = new support.ProvidedTrie();
  if (searcher.lexicon === "trie") provided.addAll(words);
  const lexicon =
    searcher.lexicon === "trie"
      ? Object.assign(trie(provided, -1), { contains: provided.contains })
      : dictionary(support.buildDictionary(words), -1);
  return running(searcher.name, () => {
    const given = new Set<string>();
    for (const word of search(board, lexicon)) if (given.add(String(word).slice(0, 40)).size >= maxNotes) break;
    return [...given];
  });
}

/** Notes the nodes, as their fields have them, after each `add`. */
export function recordGrowth(
  Trie: TrieClass,
  input: { words: string[]; maxNodes: number },
  { running }: ProbeTools,
): void {
  const frames: Frame[] = Reflect.get(globalThis, "labNotes");
  const ids = new Map<unknown, number>();
  const idOf = (it: unknown): number => ids.get(it) ?? ids.set(it, ids.size).size - 1;
  const trie = running("new Trie()", () => new Trie());
  const noteFrame = (call: string, outcome: string): void => {
    const found = new Set<StudentTrie>([trie]);
    const nodes: FrameNode[] = [];
    let isCut = false;
    for (const node of found) {
      const { children, isWord } = node;
      const slots: FrameNode["slots"] = [];
      for (const [key, child] of children instanceof Map ? children : Object.entries(children ?? {})) {
        if (!child || typeof child !== "object") continue;
        if (found.size >= input.maxNodes && !found.has(child)) isCut = true;
        else if (found.add(child)) slots.push([String(key).slice(0, 12), idOf(child)]);
      }
      nodes.push({ id: idOf(node), isWord: Boolean(isWord), arrayId: children ? idOf(children) : -1, slots });
    }
    frames.push({ call, outcome, nodes, isCut });
  };

  noteFrame("new Trie()", "");
  for (const word of input.words) {
    let outcome = "does not return";
    try {
      outcome = `returns ${String(running("Trie.add", () => trie.add(word))).slice(0, 40)}`;
    } catch (error) {
      // That is one of the two ways to refuse a word.
      if (!/[^a-z]/.test(word) || /^(Type|Reference)Error|call stack|Stopped at/.test(String(error))) throw error;
      outcome = "throws, to refuse the word";
    } finally {
      noteFrame(`add(${JSON.stringify(word)})`, outcome);
    }
  }
}
