// Shares out the lost points among the things to fix, so that they add up.
import { causeKey, distinctCauses, type Cause as Found, inWords, type Outcome } from "#core";
import type { Cause, Slip } from "../model/result.ts";
import type { CheckRule } from "../model/rubric.ts";
import { pointsOfLosses, sumPoints } from "./score.ts";

type Outcomes = Map<string, Outcome>;

/** Points that one check loses, and everything that must be fixed to earn them. */
interface Cost {
  check: string;
  points: number;
  found: Found[];
}

function costsIn(outcomes: Outcomes, checks: CheckRule[]): Cost[] {
  return checks.flatMap(({ id, points }) => {
    const outcome = outcomes.get(id);
    const amounts = outcome ? pointsOfLosses(points, outcome) : [];
    return (points > 0 ? (outcome?.losses ?? []) : []).map(({ causes }, index) => ({
      check: id,
      points: amounts[index],
      found: distinctCauses(causes),
    }));
  });
}

/** A bug's sentence can change when another is fixed, as in how far it reaches. It is still the same bug. */
export function isSameBug(a: Found, b: Found): boolean {
  return a.id === b.id && a.location?.file === b.location?.file && a.location?.line === b.location?.line;
}

/**
 * `runs` are the outcomes of the submission as it was handed in, and then with each slip fixed in turn. Whatever
 * vanishes with a fix is one cause, at that line. What is left after the last fix keeps the points that it still costs.
 */
export function causesOf(runs: Outcomes[], slips: Slip[], checks: CheckRule[]): Cause[] {
  const costs = runs.map((outcomes) => costsIn(outcomes, checks));
  const handedIn = costs[0].flatMap(({ found }) => found);
  /** As it shows in the student's own code, if it does. Its input is then true of that code too. */
  const told = (found: Found, fixed: Slip[]): Omit<Cause, "points" | "checks"> => {
    const own = handedIn.find((it) => causeKey(it) === causeKey(found)) ?? handedIn.find((it) => isSameBug(it, found));
    const { id, text, location, evidence, thrown, output } = own ?? found;
    // The fixes up to the one after which it first shows.
    const needed = fixed.slice(0, costs.findIndex((run) => run.some((it) => it.found.some((bug) => isSameBug(bug, found)))));
    const lines = inWords(needed.map(({ file, line }) => `${file}:${line}`));
    return {
      id,
      text: own ? text : `This shows once ${lines} ${needed.length > 1 ? "are" : "is"} fixed. ${text}`,
      location,
      evidence,
      thrown,
      output,
    };
  };
  const fixed = slips.map(
    (slip, index): Cause => ({
      ...told(mainOf(costs[index], costs[index + 1], slip), slips.slice(0, index)),
      points: sumPoints([slip.regains, -slip.credit]),
      checks: slip.mends,
      location: { file: slip.file, line: slip.line },
      slip: index,
    }),
  );

  const left = costs[costs.length - 1];
  const bugs = distinctCauses(left.flatMap(({ found }) => found));
  const keysOf = ({ found }: Cost): string[] => found.map(causeKey).sort();
  const single = bugs.map(
    (bug): Cause => ({
      ...told(bug, slips),
      points: totalOf(left.filter((it) => it.found.length === 1 && keysOf(it)[0] === causeKey(bug))),
      checks: checksOf(left.filter((it) => keysOf(it).includes(causeKey(bug)))),
    }),
  );
  const groups = [...new Set(left.filter(({ found }) => found.length > 1).map((it) => keysOf(it).join("\n")))];
  const shared = groups.map((keys) => {
    const own = left.filter((it) => keysOf(it).join("\n") === keys);
    const cause: Cause = {
      id: "several",
      text: `These points need ${own[0].found.length} of the other fixes together.`,
      points: totalOf(own),
      checks: checksOf(own),
    };
    return { cause, needs: single.filter((_, index) => keys.split("\n").includes(causeKey(bugs[index]))) };
  });

  const all = [...fixed, ...single, ...shared.map(({ cause }) => cause)].sort((a, b) => b.points - a.points);
  for (const { cause, needs } of shared) cause.needs = needs.map((it) => all.indexOf(it)).sort((a, b) => a - b);
  return all;
}

const totalOf = (costs: Cost[]): number => sumPoints(costs.map(({ points }) => points));
const checksOf = (costs: Cost[]): string[] => [...new Set(costs.map(({ check }) => check))];

/** Of the bugs that a fix removes: one that was seen in its lines, and then the costliest. A type error comes last. */
function mainOf(before: Cost[], after: Cost[], { file, line, before: lines = "" }: Slip): Found {
  const isThere = ({ location }: Found): boolean =>
    location?.file === file && (location.line ?? 0) >= line && (location.line ?? 0) < line + lines.split("\n").length;
  const all = before.flatMap(({ found }) => found);
  const gone = all.filter((bug) => !after.some(({ found }) => found.some((it) => isSameBug(it, bug))));
  const weightOf = (bug: Found): number =>
    bug.id === "handin.type-error"
      ? 0
      : before.reduce(
          (total, { points, found }) => total + (found.includes(bug) ? points / found.length : 0),
          isThere(bug) ? 1000 : 0,
        );
  return (gone.length > 0 ? gone : all).reduce((best, bug) => (weightOf(bug) > weightOf(best) ? bug : best));
}
