import { isDeepStrictEqual } from "node:util";
import { expect } from "@jest/globals";
import { Mishap, type Mistake } from "#grader";
import "../matcher.ts";
import { FOR_FEEDBACK, isThrow, orNothing, QUICK_SECONDS, shrink } from "../shrink.ts";
import { asCode, type Call, isLegal, methodOf } from "./calls.ts";
import { diagnose, type Mismatch } from "./diagnose.ts";
import { model } from "./model.ts";
import { resultsOf } from "./probe.ts";

/** `loosely` takes `undefined` for false or null, so that this one slip does not fail every check. */
type Strictness = "loosely" | "exactly";

type Failure = { calls: Call[]; seconds: number } & (Mismatch | { crash: Mishap });

/** Makes the calls on the student's Trie and on a set. Fails at the first difference, with as few calls as show it. */
export async function expectLikeASet(calls: Call[], strictness: Strictness = "loosely"): Promise<void> {
  const original = await firstFailure(calls, strictness).catch((error) => {
    throw error instanceof Mishap ? error.withEvidence({ tried: asCode(calls) }) : error;
  });
  expect(original && (await mistakeFrom(original, strictness))).toShowNoMistake();
}

async function mistakeFrom(original: Failure, strictness: Strictness): Promise<Mistake> {
  const isQuick = original.seconds < QUICK_SECONDS;
  const failure = isQuick ? await smallestFailure(original, strictness) : original;
  const tried = asCode(failure.calls);
  if ("crash" in failure) throw failure.crash.withEvidence({ tried });
  const { action, isOnOther } = failure.call;
  const earlier = failure.calls.slice(0, -1);
  const stored = isQuick
    ? await resultsOf([...earlier, { action: "storedWords", isOnOther }], FOR_FEEDBACK).catch(orNothing)
    : undefined;
  const isAboutNodes = /storedWords|nodeShape|LeavesAlone/.test(action);
  return {
    summary: isAboutNodes ? "The nodes are not as they should be." : `Trie.${methodOf(action)} gives a wrong answer.`,
    diagnosis: isQuick ? diagnose(failure, earlier, stored?.results.at(-1)) : undefined,
    evidence: { tried, expected: show(failure.expected), found: show(failure.found) },
  };
}

const expectations = new WeakMap<Call[], unknown[]>();

async function firstFailure(
  calls: Call[],
  strictness: Strictness,
  isForFeedback?: boolean,
): Promise<Failure | undefined> {
  try {
    const { results, seconds } = await resultsOf(calls, isForFeedback);
    const expected = expectations.get(calls) ?? model(calls).expected;
    expectations.set(calls, expected);
    const agrees = (right: unknown, found: unknown): boolean =>
      right === undefined ||
      isDeepStrictEqual(right, found) ||
      (strictness === "loosely" && (right === false || right === null) && (found === "(undefined)" || found === null));
    const at = expected.findIndex((right, index) => !agrees(right, results[index]));
    return at === -1
      ? undefined
      : { calls: calls.slice(0, at + 1), seconds, call: calls[at], expected: expected[at], found: results[at] };
  } catch (error) {
    if (isThrow(error)) return { calls, seconds: 0, crash: error };
    throw error;
  }
}

/** Fewer calls, then shorter words, for as long as the same kind of thing goes wrong. */
async function smallestFailure(original: Failure, strictness: Strictness): Promise<Failure> {
  const signature = (failure: Failure): string =>
    JSON.stringify(
      "crash" in failure
        ? failure.crash.outcome.location
        : [failure.call.action, typeof failure.expected === "boolean" && failure.expected],
    );
  let smallest = original;
  const stillFails = async (calls: Call[] | undefined): Promise<boolean> => {
    const failure = calls && (await firstFailure(calls, strictness, FOR_FEEDBACK));
    if (!failure || signature(failure) !== signature(original)) return false;
    smallest = failure;
    return true;
  };
  const isChange = ({ action }: Call, index: number): boolean =>
    methodOf(action) === "add" || index === original.calls.length - 1;
  await shrink(original.calls, stillFails, original.calls.filter(isChange));
  const { calls } = smallest;
  const longest = Math.max(0, ...calls.map(({ argument }) => (typeof argument === "string" ? argument.length : 0)));
  await shrink([...Array(longest).keys()], (positions) => stillFails(withLettersAt(positions, calls)));
  return smallest;
}

/** Cuts the same positions out of every word, unless that would make one empty or legal, which is another matter. */
function withLettersAt(positions: number[], calls: Call[]): Call[] | undefined {
  const cut: Call[] = [];
  for (const call of calls) {
    const word = call.argument;
    const argument = typeof word === "string" ? positions.map((position) => word.charAt(position)).join("") : word;
    if (
      typeof word === "string" &&
      ((argument === "") !== (word === "") || isLegal(String(argument)) !== isLegal(word))
    )
      return undefined;
    cut.push({ ...call, argument });
  }
  return cut;
}

function show(value: unknown): string {
  const text =
    typeof value === "string" && /^\(.*\)$|nodes$/.test(value)
      ? value.replace(/^\((.*)\)$/, "$1")
      : String(JSON.stringify(value));
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}
