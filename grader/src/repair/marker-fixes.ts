// Proves a marker's fixes. Unlike the search's repairs they may add or remove lines, which moves the lines below.
import { diffArrays } from "diff";
import type { Outcome } from "#core";
import type { Repair } from "./credit.ts";
import { type Change, type Graded, type Proved, type Prover, proof } from "./proof.ts";

export interface Line {
  file: string;
  line: number;
}

/** Both have the line numbers of the work as it was handed in. */
export interface MarkerOptions {
  /** One that wins nothing is left out of the result. No two may share a line. */
  fixes?: Change[];
  /** Lines that the search may not change. */
  barred?: Line[];
}

/** A repair, and the outcomes once it and those before it are made, with the line numbers that the student has. */
export interface Step {
  repair: Repair;
  outcomes: Map<string, Outcome>;
}

type Search = (base: Graded, isBarred: (file: string, line: number) => boolean) => Promise<Proved[]>;

const countOf = (text: string): number => text.split("\n").length;
const growthOf = ({ before, after }: Repair): number => countOf(after) - countOf(before);

/** The marker's fixes, then the search's repairs, each proved on top of those before it. */
export async function provedSteps(
  handedIn: Graded,
  { fixes = [], barred = [] }: MarkerOptions,
  prover: Prover,
  search: Search,
): Promise<Step[]> {
  const proved: Proved[] = [];
  const latest = (): Graded => proved.at(-1) ?? handedIn;
  const repairs = (): Repair[] => proved.map(({ repair }) => repair);
  let unproved = fixes;
  const proveFixes = async (): Promise<void> => {
    for (const fix of unproved) {
      const change = { ...fix, line: lineAfter(repairs(), fix) };
      if (isChanged(repairs(), change, countOf(fix.before ?? fix.after))) continue;
      const it = await proof(latest(), change, prover);
      if (!it) continue;
      proved.push(it);
      unproved = unproved.filter((other) => other !== fix);
    }
  };
  await proveFixes();
  const fixed = repairs();
  const isBarred = (file: string, line: number): boolean =>
    isChanged(fixed, { file, line }) || barred.some((it) => it.file === file && lineAfter(fixed, it) === line);
  proved.push(...(await search(latest(), isBarred)));
  // One bug can hide another, so a fix may win its points only once the rest are made.
  if (proved.length > 0) await proveFixes();
  return proved.map(({ repair, session }, index) => ({
    repair: { ...repair, line: lineBefore(repairs().slice(0, index), repair) },
    outcomes: renumbered(session.outcomes, repairs().slice(0, index + 1)),
  }));
}

/** Where a line is once these repairs are made, in turn. */
export function lineAfter(repairs: Repair[], { file, line }: Line): number {
  return repairs.reduce(
    (at, it) => (it.file === file && at >= it.line + countOf(it.before) ? at + growthOf(it) : at),
    line,
  );
}

/** Where a line was before these repairs. One that a repair wrote is given the line that it replaced or follows. */
export function lineBefore(repairs: Repair[], { file, line }: Line): number {
  return repairs.reduceRight((at, it) => (it.file === file && at >= it.line ? lineWithout(it, at) : at), line);
}

function lineWithout(repair: Repair, line: number): number {
  if (growthOf(repair) === 0) return line;
  let [from, to] = [repair.line, repair.line];
  for (const { added, removed, count } of diffArrays(repair.before.split("\n"), repair.after.split("\n"))) {
    if (!removed && line < to + count) return added ? Math.max(repair.line, from - 1) : from + line - to;
    if (!added) from += count;
    if (!removed) to += count;
  }
  return line - growthOf(repair);
}

/** Whether any of `count` lines, numbered as they are after these repairs, is one that a repair wrote. */
function isChanged(repairs: Repair[], { file, line }: Line, count = 1): boolean {
  return repairs.some((it, index) => {
    const start = lineAfter(repairs.slice(index + 1), it);
    return it.file === file && start < line + count && line < start + countOf(it.after);
  });
}

/** Only the causes' places: nothing else of a changed version's outcomes reaches the result with a line. */
function renumbered(outcomes: Map<string, Outcome>, repairs: Repair[]): Map<string, Outcome> {
  const renumber = (outcome: Outcome): Outcome => ({
    ...outcome,
    losses: outcome.losses?.map(({ share, causes }) => ({
      share,
      causes: causes.map((cause) => {
        const { file = "", line } = cause.location ?? {};
        return line
          ? { ...cause, location: { ...cause.location, file, line: lineBefore(repairs, { file, line }) } }
          : cause;
      }),
    })),
  });
  return new Map([...outcomes].map(([id, outcome]) => [id, renumber(outcome)]));
}
