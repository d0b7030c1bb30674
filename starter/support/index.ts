// Everything that `import { … } from "#support"` gives you. The grader uses its own copy, so edits here do not count.
export { AbstractSet } from "./abstract-set.ts";
export { type Board, drawBoard } from "./board.ts";
export { rollBoard } from "./dice.ts";
export { buildDictionary, type Dictionary, inDictionary, loadDictionary } from "./dictionary.ts";
export { ProvidedTrie } from "./provided-trie.ts";
export { readBoard } from "./read-board.ts";
export { readLexicon } from "./read-lexicon.ts";
export type { TrieView } from "./trie-view.ts";
