// Finds out, in a few thousandths of a second, how a search can be run at all.
import { Mistake } from "../run/mistake.ts";
import { QUICK_STEPS } from "./example.ts";
import { plainest } from "./experiments.ts";
import type { Seen } from "./probes.ts";
import type { Given, Search } from "./search.ts";
import { areNeighbours, boardOf, stepsOf } from "./squares.ts";

export interface Pace {
  /**
   * A `slow` search takes millions of steps on a tiny lexicon, as one that never prunes does. A `runaway` one also goes
   * where no path may, so it has far more than a board's twelve million paths before it, and is not run.
   */
  kind: "quick" | "slow" | "runaway";
  /** On the plainest puzzle. */
  steps: number;
  given: Given;
  /** Its steps go into walking the board, and not into a loop that merely never ends. */
  isExploring: boolean;
  /** It keeps its own stack, so all of its paths are rounds of one loop. */
  isOneLongLoop: boolean;
}

/** Enough for any table that a search might build before it starts. */
const STEPS_TO_GET_GOING = 20_000_000;
const NODES = 1000;

export async function paceOf(search: Search, letters: string): Promise<Pace> {
  const puzzle = plainest(letters);
  const {
    given: [given],
    steps,
  } = await search.solve([puzzle], { steps: QUICK_STEPS });
  const pace = { steps, given, isExploring: false, isOneLongLoop: false };
  if (!(given instanceof Mistake && given.kind === "out-of-steps" && given.isAboutInput))
    return { ...pace, kind: "quick" };

  // Where every string is a word, a search keeps reaching new nodes. A loop that is merely endless does not.
  const explore = (rounds: number): Promise<Seen | Mistake> =>
    search.watch({ board: boardOf(letters), mostNodes: NODES }, { steps: QUICK_STEPS, rounds });
  const seen = await explore(200_000);
  if (seen instanceof Mistake || seen.used.length < NODES) return { ...pace, kind: "slow" };
  const slow = { ...pace, isExploring: true, isOneLongLoop: (await explore(NODES / 4)) instanceof Mistake };
  // Letters that are looked up one slot off make right steps look like jumps.
  const readings = [0, 1, -1].map((by) => letters.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + by)));
  const staysOnPaths = readings.some((reading) => !seen.used.some((word) => isFarOffPath(word, reading)));
  if (!search.searcher.mayReuse && staysOnPaths) return { ...slow, kind: "slow" };
  const [later] = (await search.with({ rounds: STEPS_TO_GET_GOING }).solve([puzzle], { steps: STEPS_TO_GET_GOING }))
    .given;
  return { ...slow, kind: later instanceof Mistake && later.kind === "out-of-steps" ? "runaway" : "slow" };
}

/** Using the first square twice only makes a few times as many paths. Anything more makes billions. */
function isFarOffPath(word: string, letters: string): boolean {
  const path = [...word].map((letter) => letters.indexOf(letter));
  return (
    new Set(path).size < path.length - 1 || stepsOf(path).some(([from, to]) => from !== to && !areNeighbours(from, to))
  );
}
