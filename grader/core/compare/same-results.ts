// Calls of a function that a course has added, compared with the right results.
import { counted } from "../in-words.ts";
import type { Analysis } from "../judge/analysis.ts";
import { shown } from "../judge/difference.ts";
import { smallest } from "../judge/shrink.ts";
import { type Bug, broken, bugFrom, kept, type Verdict } from "../judge/verdict.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Code } from "../run/student-code.ts";
import { SIZE } from "../search/squares.ts";
import { type FunctionCalls, type Reference, required } from "./reference.ts";
import { AN_ERROR, differenceInWords, isSameResult, resultEvidence } from "./results.ts";

/** Only the last call is judged. */
export interface FunctionExample extends FunctionCalls {
  kind: "function";
  expected: unknown;
  /** For each call. */
  steps: number;
}

/** `found` is a result, or the `Mistake` that says why there is none. */
type Difference = FunctionExample & { found: unknown };

async function callWith(
  exported: (...args: unknown[]) => unknown,
  args: unknown[],
  tools: ProbeTools,
): Promise<unknown> {
  const result = await tools.running("", () => exported(...args));
  return tools.running("", () => tools.asData(result));
}

/** What each case gives, or a `Mistake`. A limit leaves out the cases after it. */
export async function functionResultsOf(code: Code, calls: FunctionCalls, steps: number): Promise<unknown[]> {
  const { file, exportName, cases } = calls;
  const series = { inputs: cases, stepsEach: steps, isEachFresh: false, endsAtLimit: true };
  const answer = await code.callEach({ file, exportName, probe: callWith, ...series }).catch(asMistake);
  if (answer instanceof Mistake) return cases.map(() => answer);
  return answer.items.map((item) => (item instanceof Mistake ? item : item.value));
}

/** An error of the code's own making, as against a crash or a stub. */
export const isThrownOnPurpose = (result: unknown): boolean =>
  result instanceof Mistake && result.outcome.causeId === "crash.other";

function isRight(expected: unknown, found: unknown): boolean {
  return expected === AN_ERROR
    ? isThrownOnPurpose(found)
    : !(found instanceof Mistake) && isSameResult(expected, found);
}

export async function isFunctionRight(code: Code, example: FunctionExample): Promise<boolean> {
  return isRight(example.expected, (await functionResultsOf(code, example, example.steps))[example.cases.length - 1]);
}

/** Stops at the first difference, and makes its input as small as the reference has answers for. */
export async function verdictOnResults(
  code: Code,
  analysis: Analysis,
  reference: Reference,
  { file, exportName, cases }: FunctionCalls,
  steps: number,
): Promise<Verdict> {
  const calls = { file, exportName, cases };
  const expected = required(await reference(calls));
  const found = await functionResultsOf(code, calls, steps);
  const at = expected.findIndex((right, index) => !isRight(right, found[index]));
  if (at === -1) return kept(`${exportName} gives the right result in ${counted(cases.length, "case")}.`);
  const upToIt = { ...calls, cases: cases.slice(0, at + 1), expected: expected[at], found: found[at] };
  return broken(bugFor(await shrunk(code, analysis, reference, { kind: "function", ...upToIt, steps })));
}

const kindOf = ({ expected, found }: Difference): string =>
  found instanceof Mistake ? found.message : differenceInWords(expected, found);

async function shrunk(code: Code, analysis: Analysis, reference: Reference, original: Difference): Promise<Difference> {
  const { file, exportName, steps, found } = original;
  if (found instanceof Mistake && (found.isCostly || !found.isAboutInput)) return original;
  let best = original;
  const stillFails = async (cases: unknown[][], expected: unknown): Promise<boolean> => {
    const results = await functionResultsOf(code, { file, exportName, cases }, steps);
    const it = { ...original, cases, expected, found: results[cases.length - 1] };
    if (results.length === cases.length && !isRight(expected, it.found) && kindOf(it) === kindOf(original)) best = it;
    return best === it;
  };
  const [earlier, last] = [original.cases.slice(0, -1), original.cases[original.cases.length - 1]];
  if (earlier.length > 0 && !(await stillFails([last], original.expected))) {
    await smallest(analysis, earlier, (fewer) => stillFails([...fewer, last], original.expected));
    return best;
  }
  // Running out of steps again and again would take too long.
  if (found instanceof Mistake && found.kind !== "threw") return best;
  for (const [index, argument] of last.entries()) {
    await smallest(analysis, partsOf(argument), async (parts) => {
      const cases = [best.cases[0].with(index, typeof argument === "string" ? parts.join("") : parts)];
      // The handout may say nothing about an empty argument.
      const right = parts.length > 0 && (await reference({ file, exportName, cases }));
      return Array.isArray(right) && stillFails(cases, right[0]);
    });
  }
  return best;
}

/** What can be left out of an argument. A board stays whole, since students are promised 4×4. */
function partsOf(argument: unknown): unknown[] {
  if (typeof argument === "string") return [...argument];
  if (!Array.isArray(argument)) return [];
  const isBoard = argument.length === SIZE && argument.every((row) => typeof row === "string" && row.length === SIZE);
  return isBoard ? [] : argument;
}

export const casesAsCode = ({ exportName, cases }: FunctionCalls): string[] =>
  cases.map((args) => `${exportName}(${args.map(shown).join(", ")});`);

const MAX_CALLS_SHOWN = 12;

function bugFor({ found, ...example }: Difference): Bug {
  const { file, exportName, cases, expected } = example;
  const evidence = { tried: casesAsCode(example).slice(-MAX_CALLS_SHOWN), ...resultEvidence(expected, found) };
  if (found instanceof Mistake) {
    const { tried } = evidence;
    const shownInput = { tried, expected: resultEvidence(expected, "").expected };
    return { ...bugFrom(found), example, evidence: found.isAboutInput ? shownInput : undefined };
  }
  const difference = differenceInWords(expected, found);
  return {
    id: `${exportName}.wrong-result`,
    text: `${exportName} ${difference}${cases.length > 1 ? ", after other calls" : ""}.`,
    location: { file, method: exportName },
    example,
    evidence,
  };
}
