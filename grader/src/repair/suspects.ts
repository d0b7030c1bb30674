import { filesNeededBy, type Order, type Work } from "#core";
import type { Suites } from "../checks/load-suites.ts";
import type { Sitting } from "../checks/sitting.ts";
import type { CheckRule } from "../model/rubric.ts";
import { sumPoints } from "../score/score.ts";

/** A check that runs the file. */
export interface Concerned {
  id: string;
  points: number;
  hasPassed: boolean;
  body(): unknown;
  /** Just its smallest failing input. */
  retry?(): unknown;
}

/** What the grading says about one file. */
export interface Suspect {
  checks: Concerned[];
  /** Of those that failed by themselves, the first with each cause. A repair has to pass one of them. */
  targets: Concerned[];
  /** The points that a repair could regain. */
  stake: number;
  /** Names that a check or another file needs from it. */
  unexported: string[];
  /** Lines that a crash or a diagnosis names. */
  named: number[];
}

export function suspectOf(
  path: string,
  { outcomes, traces, code }: Sitting,
  rules: CheckRule[],
  suites: Suites,
): Suspect {
  const ordersOf = (id: string): Order[] => {
    const { blockedBy } = outcomes.get(id) ?? {};
    return traces.get(id)?.orders ?? (blockedBy ? ordersOf(blockedBy) : []);
  };
  const checks = rules
    .filter(
      ({ id }) => outcomes.get(id)?.status !== "not-started" && ordersOf(id).some((it) => loads(code.work, it, path)),
    )
    .map(({ id, points }) => ({
      id,
      points,
      hasPassed: outcomes.get(id)?.status === "passed",
      body: suites.testFor(id).body,
      retry: traces.get(id)?.retry,
    }));
  const failed = checks.filter(({ id, hasPassed }) => !hasPassed && traces.has(id));
  const causeOf = ({ id }: Concerned): string => {
    const { summary, diagnosis, location, blockedBy } = outcomes.get(id) ?? {};
    return blockedBy
      ? causeOf({ id: blockedBy } as Concerned)
      : JSON.stringify(location ?? diagnosis?.split("\n")[0] ?? summary);
  };
  const targets = failed.filter((check, index) => failed.findIndex((it) => causeOf(it) === causeOf(check)) === index);
  const named = failed.flatMap(({ id }) => outcomes.get(id)?.location ?? []).filter(({ file }) => file === path);
  const unexported = failed.flatMap(
    ({ id }) => /(?:does not export |for import ")(\w+)/.exec(outcomes.get(id)?.diagnosis ?? "")?.[1] ?? [],
  );
  const lost = targets.length > 0 ? checks.filter(({ hasPassed }) => !hasPassed) : [];
  return {
    checks,
    targets,
    unexported,
    stake: sumPoints(lost.map(({ points }) => points)),
    named: named.map(({ line }) => line),
  };
}

function loads(work: Work, { file, variation }: Order, path: string): boolean {
  const sources = work.sources.filter((it) => it.path === file || !variation?.standIns?.[it.path]);
  return sources.some((it) => it.path === path) && filesNeededBy({ ...work, sources }, file).includes(path);
}
