import { readLexicon } from "./read-lexicon.ts";

/**
 * A set of words as a tree of letters; `null` holds nothing. `down` holds what may follow this letter, and `side`
 * the other letters at this position, in no particular order.
 */
export type Dictionary = { letter: string; isWord: boolean; down: Dictionary; side: Dictionary } | null;

/** The empty string has no letter to mark, so it is left out. */
export function buildDictionary(words: Iterable<string>): Dictionary {
  const top: NonNullable<Dictionary> = { letter: "", isWord: false, down: null, side: null };
  for (const word of words) {
    let parent = top;
    for (const letter of word) {
      let node = parent.down;
      while (node !== null && node.letter !== letter) node = node.side;
      if (node === null) {
        node = { letter, isWord: false, down: null, side: parent.down };
        parent.down = node;
      }
      parent = node;
    }
    parent.isWord = true;
  }
  return top.down;
}

export function loadDictionary(path: string): Dictionary {
  return buildDictionary(readLexicon(path));
}

export function inDictionary(dictionary: Dictionary, word: string): boolean {
  let node = dictionary;
  let isWord = false;
  for (const letter of word) {
    while (node !== null && node.letter !== letter) node = node.side;
    if (node === null) return false;
    isWord = node.isWord;
    node = node.down;
  }
  return isWord;
}
