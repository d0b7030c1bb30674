const MAX_TRIES = 120;

/** Looks for as few of the items as will still fail, in their order, by leaving out ever smaller runs of them. */
export async function shrink<T>(items: readonly T[], stillFails: (kept: T[]) => Promise<boolean>): Promise<void> {
  let kept = [...items];
  let triesLeft = MAX_TRIES;
  for (let run = Math.ceil(kept.length / 2); run > 0; run = run === 1 ? 0 : Math.ceil(Math.min(run, kept.length) / 2)) {
    for (let start = 0; start < kept.length && triesLeft-- > 0; ) {
      const fewer = kept.toSpliced(start, run);
      if (await stillFails(fewer)) kept = fewer;
      else start += run;
    }
  }
}
