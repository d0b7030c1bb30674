import { Mishap, type Mistake, submission, type Variation } from "#grader";

const TRIE = "src/trie.ts";
const PROVIDED = 'export { ProvidedTrie as Trie } from "#support";';

/** ProvidedTrie alone; then beside the file's other exports; then the student's own Trie. */
export function trieVariations(file: string): Variation[] {
  if (!submission().filesNeededBy(file).includes(TRIE)) return [{}];
  return [{ standIns: { [TRIE]: PROVIDED } }, { standIns: { [TRIE]: `${PROVIDED} export * from "./trie.ts";` } }, {}];
}

/** Each variation as it is, then with whatever findWords and the Trie print kept off standard output. */
export function andQuiet(variations: Variation[]): Variation[] {
  const quiet = ["src/solver.ts", TRIE].flatMap((file) => submission().filesNeededBy(file));
  const prints = submission().work.sources.some(
    ({ path, text }) => quiet.includes(path) && /console|stdout/.test(text),
  );
  return prints ? variations.flatMap((variation) => [variation, { ...variation, quiet }]) : variations;
}

/**
 * A check passes if it passes under any variation, so that no mistake is charged twice. If none does, a wrong answer
 * says more than a crash, and the student's own code, which comes last, more than a stand-in.
 */
export async function underAny(
  variations: Variation[],
  attempt: (variation: Variation) => Promise<Mistake | undefined>,
): Promise<Mistake | undefined> {
  let mistake: Mistake | undefined;
  let mishap: Mishap | undefined;
  for (const variation of variations) {
    try {
      const found = await attempt(variation);
      if (!found) return undefined;
      mistake ??= found;
    } catch (error) {
      if (!(error instanceof Mishap)) throw error;
      mishap = error;
      // What hangs with a working trie would hang with any.
      if (error.outcome.status === "timed-out" && !error.sharedCause) break;
    }
  }
  if (mistake) return mistake;
  throw mishap;
}
