/** The part of a trie that a search needs. Each child is a trie too: the endings that may follow its letter. */
export interface TrieView {
  /** True if the letters that led here spell a whole word. */
  containsEmptyString(): boolean;
  /** True if it holds no word at all, not even `""`. */
  isEmpty(): boolean;
  /** The subtrie for the nth letter (a = 0), or `null` if no word goes on with that letter. */
  getChild(n: number): TrieView | null;
}
