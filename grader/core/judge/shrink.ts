import type { Analysis } from "./analysis.ts";

const MAX_TRIES = 120;

/**
 * Shrinks a failing list. It tries leaving out each half, then each quarter, and so on, and keeps whatever still fails.
 */
export async function smallest<T>(
  { isThorough }: Analysis,
  items: readonly T[],
  stillFails: (kept: T[]) => Promise<boolean>,
): Promise<T[]> {
  let kept = [...items];
  let triesLeft = isThorough ? MAX_TRIES : 0;
  for (let run = Math.ceil(kept.length / 2); run > 0; run = run === 1 ? 0 : Math.ceil(Math.min(run, kept.length) / 2)) {
    for (let start = 0; start < kept.length && triesLeft-- > 0;) {
      const fewer = kept.toSpliced(start, run);
      if (await stillFails(fewer)) kept = fewer;
      else start += run;
    }
  }
  return kept;
}
