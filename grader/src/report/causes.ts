import type { Check, Result } from "../model/result.ts";
import { isByHand, sumPoints } from "../score/score.ts";

/** One thing to mend. */
export interface Cause {
  text: string;
  location?: Check["location"];
  /** The checks that hang on it, the one that shows it best first. Each check's points stand under one cause only. */
  checks: Check[];
  points: number;
}

/** In the order in which the rubric meets them, which puts the more basic first. */
export function causesOf({ sections }: Pick<Result, "sections">): Cause[] {
  const checks = sections.flatMap((section) => section.checks);
  const rootOf = (check: Check): Check => {
    const blocker = checks.find(({ id }) => id === check.blockedBy);
    return blocker ? rootOf(blocker) : check;
  };
  const causes = new Map<string, Cause>();
  for (const check of checks.filter((it) => it.status !== "passed" && !isByHand(it) && it.maxScore > 0)) {
    const { diagnosis, summary, location, title, blockedBy, status } = rootOf(check);
    const isOwnWords = status === "failed" && !diagnosis;
    const texts = diagnosis?.split("\n") ?? [
      isOwnWords ? `${title}: ${summary}` : (summary ?? `${title}: it needs ${blockedBy}.`),
    ];
    const keyOf = (text: string): string => (status === "failed" || !location ? text : JSON.stringify(location));
    // A crash is told with what was running, unless its diagnosis says that already.
    const lead =
      status !== "failed" && location && diagnosis && summary && !diagnosis.includes(summary) ? `${summary} ` : "";
    const known = (text: string): Cause | undefined => causes.get(text) ?? causes.get(keyOf(text));
    const fresh = texts.filter((text) => !known(text));
    for (const text of fresh) {
      const isFirst = text === texts[0];
      causes.set(keyOf(text), {
        text: (isFirst ? lead : "") + text,
        location: isFirst ? location : undefined,
        checks: [],
        points: 0,
      });
    }
    const cause = known(fresh[0] ?? texts[0]) as Cause;
    cause.checks.push(check);
    cause.points = sumPoints([cause.points, check.maxScore]);
  }
  return [...causes.values()];
}
