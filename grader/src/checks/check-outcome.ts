import { inspect, stripVTControlCharacters } from "node:util";
import { type Bug, causeKey, compared, distinctCauses, Mistake, type Outcome } from "#core";
import { messageOf } from "../model/errors.ts";
import type { CheckRule } from "../model/rubric.ts";

/** Only a `Mistake` or a failed `expect` is the student's doing. Any other error gives nothing. */
export function outcomeOfError(error: unknown, check: CheckRule, output: string | undefined): Outcome | undefined {
  const mistake = error instanceof Mistake ? error : failedExpectation(error, output);
  if (!mistake) return undefined;
  const {
    status,
    summary,
    diagnosis,
    location,
    evidence,
    thrown,
    seen,
    isCutShort,
    earns = 0,
    losses,
  } = mistake.outcome;
  if (!(earns >= 0 && earns < 1)) return undefined;
  const isVague = mistake.kind === "wrong-answer" && !diagnosis && !mistake.outcome.causeId && status === "failed";
  const cause = mistake.asCause(mistake.kind === "wrong-answer" ? check.id : undefined);
  const bug: Bug = {
    ...cause,
    text: isVague ? `${check.title}: ${summary}` : cause.text,
    failure: mistake.kind === "wrong-answer" ? undefined : mistake,
  };
  const details = { evidence, thrown, output: mistake.outcome.output };
  return {
    status,
    summary,
    diagnosis,
    location,
    ...details,
    seen,
    isCutShort,
    losses: losses ?? [{ share: 1 - earns, causes: [bug] }],
  };
}

function failedExpectation(error: unknown, output: string | undefined): Mistake | undefined {
  const { matcherResult } = Object(error) as { matcherResult?: { expected?: unknown; actual?: unknown } };
  const message = stripVTControlCharacters(messageOf(error));
  if (!matcherResult && !/^expect\(.*Matcher error: received/s.test(message)) return undefined;
  const evidence =
    matcherResult && "expected" in matcherResult
      ? compared(inspect(matcherResult.expected), inspect(matcherResult.actual))
      : { found: message };
  return new Mistake({ summary: "The answer was not the expected one.", evidence, output });
}

export const bugsOf = (outcome: Outcome | undefined): Bug[] =>
  distinctCauses(outcome?.losses?.flatMap(({ causes }) => causes) ?? []);

/** The part of a check's points that it earns. */
export const earnedShare = ({ losses = [] }: Outcome): number =>
  1 - losses.reduce((total, { share }) => total + share, 0);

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
  const blockedBy = started ?? unmet[0];
  return {
    status: started ? "blocked" : "not-started",
    blockedBy,
    losses: [{ share: 1, causes: bugsOf(outcomes.get(blockedBy)) }],
  };
}

/**
 * Names the earlier check that shows what blocks this one. A file that does not load fails many checks in the same way,
 * so only the first is shown as failed.
 */
export function withBlocker(outcome: Outcome, earlier: Map<string, Outcome>): Outcome {
  const [bug] = bugsOf(outcome);
  const isRepeat =
    bug?.failure?.isAboutInput === false && outcome.status !== "not-started" && earnedShare(outcome) < 1e-9;
  if (outcome.blockedBy || !(isRepeat || outcome.status === "blocked")) return outcome;
  const shows = ([, other]: [string, Outcome]): boolean =>
    other.status !== "blocked" && bugsOf(other).some((it) => causeKey(it) === causeKey(bug));
  const blockedBy = [...earlier].find(shows)?.[0];
  if (!blockedBy) return outcome;
  return isRepeat ? { status: "blocked", blockedBy, losses: outcome.losses } : { ...outcome, blockedBy };
}
