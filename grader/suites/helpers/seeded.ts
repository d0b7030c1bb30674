import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Random, randomFrom, submission } from "#submission";

export { type Random, shuffled } from "#submission";

/** Makes something from the rubric's seed, once for the whole class. */
export function seeded<T>(purpose: string, make: (random: Random) => T): () => T {
  const made = new Map<string, T>();
  return () => {
    const { seed } = submission();
    if (!made.has(seed)) made.set(seed, make(randomFrom(`${purpose} ${seed}`)));
    return made.get(seed) as T;
  };
}

let text: string | undefined;

function lexiconText(): string {
  text ??= readFileSync(join(dirname(createRequire(import.meta.url).resolve("word-list")), "words.txt"), "latin1");
  if (text.length < 1_000_000) throw new Error("the word-list package is damaged");
  return text;
}

const LONGEST_SHORT_WORD = 8;

/** For each word of up to eight letters, two numbers: its letters as bits, and where it starts in the text. */
let shortWords: Int32Array | undefined;

function endOfLine(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end === -1 ? text.length : end;
}

function indexOfShortWords(lexicon: string): Int32Array {
  const index = new Int32Array(lexicon.length / 2);
  let count = 0;
  for (let start = 0, end = 0; start < lexicon.length; start = end + 1) {
    end = endOfLine(lexicon, start);
    if (end - start > LONGEST_SHORT_WORD) continue;
    index[count++] = letterSet(lexicon, start, end);
    index[count++] = start;
  }
  return index.subarray(0, count);
}

export function letterSet(text: string, start = 0, end: number = text.length): number {
  let set = 0;
  for (let at = start; at < end; at++) set |= 1 << (text.charCodeAt(at) & 31);
  return set;
}

export function shortWordsMadeOf(letters: string): string[] {
  const lexicon = lexiconText();
  shortWords ??= indexOfShortWords(lexicon);
  const lacking = ~letterSet(letters);
  const words: string[] = [];
  for (let at = 0; at < shortWords.length; at += 2) {
    const start = shortWords[at + 1];
    if ((shortWords[at] & lacking) === 0) words.push(lexicon.slice(start, endOfLine(lexicon, start)));
  }
  return words;
}

/**
 * Sorted words from all over the full lexicon, in runs of neighbours so that some are prefixes of others.
 * Only those lines are cut out of the text, which is far quicker than splitting all of it.
 */
export function sampleOfLexicon(runs: number, maxLength: number, random: Random): string[] {
  const lexicon = lexiconText();
  const stride = Math.floor(lexicon.length / runs);
  const words = new Set<string>();
  for (let run = 0; run < runs; run++) {
    const start = run * stride + random(stride);
    for (const word of lexicon
      .slice(start, start + 90)
      .split("\n")
      .slice(1, -1)) {
      if (word.length <= maxLength) words.add(word);
    }
  }
  return [...words].sort();
}
