import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { submission } from "#submission";

/** Gives a whole number from 0 up to the limit. */
export type Random = (limit: number) => number;

/** Makes something from the rubric's seed, once for the whole class. */
export function seeded<T>(purpose: string, make: (random: Random) => T): () => T {
  const made = new Map<string, T>();
  return () => {
    const { seed } = submission();
    if (!made.has(seed)) made.set(seed, make(randomFrom(`${purpose} ${seed}`)));
    return made.get(seed) as T;
  };
}

/** From a hash, so that the inputs that student code sees say nothing of the seed. */
function randomFrom(seed: string): Random {
  let block = Buffer.alloc(0);
  let used = 0;
  let blocks = 0;
  return (limit) => {
    if (used === block.length) {
      block = createHash("shake256", { outputLength: 4096 }).update(`${blocks++} ${seed}`).digest();
      used = 0;
    }
    used += 4;
    return block.readUInt32LE(used - 4) % limit;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

let lexicon: string | undefined;

/**
 * Sorted words from all over the full lexicon, in runs of neighbours so that some are prefixes of others.
 * Only those lines are cut out of the text, which is far quicker than splitting all of it.
 */
export function sampleOfLexicon(runs: number, maxLength: number, random: Random): string[] {
  const folder = dirname(createRequire(import.meta.url).resolve("word-list"));
  lexicon ??= readFileSync(join(folder, "words.txt"), "latin1");
  const stride = Math.floor(lexicon.length / runs);
  if (stride < 100) throw new Error("the word-list package is damaged");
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
