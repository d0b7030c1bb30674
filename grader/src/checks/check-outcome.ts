import { inspect, stripVTControlCharacters } from "node:util";
import { compared, Mistake, type Outcome } from "#core";
import { messageOf } from "../model/errors.ts";
import type { CheckRule } from "../model/rubric.ts";

/** Only a `Mistake` or a failed `expect` is the student's doing. Any other error gives nothing. */
export function outcomeOfError(error: unknown, output: string | undefined): Outcome | undefined {
  if (error instanceof Mistake) return error.outcome;
  const { matcherResult } = Object(error) as { matcherResult?: { expected?: unknown; actual?: unknown } };
  const message = stripVTControlCharacters(messageOf(error));
  if (!matcherResult && !/^expect\(.*Matcher error: received/s.test(message)) return undefined;
  const evidence =
    matcherResult && "expected" in matcherResult
      ? compared(inspect(matcherResult.expected), inspect(matcherResult.actual))
      : { found: message };
  return { status: "failed", summary: "The answer was not the expected one.", evidence, output };
}

/** The outcome of a check that is not worth running, given those of its prerequisites. */
export function outcomeIfBlocked(
  { needs, needsOneOf }: CheckRule,
  outcomes: Map<string, Outcome>,
): Outcome | undefined {
  const statusOf = (needed: string): Outcome["status"] | undefined => outcomes.get(needed)?.status;
  const hasNone = needsOneOf.every((needed) => statusOf(needed) !== "passed");
  const unmet = [...needs.filter((needed) => statusOf(needed) !== "passed"), ...(hasNone ? needsOneOf : [])];
  if (unmet.length === 0) return undefined;
  const started = unmet.find((needed) => statusOf(needed) !== "not-started");
  return { status: started ? "blocked" : "not-started", blockedBy: started ?? unmet[0] };
}
