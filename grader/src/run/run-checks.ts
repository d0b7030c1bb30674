import * as circus from "jest-circus";
import { GraderFault, messageOf } from "../model/errors.ts";
import type { Outcome } from "../model/result.ts";
import { type CheckRule, checksOf, type Rubric, sectionsWithSamples } from "../model/rubric.ts";
import { outcomeIfBlocked, outcomeOfError } from "./check-outcome.ts";
import type { Suites } from "./load-suites.ts";
import { Mishap } from "./mishap.ts";
import type { Submission } from "./submission.ts";
import { setSubmission } from "./suite-api.ts";

type Block = circus.State["rootDescribeBlock"];
type Test = Extract<Block["children"][number], { type: "test" }>;

export interface Plan {
  rubric: Rubric;
  suites: Suites;
  checks: CheckRule[];
  /** Keeps what was printed in checks that pass, too. */
  keepsAllOutput: boolean;
}

/** The sandbox keeps the time, so jest's own limit must never be the one that ends a test. */
const JEST_TIMEOUT_MILLISECONDS = 60 * 60_000;

/** Runs the planned checks in jest's runner. Its state is global, so a thread grades one submission at a time. */
export async function runChecks(submission: Submission, plan: Plan): Promise<Map<string, Outcome>> {
  declareTests(plan);
  const rules = new Map(plan.checks.map((check) => [check.id, check]));
  const outcomes = new Map<string, Outcome>();
  const firstWithCause = new Map<string, string>();
  let fault: unknown;

  const before = (test: Test): void => {
    const rule = rules.get(idOf(test));
    const blocked = rule && !fault ? outcomeIfBlocked(rule, outcomes) : undefined;
    if (rule && blocked) outcomes.set(rule.id, blocked);
    if (!rule || blocked || fault) test.mode = "skip";
    else submission.beginCheck(rule.seconds ?? plan.rubric.limits.seconds, outcomes);
  };

  const after = (test: Test): void => {
    const id = idOf(test);
    const errors = test.errors.splice(0).flat().filter(Boolean);
    const outcome: Outcome = errors.length > 0 ? outcomeOfError(id, errors[0]) : { status: "passed" };
    const cause = errors[0] instanceof Mishap && outcome.status !== "not-started" ? errors[0].sharedCause : undefined;
    const blockedBy = cause && firstWithCause.get(cause);
    if (cause && !blockedBy) firstWithCause.set(cause, id);
    const output = outcome.status !== "passed" || plan.keepsAllOutput ? submission.printed() : undefined;
    outcomes.set(id, blockedBy ? { status: "blocked", blockedBy } : { ...outcome, output });
  };

  const onEvent = (event: circus.Event): void => {
    try {
      if (event.name === "test_start") before(event.test);
      if (event.name === "test_done") after(event.test);
    } catch (error) {
      fault ??= error;
    }
  };

  circus.addEventHandler(onEvent);
  setSubmission(submission);
  const { unhandledErrors } = await circus.run().finally(() => {
    setSubmission(undefined);
    circus.removeEventHandler(onEvent);
  });
  if (fault) throw fault;
  if (unhandledErrors.length > 0) throw new GraderFault(`The suites broke: ${unhandledErrors[0]}`);
  const skipped = plan.checks.find(({ id }) => !outcomes.has(id));
  if (skipped) throw new GraderFault(`The suites skip ${skipped.id}. Look for a .only or a .skip.`);
  return outcomes;
}

/** Also makes sure that the rubric and the suites name the same checks. */
export function declareTests({ rubric, suites }: Pick<Plan, "rubric" | "suites">): void {
  circus.resetState();
  circus.getState().testTimeout = JEST_TIMEOUT_MILLISECONDS;
  try {
    suites();
  } catch (error) {
    throw new GraderFault(`The suites cannot be loaded: ${messageOf(error)}`);
  }
  const tested = testsIn(circus.getState().rootDescribeBlock).map(idOf);
  const listed = sectionsWithSamples(rubric)
    .flatMap(checksOf)
    .map(({ id }) => id);
  const disagreements = [
    ...listed.filter((id) => !tested.includes(id)).map((id) => `no suite has a test for ${id}`),
    ...tested
      .filter((id) => !listed.includes(id))
      .map((id) => `the rubric lacks ${id} (to drop a check, give it 0 points)`),
    ...tested.filter((id, index) => tested.indexOf(id) !== index).map((id) => `two tests are called ${id}`),
  ];
  if (disagreements.length > 0)
    throw new GraderFault(`The rubric and the suites disagree: ${disagreements.join("; ")}.`);
}

function testsIn(block: Block): Test[] {
  return block.children.flatMap((child) => (child.type === "test" ? [child] : testsIn(child)));
}

/** `describe("trie")` around `test("size")` is `trie.size`. */
function idOf({ name, parent }: Test | Block): string {
  return parent?.parent ? `${idOf(parent)}.${name}` : name;
}
