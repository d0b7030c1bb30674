// npm run boggle -- <lexicon file> <board file>
// Prints the lexicon's words that are on the board, one a line, and nothing else on standard output.
import { ProvidedTrie, readBoard, readLexicon } from "#support";
import { findWords } from "./solver.ts";

// #region stub: boggle.ts
const [lexiconFile, boardFile] = process.argv.slice(2);

try {
  if (boardFile === undefined) throw new Error("Usage: npm run boggle -- <lexicon file> <board file>");
  const board = readBoard(boardFile);
  // A Trie works here just as well. Either one skips a word with a character outside a to z.
  const lexicon = new ProvidedTrie();
  lexicon.addAll(readLexicon(lexiconFile));
  for (const word of [...findWords(board, lexicon)].sort()) console.log(word);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
// #endregion
