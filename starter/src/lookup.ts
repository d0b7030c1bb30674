// npm run lookup -- <lexicon file> [word…]
// Prints the trie on one line, then each of the given words that it contains, one a line.
import { readLexicon } from "#support";
import { Trie } from "./trie.ts";

throw new Error("not implemented: lookup.ts");
