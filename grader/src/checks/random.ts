import { createHash } from "node:crypto";

/** Gives a whole number from 0 up to the limit. */
export type Random = (limit: number) => number;

/** From a hash, so that the inputs that student code sees say nothing of the seed. */
export function randomFrom(seed: string): Random {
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
