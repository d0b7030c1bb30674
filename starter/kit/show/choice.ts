// What the command line asks to see.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { boardOf } from "#core";
import { type Board, readBoard, readLexicon } from "#support";
import { LAB_FOLDER } from "../lab-folder.ts";
import type { Scene } from "./record.ts";
import { SAMPLES } from "./samples.ts";

export interface Choice {
  scenes: Scene[];
  /** The words to add to the Trie. */
  added: string[];
}

const MAX_SQUARES = 100;
/** The handout's trie, then a word twice and two that must be refused. */
const USUAL_ADDS = ["a", "at", "ba", "bat", "be", "go", "at", "don't", "At"];

const isFile = (arg: string): boolean => /\.[a-z]{2,4}$|\\/i.test(arg) || (arg.includes("/") && existsSync(arg));

/** A board is a sample's name, sixteen letters or a file. The rest are words, or files of words. */
export function choiceOf(args: string[], wantsBoard: boolean): Choice {
  const [boardArg, board] = wantsBoard ? boardAmong(args) : [];
  const rest = args.filter((_, index) => index !== boardArg);
  const words = rest.flatMap((arg) => (isFile(arg) ? readLexicon(arg) : arg.split(/[\s,]+/)));
  const letters = board?.join("");
  if (letters && letters.length > MAX_SQUARES)
    throw new Error(`A board of over ${MAX_SQUARES} squares cannot be drawn.`);
  const added = words.length > 0 ? words : USUAL_ADDS;

  const samples = Object.entries(SAMPLES)
    .filter(([, sample]) => !board || (sample.letters === letters && board.length === 4))
    .map(([title, sample]) => ({ title, board: boardOf(sample.letters), words: Object.keys(sample.paths), sample }));
  if (words.length === 0 && samples.length > 0) return { scenes: samples, added };
  const lexicon = words.length > 0 ? words : readLexicon(join(LAB_FOLDER, "samples", "words-small.txt"));
  const own = { title: samples[0]?.title ?? "your board", board: board ?? samples[0].board };
  return { scenes: [{ ...own, words: lexicon.map((word) => word.toLowerCase()) }], added };
}

function boardAmong(args: string[]): [index: number, board: Board] | [] {
  const [first = ""] = args;
  if (Object.hasOwn(SAMPLES, first)) return [0, boardOf(SAMPLES[first].letters)];
  if (first !== "" && !isFile(first)) {
    const typed = first.toLowerCase().replace(/[\s,/]/g, "");
    const letters = typed.length > 16 ? typed.replaceAll("qu", "q") : typed;
    if (/^[a-z]{16}$/.test(letters)) return [0, boardOf(letters)];
    if (first.includes("/")) throw new Error(`${first} is neither a file nor a board of sixteen letters.`);
  }
  // Either order will do. If both files could be boards, it is the last, as for `npm run boggle`.
  let refusal: unknown;
  for (const [index, arg] of [...args.entries()].reverse()) {
    if (!isFile(arg)) continue;
    try {
      return [index, readBoard(arg)];
    } catch (error) {
      refusal = /board/i.test(arg) ? error : (refusal ?? error);
    }
  }
  if (refusal) throw refusal;
  return [];
}
