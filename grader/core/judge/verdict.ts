import { type Cause, distinctCauses, type Mistake, type Outcome } from "../run/mistake.ts";
import type { Example } from "./example.ts";

/** Something that was seen to be wrong, with the input that shows it. */
export interface Bug extends Cause {
  example?: Example;
  /** Set if the code gave no answer at all. */
  failure?: Mistake;
}

/**
 * What is known about one rule. It is `kept` only if the code was seen to say both yes and no rightly, on inputs that
 * its other bugs do not touch. It is `blocked` if there is no such input, and `bugs` then says why.
 */
export type Verdict = { state: "kept"; seen: string } | { state: "broken" | "blocked"; bugs: Bug[] };

/** A rule has more than one verdict if it has parts that earn points separately, such as one for each method. */
export interface Judgement<Rule extends string, Found extends Bug = Bug> {
  verdicts: Record<Rule, Verdict[]>;
  bugs: Found[];
}

export const kept = (seen: string): Verdict => ({ state: "kept", seen });
export const broken = (...bugs: Bug[]): Verdict => ({ state: "broken", bugs: distinctCauses(bugs) });
export const blocked = (...bugs: Bug[]): Verdict => ({ state: "blocked", bugs: distinctCauses(bugs) });

export function everyRule<Rule extends string>(
  rules: readonly Rule[],
  verdictsOn: (rule: Rule) => Verdict[],
): Record<Rule, Verdict[]> {
  return Object.fromEntries(rules.map((rule) => [rule, verdictsOn(rule)])) as Record<Rule, Verdict[]>;
}

/** A crash or a stop as a bug. `situation` starts the sentence, as in "On a board with a Q". */
export function bugFrom(failure: Mistake, situation?: string): Bug {
  const cause = failure.asCause();
  const text = situation && failure.isAboutInput ? `${situation}, ${cause.text}` : cause.text;
  return { ...cause, text, failure };
}

/** The outcome of a check that asks for these verdicts. Each is worth an equal share of its points. */
export function outcomeOf(verdicts: Verdict[]): Outcome {
  const seen = verdicts.flatMap((it) => (it.state === "kept" ? it.seen : [])).join(" ") || undefined;
  const lost = verdicts.flatMap((it) => (it.state === "kept" ? [] : it));
  if (lost.length === 0) return { status: "passed", seen };
  const losses = lost.map(({ bugs }) => ({ share: 1 / verdicts.length, causes: bugs }));
  const own = distinctCauses(lost.flatMap(({ state, bugs }) => (state === "broken" ? bugs : [])));
  const shown = own.length > 0 ? own : distinctCauses(lost.flatMap(({ bugs }) => bugs));
  return { ...reportOf(shown, own.length === 0), seen, losses };
}

/** How a check that these bugs fail, or only block, is shown. */
export function reportOf(bugs: Bug[], isBlocked = false): Outcome {
  const [{ failure, location, evidence, thrown, output }] = bugs;
  const diagnosis = bugs.map(({ text }) => text).join("\n");
  if (bugs.every((bug) => bug.failure?.outcome.status === "not-started"))
    return { status: "not-started", summary: bugs.map(({ text }) => text).join(" ") };
  if (isBlocked)
    return { status: "blocked", summary: "This rule cannot be seen until another bug is fixed.", diagnosis };
  const line = location?.line === undefined ? undefined : { file: location.file, line: location.line };
  const status = failure?.outcome.status ?? "failed";
  return { status, summary: failure?.outcome.summary, diagnosis, location: line, evidence, thrown, output };
}
