import { Mishap } from "#grader";

export const FOR_FEEDBACK = true;
/** Code that took longer than this over its failing call is not called again for feedback. */
export const QUICK_SECONDS = 0.3;

const MAX_TRIES = 150;

/**
 * Looks for as few of the items as will still fail, in their order: first the guess, then whatever fast-check makes
 * of it. `stillFails` keeps what it needs of each failure. This never changes a verdict.
 */
export async function shrink<T>(
  items: readonly T[],
  stillFails: (kept: T[]) => Promise<boolean>,
  guess?: T[],
): Promise<void> {
  let triesLeft = MAX_TRIES;
  let fault: unknown;
  const fails = (kept: T[]): Promise<boolean> =>
    stillFails(kept).catch((error) => {
      // A smaller input that hangs is too costly to meet twice.
      triesLeft = 0;
      if (!(error instanceof Mishap)) fault ??= error;
      return false;
    });
  const start = guess && guess.length < items.length && (await fails(guess)) ? guess : items;
  const fc = await import("fast-check");
  const all = [...start.keys()];
  const passes = async (indices: number[]): Promise<boolean> =>
    indices.length < all.length && (triesLeft-- <= 0 || !(await fails(indices.map((index) => start[index]))));
  await fc.check(fc.asyncProperty(fc.subarray(all), passes), { examples: [[all]], numRuns: 1, seed: 0 });
  if (fault) throw fault;
}

/** A throw is cheap to bring about again; a hang or a memory hog is not. */
export function isThrow(error: unknown): error is Mishap {
  return (
    error instanceof Mishap &&
    error.outcome.status === "crashed" &&
    error.outcome.thrown !== undefined &&
    !error.sharedCause
  );
}

/** For a call that only looks for better feedback, and has none to give if the code does not answer. */
export function orNothing(error: unknown): undefined {
  if (error instanceof Mishap) return undefined;
  throw error;
}
