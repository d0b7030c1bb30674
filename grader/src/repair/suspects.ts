import { type Bug, distinctCauses, filesNeededBy, type Order, type Work } from "#core";
import { bugsOf } from "../checks/check-outcome.ts";
import type { GradingSession } from "../checks/session.ts";
import type { CheckRule } from "../model/rubric.ts";
import { pointsEarned, sumPoints } from "../score/score.ts";

/** What the grading says about one file. */
export interface Suspect {
  /** The checks that run it, less those that pass and are mostly about other files. */
  checks: CheckRule[];
  /** Its bugs, each with the first check that it costs points in. A repair has to fix one of them. */
  targets: { bug: Bug; check: CheckRule }[];
  /** The points that a repair could regain. */
  stake: number;
  /** Names that a check or another file needs from it. */
  unexported: string[];
  /** Lines that a crash or a diagnosis names. */
  named: number[];
}

export function pointsLost({ outcomes }: GradingSession, { id, points }: CheckRule): number {
  const outcome = outcomes.get(id);
  return outcome ? sumPoints([points, -pointsEarned(points, outcome)]) : 0;
}

export function suspectOf(path: string, session: GradingSession, rules: CheckRule[]): Suspect {
  const { outcomes, orders, code } = session;
  const ordersOf = (id: string): Order[] => {
    const { blockedBy } = outcomes.get(id) ?? {};
    return orders.get(id) ?? (blockedBy ? ordersOf(blockedBy) : []);
  };
  const runsIt = (order: Order): boolean => loads(code.work, order, path);
  // No line of ours goes into a stub, so what is lost to stubs alone is not at stake.
  const bugsIn = ({ id }: CheckRule): Bug[] =>
    bugsOf(outcomes.get(id)).filter(({ failure }) => failure?.outcome.status !== "not-started");
  const isAbout = (bug: Bug): boolean =>
    !bug.location || filesNeededBy(code.work, bug.location.file).includes(path) || bug.failure !== undefined;
  const checks = rules.filter((check) => {
    const ran = ordersOf(check.id);
    if (outcomes.get(check.id)?.status === "passed") return ran.length > 0 && ran.every(runsIt);
    return ran.some(runsIt) && bugsIn(check).some(isAbout);
  });
  const bugs = distinctCauses(checks.flatMap(bugsIn)).filter(isAbout);
  const costOf = (bug: Bug): number =>
    sumPoints(checks.map((check) => (bugsIn(check).includes(bug) ? pointsLost(session, check) : 0)));
  return {
    checks,
    targets: bugs
      .toSorted((a, b) => costOf(b) - costOf(a))
      .map((bug) => ({ bug, check: checks.find((check) => bugsIn(check).includes(bug)) as CheckRule })),
    unexported: bugs.flatMap(({ failure }) => failure?.outcome.missingExport ?? []),
    stake: sumPoints(checks.map((check) => pointsLost(session, check))),
    named: bugs.flatMap(({ location }) => (location?.file === path && location.line) || []),
  };
}

function loads(work: Work, { file, variation }: Order, path: string): boolean {
  const sources = work.sources.filter((it) => it.path === file || !variation?.standIns?.[it.path]);
  return sources.some((it) => it.path === path) && filesNeededBy({ ...work, sources }, file).includes(path);
}
