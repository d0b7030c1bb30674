import { inspect, stripVTControlCharacters } from "node:util";
import { GraderFault, messageOf } from "../model/errors.ts";
import type { Outcome } from "../model/result.ts";
import type { CheckRule } from "../model/rubric.ts";
import { Mishap } from "./mishap.ts";
import type { Mistake } from "./suite-api.ts";

interface MatcherResult {
  mistake?: Mistake;
  expected?: unknown;
  actual?: unknown;
}

/** Only a mishap or a failed `expect` is the student's doing. Any other error is a fault in the suite. */
export function outcomeOfError(checkId: string, error: unknown): Outcome {
  if (error instanceof Mishap) return error.outcome;
  const { matcherResult } = Object(error) as { matcherResult?: MatcherResult };
  if (matcherResult?.mistake) return { status: "failed", ...matcherResult.mistake };
  const message = stripVTControlCharacters(messageOf(error));
  if (!matcherResult && !/^expect\(.*Matcher error: received/s.test(message)) {
    throw error instanceof GraderFault ? error : new GraderFault(`The check ${checkId} broke: ${message}`);
  }
  const evidence =
    matcherResult && "expected" in matcherResult
      ? { expected: inspect(matcherResult.expected), found: inspect(matcherResult.actual) }
      : { found: message };
  return { status: "failed", summary: "The answer was not the expected one.", evidence };
}

/** The outcome of a check that is not worth running, given those of its prerequisites. */
export function outcomeIfBlocked(
  { id, needs, needsOneOf }: CheckRule,
  outcomes: Map<string, Outcome>,
): Outcome | undefined {
  const statusOf = (needed: string): Outcome["status"] => {
    const status = outcomes.get(needed)?.status;
    if (status) return status;
    throw new GraderFault(`The rubric and the suites disagree: ${id} needs ${needed}, which the suites run later.`);
  };
  const hasNone = needsOneOf.every((needed) => statusOf(needed) !== "passed");
  const unmet = [...needs.filter((needed) => statusOf(needed) !== "passed"), ...(hasNone ? needsOneOf : [])];
  if (unmet.length === 0) return undefined;
  const started = unmet.find((needed) => statusOf(needed) !== "not-started");
  return { status: started ? "blocked" : "not-started", blockedBy: started ?? unmet[0] };
}
