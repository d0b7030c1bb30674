// What candidates are tried on before any is proved: one failing input, and then a quick run of the file's checks.
import { type Code, passesExample } from "#core";
import { runCheck } from "../checks/run-checks.ts";
import { GradingSession } from "../checks/session.ts";
import { setSubmission } from "../checks/submission.ts";
import { GraderError } from "../model/errors.ts";
import type { CheckRule } from "../model/rubric.ts";
import { pointsEarned, sumPoints } from "../score/score.ts";
import type { FileSearch } from "./screen.ts";
import type { Suspect } from "./suspects.ts";
import { InputTooLarge } from "./version-runner.ts";

/** A bug's own small input or, if it has none, the whole check. */
export function testOf(
  { bug: { example }, check }: Suspect["targets"][number],
  search: FileSearch,
): (code: Code) => Promise<boolean> {
  if (!example) return async (code) => (await checksPassedBy(code, [check], search)).length > 0;
  return (code) =>
    passesExample(code, example).catch((error) => {
      if (error instanceof InputTooLarge) return true;
      throw error;
    });
}

/** The points that the file's checks lose, or nothing if one of those that must still pass does not. */
export function missesOf(search: FileSearch, mustPass: CheckRule[]): (code: Code) => Promise<number | undefined> {
  return async (code) => {
    search.budget.charge("ranking");
    const losses: number[] = [];
    for await (const [check, lost] of lossesIn(code, search.suspect.checks, search)) {
      if (lost > 0 && mustPass.includes(check)) return undefined;
      losses.push(lost);
    }
    return sumPoints(losses);
  };
}

export async function checksPassedBy(code: Code, checks: CheckRule[], search: FileSearch): Promise<CheckRule[]> {
  const passed: CheckRule[] = [];
  for await (const [check, lost] of lossesIn(code, checks, search)) if (lost === 0) passed.push(check);
  return passed;
}

/** Only the score is wanted, so nothing is spent on looking closer at what goes wrong. */
async function* lossesIn(code: Code, checks: CheckRule[], search: FileSearch): AsyncGenerator<[CheckRule, number]> {
  const { base, suites } = search;
  const session = new GradingSession(code, base.exam, base.typeProblems, 0);
  for (const check of checks) {
    const lost = await runCheck(session, check, suites.testFor(check.id)).then(
      (outcome) => sumPoints([check.points, -pointsEarned(check.points, outcome)]),
      (error) => {
        if (error instanceof GraderError) throw error;
        return error instanceof InputTooLarge ? 0 : check.points;
      },
    );
    setSubmission(undefined);
    yield [check, lost];
  }
}
