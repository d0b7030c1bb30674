// What to record for a command line, with the samples filling in what it leaves out.
import { join } from "node:path";
import { readLexicon } from "#support";
import { LAB_FOLDER } from "../lab-folder.ts";
import type { CodeName, Request } from "./command.ts";
import { SAMPLE_ADDS, SAMPLES } from "./samples.ts";
import { type Puzzle, SEARCHES, type Search } from "./searches.ts";

export interface Choice {
  searches: Search[];
  /** By their titles. Each search is run on each. */
  puzzles: [title: string, puzzle: Puzzle][];
  /** The words to add to the Trie, if it is to be drawn. */
  adds?: readonly string[];
}

/** `parts` are those that this kit assigns. Throws if an argument would go unused. */
export function choiceOf(request: Request, parts: number[]): Choice {
  const code = request.code.length > 0 ? request.code : codeImpliedBy(request, parts);
  const searches = SEARCHES.filter(({ name }) => code.includes(name));
  if (request.board && searches.length === 0) throw new Error("A Trie has no board. Leave out board=, or the Trie.");
  if (request.given !== undefined && (searches.length === 0 || code.includes("findWords")))
    throw new Error("Only the functions of Part 3 take given=.");
  return {
    searches,
    puzzles: puzzlesFor(request),
    adds: code.includes("Trie") ? (request.words ?? SAMPLE_ADDS) : undefined,
  };
}

/** A board asks for a search, and words alone ask for the Trie. */
function codeImpliedBy({ board, words, given }: Request, parts: number[]): CodeName[] {
  const searchesOf = (wanted: number[]): CodeName[] =>
    SEARCHES.filter(({ part }) => wanted.includes(part)).map(({ name }) => name);
  if (given !== undefined) return searchesOf([3]);
  if (board || !parts.includes(2)) return searchesOf(parts);
  return words ? ["Trie"] : [...searchesOf(parts), "Trie"];
}

function puzzlesFor({ board, words, given }: Request): Choice["puzzles"] {
  const samples = Object.entries(SAMPLES).filter(([, sample]) => !board || String(sample.board) === String(board));
  if (board && samples.length === 0)
    return [["yours", { board, words: words ?? readLexicon(join(LAB_FOLDER, "samples", "words-small.txt")), given }]];
  return samples.map(([title, sample]) => [title, { board: sample.board, words: words ?? sample.words, given }]);
}
