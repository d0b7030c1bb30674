// These run beside the student's code, and can use nothing but their arguments.
import type { Board, Dictionary, TrieView } from "#support";
import type { ProbeTools } from "../run/request.ts";
import type { Searcher } from "./searchers.ts";

export type SearchFunction = (board: Board, lexicon: unknown, word?: string) => Iterable<unknown>;

export type Kind = Pick<Searcher, "lexicon" | "isOnceEach">;

export interface Question extends Kind {
  board: Board;
  /** Without them, the lexicon of the question before is used again: the very same object. */
  words?: readonly string[];
  word?: string;
}

/** Gives the words, or `null` for a result that cannot be iterated or does not end. */
export function solve(search: SearchFunction, question: Question, tools: ProbeTools): string[] | null {
  const { support, running, kept } = tools;
  const { board, words, word } = question;
  if (words && question.lexicon === "dictionary") kept.lexicon = support.buildDictionary(words);
  else if (words) {
    const trie = new support.ProvidedTrie();
    trie.addAll(words);
    kept.lexicon = trie;
  }
  return running("", () => {
    const result = word === undefined ? search(board, kept.lexicon) : search(board, kept.lexicon, word);
    if (typeof result !== "object" || typeof result?.[Symbol.iterator] !== "function") return null;
    const found: string[] = [];
    const seen = new Set<string>();
    let items = 0;
    for (const item of result) {
      // Far more than any right answer, and little enough to send back.
      if (found.length > 10_000 || items++ > 1_000_000) return null;
      const text = typeof item === "string" ? item.slice(0, 40) : `(${typeof item})`;
      if (question.isOnceEach || seen.size < seen.add(text).size) found.push(text);
    }
    return found;
  });
}

export interface Watch extends Kind {
  board: Board;
  /** Without them, every string is a word. */
  words?: readonly string[];
  /** Ends the search once it has used this many nodes. */
  mostNodes?: number;
}

/** Nodes are named by the letters that lead to them. */
export interface Seen {
  /** The nodes that the search asked about: whether a word ends there, or what may follow. */
  used: string[];
  /** What it passed to the root's `getChild`. */
  slots: (number | null)[];
}

/** Gives the search a lexicon that records which of its nodes are used. */
export function watchSearch(search: SearchFunction, watch: Watch, { running }: ProbeTools): Seen {
  const { board, words, mostNodes = 5000 } = watch;
  const [used, slots] = [new Set<string>(), new Set<number>()];
  const whole = new Set(words);
  const next = new Map<string, Set<string>>();
  for (const word of whole)
    for (const [length, letter] of [...word].entries())
      next.set(word.slice(0, length), (next.get(word.slice(0, length)) ?? new Set<string>()).add(letter));
  const lettersAfter = (prefix: string): Set<string> =>
    words ? (next.get(prefix) ?? new Set()) : new Set(prefix.length < 20 ? board.join("") : "");
  const use = (prefix: string): boolean => {
    if (used.add(prefix).size >= mostNodes) throw new Error("enough");
    return !words || whole.has(prefix);
  };
  const trie = (prefix: string): TrieView => ({
    containsEmptyString: () => use(prefix),
    isEmpty: () => false,
    getChild(n): TrieView | null {
      use(prefix);
      if (prefix === "" && slots.size < 100) slots.add(n);
      const letter = String.fromCharCode(97 + n);
      return Number.isInteger(n) && lettersAfter(prefix).has(letter) ? trie(prefix + letter) : null;
    },
  });
  const dictionary = (prefix: string): Dictionary =>
    [...lettersAfter(prefix)].sort().reduceRight(
      (side: Dictionary, letter) => ({
        letter,
        side,
        get isWord(): boolean {
          return use(prefix + letter);
        },
        get down(): Dictionary {
          use(prefix + letter);
          return dictionary(prefix + letter);
        },
      }),
      null,
    );
  running("", () => {
    try {
      const result = search(board, watch.lexicon === "trie" ? trie("") : dictionary(""));
      // A generator does its work only as it is read.
      const items = Object(result)[Symbol.iterator]?.();
      for (let room = 100_000; items && room > 0 && !items.next().done; room--);
    } catch (error) {
      if (used.size < mostNodes) throw error;
    }
  });
  return { used: [...used], slots: [...slots] };
}

export interface GeneratorQuestion {
  board: Board;
  words: readonly string[];
  word?: string;
}

export function givesFirstWord(generate: SearchFunction, question: GeneratorQuestion, tools: ProbeTools): boolean {
  const { board, words, word } = question;
  return tools.running("", () => {
    for (const _ of generate(board, tools.support.buildDictionary(words), word)) return true;
    return false;
  });
}

/** The words of a search by itself, of a second while a first is paused, and of that first once it goes on. */
export function aloneAndPaused(generate: SearchFunction, question: GeneratorQuestion, tools: ProbeTools): unknown[][] {
  const start = (): Iterator<unknown> =>
    generate(question.board, tools.support.buildDictionary(question.words))[Symbol.iterator]();
  const rest = (iterator: Iterator<unknown>): unknown[] => Array.from({ [Symbol.iterator]: () => iterator });
  const distinct = (words: unknown[]): unknown[] => [...new Set(words.map(String))].sort().slice(0, 1000);
  return tools.running("", () => {
    const alone = rest(start());
    const paused = start();
    const first = paused.next().value;
    const second = rest(start());
    return [alone, second, [first, ...rest(paused)]].map(distinct);
  });
}
