import { AbstractSet } from "./abstract-set.ts";
import type { TrieView } from "./trie-view.ts";

/** A stand-in for your `Trie`, so that you can do Part 1 first. Inside it is a sorted list: no use for Part 2. */
export class ProvidedTrie extends AbstractSet<string> implements TrieView {
  readonly #words = new Set<string>();
  #everything: SortedRange | undefined;

  /** Returns false for a word that is already here or has a character outside a to z. */
  add(word: string): boolean {
    if (/[^a-z]/.test(word) || this.#words.has(word)) return false;
    this.#words.add(word);
    this.#everything = undefined;
    return true;
  }

  contains(_word: string): boolean {
    throw new Error(
      "ProvidedTrie.contains is switched off: a search should follow getChild one letter at a time " +
        "and ask containsEmptyString, so that it can drop a path that no word starts with.",
    );
  }

  containsEmptyString(): boolean {
    return this.#words.has("");
  }

  isEmpty(): boolean {
    return this.#words.size === 0;
  }

  size(): number {
    return this.#words.size;
  }

  /** The view shows the words as they are now: ask again after an `add`. */
  getChild(n: number): TrieView | null {
    return this.#sorted().getChild(n);
  }

  iterator(): Iterator<string> {
    return this.#sorted().words.values();
  }

  #sorted(): SortedRange {
    this.#everything ??= new SortedRange([...this.#words].sort(), 0, this.#words.size, 0);
    return this.#everything;
  }
}

/** The words from `start` up to `end`, which share their first `depth` letters. Never empty, except at the top. */
class SortedRange implements TrieView {
  readonly #searched = new Map<number, SortedRange | null>();
  readonly words: readonly string[];
  private readonly start: number;
  private readonly end: number;
  private readonly depth: number;

  constructor(words: readonly string[], start: number, end: number, depth: number) {
    this.words = words;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }

  containsEmptyString(): boolean {
    return this.words[this.start].length === this.depth;
  }

  isEmpty(): boolean {
    return this.start === this.end;
  }

  getChild(n: number): TrieView | null {
    let range = this.#searched.get(n);
    if (range === undefined) {
      const code = "a".charCodeAt(0) + n;
      const from = this.#firstAtLeast(code);
      const to = this.#firstAtLeast(code + 1);
      range = Number.isInteger(n) && from < to ? new SortedRange(this.words, from, to, this.depth + 1) : null;
      this.#searched.set(n, range);
    }
    return range;
  }

  /** Binary search on the letter after the shared ones. */
  #firstAtLeast(code: number): number {
    let low = this.start;
    let high = this.end;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle].charCodeAt(this.depth) >= code) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
