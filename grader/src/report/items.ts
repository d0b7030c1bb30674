// The list that every report leads with: what is wrong, where, and what it cost.
import type { Cause, Check, Result, Slip } from "../model/result.ts";
import type { WorkFile } from "../model/work-file.ts";
import { sumPoints } from "../score/score.ts";
import { causesOf, sharedPoints } from "./causes.ts";
import { type Detail, exampleOf } from "./details.ts";
import { excerptAt, type QuotedLine } from "./excerpt.ts";
import { inPoints } from "./wording.ts";

export interface Item {
  /** Counted from 1. */
  number: number;
  cause: Cause;
  cost: string;
  excerpt: QuotedLine[];
  /** What is known of a proved fix. */
  fix?: string;
  /** The numbers of the items that must all be fixed to earn these points. */
  needs: number[];
  checks: Check[];
  hints: string[];
  example: Detail[];
}

/** `result` is in the reader's view already. `work` is only quoted from. */
export function itemsOf(result: Result, work: WorkFile[] = []): Item[] {
  const allChecks = result.sections.flatMap(({ checks }) => checks);
  const hintsGiven = new Set<string>();
  return causesOf(result).map((cause, index, causes) => {
    const { location, points, needs = [] } = cause;
    const slip = cause.slip === undefined ? undefined : result.slips[cause.slip];
    const checks = allChecks.filter(({ id }) => cause.checks.includes(id));
    const hints = [...new Set(checks.flatMap(({ hint }) => (hint && !hintsGiven.has(hint) ? hint : [])))];
    for (const hint of hints) hintsGiven.add(hint);
    const place = slip ?? location;
    return {
      number: index + 1,
      cause,
      cost: costText(points, sharedPoints(cause, causes)),
      excerpt: place?.line ? excerptAt(place.file, place.line, work, slip) : [],
      fix: slip && fixText(slip, points),
      needs: needs.map((at) => at + 1),
      checks,
      hints,
      example: exampleOf(cause),
    };
  });
}

/** As in "3 points", "3 points, 2 more shared" and "2 points, shared". */
function costText(own: number, shared: number): string {
  if (shared === 0) return inPoints(own);
  return own === 0 ? `${inPoints(shared)}, shared` : `${inPoints(own)}, ${shared} more shared`;
}

function fixText({ line, kind, added, after, credit }: Slip, cost: number): string {
  const change = after === "" ? `Deleting line ${line}` : `A small change at line ${line}`;
  const what = kind ? `: ${kind[0].toLowerCase()}${kind.slice(1)}` : "";
  const fix =
    added === undefined ? `${change} fixes it${what}.` : `Adding one line above line ${line} fixes it${what}.`;
  return credit > 0
    ? `${fix} Because the fix is so small, it costs ${inPoints(cost)} instead of ${sumPoints([cost, credit])}.`
    : fix;
}

/** The items that these checks lost points to. */
export function itemsBehind(items: Item[], checks: Check[]): Item[] {
  return items.filter((item) => item.checks.some((check) => checks.includes(check)));
}
