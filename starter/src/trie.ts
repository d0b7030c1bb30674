import { AbstractSet, type TrieView } from "#support";

// TODO: name the number of letters with a constant.

/** A set of words in the letters a to z. Every node is itself a Trie: the endings that may follow the letters above. */
export class Trie extends AbstractSet<string> implements TrieView {
  // TODO: declare the fields `isWord` and `children` (26 slots, all empty in a new trie).

  /** Whether `""` is one of the words. O(1). */
  containsEmptyString(): boolean {
    throw new Error("not implemented: Trie.containsEmptyString");
  }

  /**
   * Adds the word, and returns true exactly when that changed the trie. A word with a character outside a to z is
   * refused, and leaves the trie exactly as it was. O(length of the word).
   */
  add(word: string): boolean {
    throw new Error("not implemented: Trie.add");
  }

  /** Whether this whole word was added. It never changes the trie. O(length of the word). */
  contains(word: string): boolean {
    throw new Error("not implemented: Trie.contains");
  }

  /** Whether there are no words at all, not even `""`. O(1). */
  isEmpty(): boolean {
    throw new Error("not implemented: Trie.isEmpty");
  }

  /** The subtrie for the nth letter (a = 0); `null` if it holds nothing or `n` is outside 0 to 25. O(1). */
  getChild(n: number): Trie | null {
    throw new Error("not implemented: Trie.getChild");
  }

  /** The number of words. O(nodes). */
  size(): number {
    throw new Error("not implemented: Trie.size");
  }

  /** The words as they are now, in alphabetical order. O(nodes). */
  iterator(): Iterator<string> {
    throw new Error("not implemented: Trie.iterator");
  }

  /** The words in alphabetical order, like `[a, at, bat]`. O(nodes). */
  toString(): string {
    throw new Error("not implemented: Trie.toString");
  }

  /** All the words, in alphabetical order. */
  private toList(): string[] {
    throw new Error("not implemented: Trie.toList");
  }
}
