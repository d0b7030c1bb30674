// npm run lookup -- <lexicon file> [word…]
// Prints the trie on one line, then each of the given words that it contains, one a line.
import { readLexicon } from "#support";
import { Trie } from "./trie.ts";

// #region stub: lookup.ts
const [lexiconFile, ...words] = process.argv.slice(2);

try {
  if (lexiconFile === undefined) throw new Error("Usage: npm run lookup -- <lexicon file> [word…]");
  const trie = new Trie();
  trie.addAll(readLexicon(lexiconFile));
  console.log(trie.toString());
  for (const word of words) {
    if (trie.contains(word)) console.log(word);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
// #endregion
