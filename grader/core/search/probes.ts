// These run beside the student's code, and can use nothing but their arguments.
import type { Board, Dictionary, TrieView } from "#support";
import type { ProbeTools } from "../run/request.ts";
import type { Searcher } from "./searchers.ts";

export type SearchFunction = (board: Board, lexicon: unknown, word?: string) => Iterable<unknown>;

export interface Batch {
  searcher: Searcher;
  lexicons: (readonly string[])[];
  puzzles: { board: Board; lexicon: number; word?: string }[];
  /** Each puzzle gets a fresh copy of the code, so that none can leave anything for the next. */
  isEachFresh: boolean;
}

/** `null` stands for a result that cannot be iterated, or does not end. */
export async function solveAll(first: SearchFunction, batch: Batch, tools: ProbeTools): Promise<(string[] | null)[]> {
  const { searcher, lexicons, puzzles, isEachFresh } = batch;
  const built = lexicons.map((words) => {
    if (searcher.lexicon === "dictionary") return tools.support.buildDictionary(words);
    const trie = new tools.support.ProvidedTrie();
    trie.addAll(words);
    return trie;
  });
  // Far more than any right answer, and little enough to send back.
  let room = 100_000;
  const solve = (search: SearchFunction, { board, lexicon, word }: Batch["puzzles"][number]): string[] | null => {
    const result = word === undefined ? search(board, built[lexicon]) : search(board, built[lexicon], word);
    if (typeof result !== "object" || typeof result?.[Symbol.iterator] !== "function") return null;
    const found: string[] = [];
    const seen = new Set<string>();
    for (const item of result) {
      const text = typeof item === "string" ? item.slice(0, 40) : `(${typeof item})`;
      if (!searcher.isOnceEach && seen.size === seen.add(text).size) continue;
      if (found.length > 20_000 || room-- <= 0) return null;
      found.push(text);
    }
    return found;
  };
  const replies: (string[] | null)[] = [];
  for (const puzzle of puzzles) {
    const search = isEachFresh && replies.length > 0 ? ((await tools.reload()) as SearchFunction) : first;
    replies.push(tools.running(searcher.name, () => solve(search, puzzle)));
  }
  return replies;
}

export interface Watch {
  searcher: Searcher;
  board: Board;
  /** Without it, every string of the board's letters is a word. */
  words?: readonly string[];
  /** Ends the search once it has reached this many nodes. */
  mostNodes?: number;
}

export interface Seen {
  /** The nodes that the search reached, and those that it asked for more, by their letters. */
  reached: string[];
  opened: string[];
  /** What it passed to the root's `getChild`. */
  slots: (number | null)[];
}

/** Gives the search a lexicon that notes where it goes. */
export function watchSearch(search: SearchFunction, watch: Watch, { running }: ProbeTools): Seen {
  const { searcher, board, words, mostNodes = Number.POSITIVE_INFINITY } = watch;
  const [reached, opened, slots] = [new Set<string>(), new Set<string>(), new Set<number>()];
  const isWord = (prefix: string): boolean => words?.includes(prefix) ?? true;
  const lettersAfter = (prefix: string): string[] => {
    if (!words) return prefix.length < 17 ? [...board.join("")] : [];
    return [...new Set(words.flatMap((word) => (word.startsWith(prefix) && word[prefix.length]) || []))];
  };
  const reach = (prefix: string): void => {
    if (reached.add(prefix).size >= mostNodes) throw new Error("enough");
  };
  const trie = (prefix: string): TrieView => ({
    containsEmptyString: () => isWord(prefix),
    isEmpty: () => false,
    getChild(n): TrieView | null {
      if (words) opened.add(prefix);
      if (prefix === "" && slots.size < 100) slots.add(n);
      const letter = String.fromCharCode(97 + n);
      if (!Number.isInteger(n) || !lettersAfter(prefix).includes(letter)) return null;
      reach(prefix + letter);
      return trie(prefix + letter);
    },
  });
  const dictionary = (prefix: string): Dictionary => {
    let side: Dictionary = null;
    for (const letter of lettersAfter(prefix)) {
      side = {
        letter,
        side,
        get isWord(): boolean {
          reach(prefix + letter);
          return isWord(prefix + letter);
        },
        get down(): Dictionary {
          reach(prefix + letter);
          if (words) opened.add(prefix + letter);
          return dictionary(prefix + letter);
        },
      };
    }
    return side;
  };
  running(searcher.name, () => {
    try {
      let room = 100_000;
      for (const _ of search(board, searcher.lexicon === "trie" ? trie("") : dictionary(""))) if (room-- < 0) break;
    } catch (error) {
      if (reached.size < mostNodes) throw error;
    }
  });
  return { reached: [...reached].slice(0, 5000), opened: [...opened], slots: [...slots] };
}
