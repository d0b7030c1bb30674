// A repair counts only once all the real checks have run on it.
import type { Bug, StudentCode, TypeProblem, Work } from "#core";
import { bugsOf } from "../checks/check-outcome.ts";
import type { GradingSession } from "../checks/session.ts";
import type { CheckRule } from "../model/rubric.ts";
import { isSameBug } from "../score/causes.ts";
import { sumPoints } from "../score/score.ts";
import type { Repair } from "./credit.ts";
import { Lines } from "./lines.ts";
import { pointsLost } from "./suspects.ts";
import { withFileText } from "./versions.ts";

/** One version of a submission, with its checks run. */
export interface Graded {
  code: StudentCode;
  session: GradingSession;
}

export interface Prover {
  checks: CheckRule[];
  /** Runs all the checks, just as on what was handed in. */
  grade(work: Work): Promise<Graded>;
}

/** `before` says how many lines `after` replaces, if that is not as many as it has. */
export type Change = Pick<Repair, "file" | "line" | "after" | "added" | "kind"> & { before?: string };

export interface Proved extends Graded {
  repair: Repair;
  /** It brings no type error, even if the rubric gives no points for types. */
  isClean: boolean;
  /** A cause has gone, and not just shrunk. */
  removesABug: boolean;
  showsNewBug: boolean;
}

/**
 * A right fix can make the compiler ask for an annotation (TS7022), as when a forEach becomes a loop that assigns to
 * `node`. That error and those that follow from it are not the student's, so the fix leaves the type errors as they were.
 */
export function apartFromAnnotations(problems: Promise<TypeProblem[]>, handedIn: Graded): Promise<TypeProblem[]> {
  const asksForOne = (all: TypeProblem[]): boolean => all.some(({ message }) => message.startsWith("TS7022"));
  const rest = Promise.all([problems, handedIn.session.typeProblems]).then(([now, before]) =>
    asksForOne(now) && !asksForOne(before) ? before : now,
  );
  rest.catch(() => {});
  return rest;
}

/** Nothing unless the change wins points, and every check that passed still does. */
export async function proof(base: Graded, change: Change, { checks, grade }: Prover): Promise<Proved | undefined> {
  const { work } = base.code;
  const lines = new Lines(work.sources.find(({ path }) => path === change.file)?.text ?? "");
  const before = lines.from(change.line, change.before ?? change.after);
  const graded = await grade(
    withFileText(work, change.file, lines.with(change.line, change.after, before.split("\n").length)),
  );
  const gainIn = (check: CheckRule): number =>
    sumPoints([pointsLost(base.session, check), -pointsLost(graded.session, check)]);
  const hasPassed = ({ session }: Graded, { id }: CheckRule): boolean => session.outcomes.get(id)?.status === "passed";
  const regains = sumPoints(checks.map(gainIn));
  if (regains <= 0 || checks.some((check) => hasPassed(base, check) && !hasPassed(graded, check))) return undefined;
  const [old, now] = [base, graded].map(({ session }) => [...session.outcomes.values()].flatMap(bugsOf));
  const lacksOneOf = (bugs: Bug[], others: Bug[]): boolean =>
    others.some((bug) => !bugs.some((it) => isSameBug(it, bug)));
  return {
    ...graded,
    repair: { ...change, before, mends: checks.filter((check) => gainIn(check) > 0).map(({ id }) => id), regains },
    isClean: (await graded.session.typeProblems).length <= (await base.session.typeProblems).length,
    removesABug: lacksOneOf(now, old),
    showsNewBug: lacksOneOf(old, now),
  };
}
