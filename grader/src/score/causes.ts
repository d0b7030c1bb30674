// Shares out the lost points among the things to fix, so that they add up.
import { type Cause as Bug, causeKey, distinctCauses, inWords, type Outcome } from "#core";
import type { Cause, Slip } from "../model/result.ts";
import type { CheckRule } from "../model/rubric.ts";
import { pointsOfLosses, sumPoints } from "./score.ts";

type Outcomes = Map<string, Outcome>;

/** Points that one check loses, and the bugs that must all be fixed to earn them. */
interface Cost {
  check: string;
  points: number;
  found: Bug[];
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
export function isSameBug(a: Bug, b: Bug): boolean {
  return a.id === b.id && a.location?.file === b.location?.file && a.location?.line === b.location?.line;
}

/**
 * `runs` are the outcomes of the submission as it was handed in, and then with each slip fixed in turn. For example, if
 * `runs[0]` loses 40 points and `runs[1]` loses 5, the first slip is one cause that costs 35 less its credit, and the
 * bugs that are left in `runs[1]` share the other 5.
 */
export function causesOf(runs: Outcomes[], slips: Slip[], checks: CheckRule[]): Cause[] {
  const costs = runs.map((outcomes) => costsIn(outcomes, checks));
  const handedIn = costs[0].flatMap(({ found }) => found);
  /**
   * Describes the bug as it shows in the code that was handed in, if it does, so that its example is true of that code.
   */
  const describe = (found: Bug, fixed: Slip[]): Omit<Cause, "points" | "checks"> => {
    const own = handedIn.find((it) => causeKey(it) === causeKey(found)) ?? handedIn.find((it) => isSameBug(it, found));
    const { id, text, location, evidence, thrown, output } = own ?? found;
    // The fixes up to the one after which it first shows.
    const needed = fixed.slice(
      0,
      costs.findIndex((run) => run.some((it) => it.found.some((bug) => isSameBug(bug, found)))),
    );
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
      ...describe(mainBugOf(costs[index], costs[index + 1], slip), slips.slice(0, index)),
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
      ...describe(bug, slips),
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

/**
 * The bug that best describes a slip. Of those that its fix removes, one in the fixed lines is best, then the
 * costliest. A type error comes last.
 */
function mainBugOf(before: Cost[], after: Cost[], { file, line, before: lines = "" }: Slip): Bug {
  const isInFixedLines = ({ location }: Bug): boolean =>
    location?.file === file && (location.line ?? 0) >= line && (location.line ?? 0) < line + lines.split("\n").length;
  const all = before.flatMap(({ found }) => found);
  const gone = all.filter((bug) => !after.some(({ found }) => found.some((it) => isSameBug(it, bug))));
  const weightOf = (bug: Bug): number =>
    bug.id === "handin.type-error"
      ? 0
      : before.reduce(
          (total, { points, found }) => total + (found.includes(bug) ? points / found.length : 0),
          isInFixedLines(bug) ? 1000 : 0,
        );
  return (gone.length > 0 ? gone : all).reduce((best, bug) => (weightOf(bug) > weightOf(best) ? bug : best));
}
