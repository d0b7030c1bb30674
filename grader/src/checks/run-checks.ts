import * as circus from "jest-circus";
import type { Outcome } from "#core";
import { GraderError } from "../model/errors.ts";
import type { CheckRule } from "../model/rubric.ts";
import { outcomeIfBlocked, outcomeOfError, withBlocker } from "./check-outcome.ts";
import type { Group } from "./jest-globals.ts";
import type { LoadedTest, Suites } from "./load-suites.ts";
import type { GradingSession } from "./session.ts";
import { setSubmission } from "./submission.ts";

export interface Plan {
  suites: Suites;
  checks: CheckRule[];
  /** Keeps what was printed in checks that pass, too. */
  keepsAllOutput?: boolean;
}

interface Entry {
  check: CheckRule;
  test: LoadedTest;
}

const { beforeAll, beforeEach, afterEach, afterAll } = circus;
const HOOKS = { beforeAll, beforeEach, afterEach, afterAll };

/** Steps are what limit a check, so jest's own clock must never end one, even across a night's sleep. */
const NEVER_MILLISECONDS = 2 ** 31 - 1;

/** Runs one check's test by itself, with no hooks. An error that is not the student's doing is thrown. */
export async function runCheck(session: GradingSession, check: CheckRule, test: LoadedTest): Promise<Outcome> {
  const seen: string[] = [];
  setSubmission(session.submissionFor(check, seen));
  try {
    await test.body();
    return { status: "passed", seen: seen.join(" ") || "Its test ran to the end with no wrong answer." };
  } catch (error) {
    const outcome = outcomeOfError(error, check, session.code.output);
    if (!outcome) throw error;
    return outcome;
  }
}

/** Runs the checks in jest's runner. Its state is global, so a thread grades one submission at a time. */
export async function runChecks(session: GradingSession, { suites, checks, keepsAllOutput }: Plan): Promise<void> {
  const { outcomes, code } = session;
  /** What a hook threw counts for each test that it was to prepare. */
  const hookErrors = new Map<Group["hooks"][number], unknown>();
  let fault: unknown;

  const outcomeOf = async ({ check, test }: Entry): Promise<Outcome> => {
    const failedHook = test.groups.flatMap(({ hooks }) => hooks).find((hook) => hookErrors.has(hook));
    const body = failedHook ? (): Promise<never> => Promise.reject(hookErrors.get(failedHook)) : test.body;
    const outcome = await runCheck(session, check, { ...test, body }).catch((error) => {
      throw error instanceof GraderError ? error : test.blame(error);
    });
    return outcome.status === "passed" && keepsAllOutput
      ? { ...outcome, output: code.firstOutput }
      : withBlocker(outcome, outcomes);
  };

  const wrapped = (entry: Entry) => async (): Promise<void> => {
    try {
      if (!fault) outcomes.set(entry.check.id, outcomeIfBlocked(entry.check, outcomes) ?? (await outcomeOf(entry)));
    } catch (error) {
      fault = error;
    }
  };

  /** Neighbours in the rubric that share a `describe` share it here too, and with it their hooks. */
  const declare = (entries: Entry[], depth: number): void => {
    for (let start = 0, end = 1; start < entries.length; start = end++) {
      const group = entries[start].test.groups[depth];
      while (group && entries[end]?.test.groups[depth] === group) end++;
      const members = entries.slice(start, end);
      if (!group) circus.test(members[0].check.id, wrapped(members[0]), NEVER_MILLISECONDS);
      else {
        circus.describe(group.name, () => {
          for (const hook of group.hooks) {
            const body = async (): Promise<unknown> => {
              hookErrors.delete(hook);
              return (async () => hook.body())().catch((error) => hookErrors.set(hook, error));
            };
            HOOKS[hook.kind](body, NEVER_MILLISECONDS);
          }
          declare(members, depth + 1);
        });
      }
    }
  };

  circus.resetState();
  declare(
    checks.map((check) => ({ check, test: suites.testFor(check.id) })),
    0,
  );
  // For any hook that runs before the first test.
  setSubmission(session.submissionFor({}));
  const { unhandledErrors } = await circus.run().finally(() => setSubmission(undefined));
  if (fault) throw fault;
  if (unhandledErrors.length > 0) throw new GraderError(`The suites broke: ${unhandledErrors[0]}`);
}
