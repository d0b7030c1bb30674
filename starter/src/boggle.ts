// npm run boggle -- <lexicon file> <board file>
// Prints the lexicon's words that are on the board, one a line, and nothing else on standard output.
import { ProvidedTrie, readBoard, readLexicon } from "#support";
import { findWords } from "./solver.ts";

throw new Error("not implemented: boggle.ts");
