import { AbstractSet, type TrieView } from "#support";

// #region todo: name the number of letters with a constant.
const ALPHABET_SIZE = 26;
const CODE_OF_A = "a".charCodeAt(0);
// #endregion

/** A set of words in the letters a to z. Every node is itself a Trie: the endings that may follow the letters above. */
export class Trie extends AbstractSet<string> implements TrieView {
  // #region todo: declare the fields `isWord` and `children` (26 slots, all empty in a new trie).
  isWord: boolean = false;
  children: (Trie | null)[] = new Array(ALPHABET_SIZE).fill(null);
  // #endregion

  /** Whether `""` is one of the words. O(1). */
  containsEmptyString(): boolean {
    // #region stub: Trie.containsEmptyString
    return this.isWord;
    // #endregion
  }

  /**
   * Adds the word, and returns true exactly when that changed the trie. A word with a character outside a to z is
   * refused, and leaves the trie exactly as it was. O(length of the word).
   */
  add(word: string): boolean {
    // #region stub: Trie.add
    // Look before building, or a refused word would leave half a branch behind.
    if (/[^a-z]/.test(word)) return false;
    let node: Trie = this;
    for (const letter of word) {
      const slot = slotOf(letter);
      node.children[slot] ??= new Trie();
      node = node.children[slot];
    }
    const isNew = !node.isWord;
    node.isWord = true;
    return isNew;
    // #endregion
  }

  /** Whether this whole word was added. It never changes the trie. O(length of the word). */
  contains(word: string): boolean {
    // #region stub: Trie.contains
    let node: Trie | null = this;
    for (const letter of word) {
      node = node.children[slotOf(letter)];
      if (!node) return false;
    }
    return node.isWord;
    // #endregion
  }

  /** Whether there are no words at all, not even `""`. O(1). */
  isEmpty(): boolean {
    // #region stub: Trie.isEmpty
    return !this.isWord && this.children.every((child) => child === null);
    // #endregion
  }

  /** The subtrie for the nth letter (a = 0); `null` if it holds nothing or `n` is outside 0 to 25. O(1). */
  getChild(n: number): Trie | null {
    // #region stub: Trie.getChild
    // An index outside the array gives undefined, not an error.
    return this.children[n] ?? null;
    // #endregion
  }

  /** The number of words. O(nodes). */
  size(): number {
    // #region stub: Trie.size
    let count = this.isWord ? 1 : 0;
    for (const child of this.children) count += child?.size() ?? 0;
    return count;
    // #endregion
  }

  /** The words as they are now, in alphabetical order. O(nodes). */
  iterator(): Iterator<string> {
    // #region stub: Trie.iterator
    return this.toList().values();
    // #endregion
  }

  /** The words in alphabetical order, like `[a, at, bat]`. O(nodes). */
  toString(): string {
    // #region stub: Trie.toString
    return `[${this.toList().join(", ")}]`;
    // #endregion
  }

  /** All the words, in alphabetical order. */
  private toList(): string[] {
    // #region stub: Trie.toList
    const words: string[] = [];
    // A word comes before its extensions, and the slots run from a to z: no sorting is needed.
    const collect = (node: Trie, prefix: string): void => {
      if (node.isWord) words.push(prefix);
      node.children.forEach((child, slot) => {
        if (child) collect(child, prefix + letterOf(slot));
      });
    };
    collect(this, "");
    return words;
    // #endregion
  }
}
// #region hidden

function slotOf(letter: string): number {
  return letter.charCodeAt(0) - CODE_OF_A;
}

function letterOf(slot: number): string {
  return String.fromCharCode(CODE_OF_A + slot);
}
// #endregion
