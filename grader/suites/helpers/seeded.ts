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

export function wordsMadeOf(letters: string, maxLength: number): string[] {
  return lexiconText().match(new RegExp(`^[${letters}]{1,${maxLength}}$`, "gm")) ?? [];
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
