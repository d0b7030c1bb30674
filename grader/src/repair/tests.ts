// What candidates are tried on before any is proved: one failing input, and then a quick run of the file's checks.
import { type Code, passesExample } from "#core";
import { runCheck } from "../checks/run-checks.ts";
import { GradingSession } from "../checks/session.ts";
import { setSubmission } from "../checks/submission.ts";
import { GraderFault } from "../model/errors.ts";
import type { CheckRule } from "../model/rubric.ts";
import { pointsEarned, sumPoints } from "../score/score.ts";
import { InputTooLarge } from "./lineup.ts";
import type { FileSearch } from "./screen.ts";
import type { Suspect } from "./suspects.ts";

/** A bug's own small input or, if it has none, the whole check. */
export function testOf(
  { bug: { example }, check }: Suspect["targets"][number],
  search: FileSearch,
): (code: Code) => Promise<boolean> {
  if (!example) return async (code) => (await lossesIn(code, [check], search))[0] === 0;
  return (code) =>
    passesExample(code, example).catch((error) => {
      if (error instanceof InputTooLarge) return true;
      throw error;
    });
}

/** The points that each check of the file loses. */
export function lossesOf(search: FileSearch): (code: Code) => Promise<number[]> {
  return (code) => {
    search.budget.charge("ranking");
    return lossesIn(code, search.suspect.checks, search);
  };
}

/** Only the score is wanted, so nothing is spent on looking closer at what goes wrong. */
async function lossesIn(code: Code, checks: CheckRule[], { base, suites }: FileSearch): Promise<number[]> {
  const session = new GradingSession(code, base.exam, base.typeProblems, 0);
  const losses: number[] = [];
  for (const check of checks) {
    const lost = await runCheck(session, check, suites.testFor(check.id)).then(
      (outcome) => sumPoints([check.points, -pointsEarned(check.points, outcome)]),
      (error) => {
        if (error instanceof GraderFault) throw error;
        return error instanceof InputTooLarge ? 0 : check.points;
      },
    );
    losses.push(lost);
  }
  setSubmission(undefined);
  return losses;
}
