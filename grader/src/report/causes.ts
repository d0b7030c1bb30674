import type { Cause, Check, Result } from "../model/result.ts";
import { isByHand, sumPoints } from "../score/score.ts";

/** The id of the entry that holds the points which need more than one fix. It is no mistake of its own. */
const SEVERAL = "several";
/** The points for types are withheld while no code works. That is no mistake of its own either. */
const NOTHING_WORKS = "handin.nothing-works";

/** The method or file that was never written, if that is the cause. */
export function stubOf({ id }: Pick<Cause, "id">): string | undefined {
  return /^stub\.(.+)/.exec(id)?.[1];
}

/** In the order of every report. */
export function causesOf(result: Pick<Result, "causes" | "sections" | "slips">): Cause[] {
  return result.causes ? largestFirst(result.causes) : causesFromChecks(result);
}

/**
 * The causes for the class's lists. "This shows once src/trie.ts:9 is fixed" is true of one student only, so it is cut.
 */
export function mistakesIn(result: Pick<Result, "causes" | "sections" | "slips">): Cause[] {
  return causesOf(result)
    .filter(({ id }) => id !== SEVERAL && id !== NOTHING_WORKS)
    .map((cause) => ({ ...cause, text: cause.text.replace(/^This shows once .+? (?:is|are) fixed\. /, "") }));
}

/** The points that need both this cause and others to be fixed. */
export function sharedPoints(cause: Cause, causes: Cause[]): number {
  const place = causes.indexOf(cause);
  return sumPoints(causes.filter(({ needs }) => needs?.includes(place)).map(({ points }) => points));
}

/** A bug is ranked by its own points plus those that it shares. The entries for shared points come last. */
function largestFirst(causes: Cause[]): Cause[] {
  const atStake = (cause: Cause): number => cause.points + sharedPoints(cause, causes);
  const isShared = ({ id }: Cause): number => Number(id === SEVERAL);
  const sorted = causes.toSorted((a, b) => isShared(a) - isShared(b) || atStake(b) - atStake(a));
  return sorted.map((cause) => ({
    ...cause,
    needs: cause.needs?.map((place) => sorted.indexOf(causes[place])).sort((a, b) => a - b),
  }));
}

/** A stored result of version 1 or 2 has no causes. */
function causesFromChecks({ sections, slips }: Pick<Result, "sections" | "slips">): Cause[] {
  const checks = sections.flatMap((section) => section.checks);
  const rootOf = (check: Check): Check => {
    const blocker = checks.find(({ id }) => id === check.blockedBy);
    return blocker ? rootOf(blocker) : check;
  };
  const found = new Map<string | number, Cause>();
  for (const check of checks.filter((it) => it.score < it.maxScore && !isByHand(it))) {
    const slip = slips.findIndex(({ mends }) => mends.includes(check.id));
    const own = causeShownBy(rootOf(check));
    const { file, line, credit = 0 } = slips[slip] ?? {};
    const key = slip >= 0 ? slip : JSON.stringify([own.id, own.location]);
    const cause = found.get(key) ?? (slip >= 0 ? { ...own, slip, location: { file, line }, points: -credit } : own);
    const points = sumPoints([cause.points, check.maxScore, -check.score]);
    found.set(key, { ...cause, points, checks: [...cause.checks, check.id] });
  }
  return [...found.values()].sort((a, b) => b.points - a.points);
}

function causeShownBy(check: Check): Cause {
  const { title, status, summary, diagnosis, location, evidence, thrown, output } = check;
  const inOwnWords = status === "failed" ? `${title}: ${summary}` : (summary ?? `${title}: it could not be run.`);
  const text = diagnosis?.replaceAll("\n", " ") ?? inOwnWords;
  return { id: text, text, points: 0, checks: [], location, evidence, thrown, output };
}
