// Long runs of calls, made on a Trie and on a set.
import { counted } from "../in-words.ts";
import type { Analysis, TrieAnalysis } from "../judge/analysis.ts";
import { smallest } from "../judge/shrink.ts";
import { type Bug, broken, bugFrom, kept, type Verdict } from "../judge/verdict.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { Code } from "../run/student-code.ts";
import { stopAtScale } from "./at-scale.ts";
import { callsAsCode, isLegal, type Method, methodOf, type TrieCall } from "./calls.ts";
import { describeResult, trieEvidence } from "./describe.ts";
import { type Replaceable, resultsOf, TRIE } from "./probe.ts";
import { agrees, expectedOf } from "./set-model.ts";

const MANY_CALLS = 500;

/** The calls up to the first that goes wrong, and what it gave. */
export interface Difference {
  calls: TrieCall[];
  expected: unknown;
  found: unknown;
}

/** A whole class is given the same calls, so their answers are worked out once. */
const answers = new WeakMap<TrieCall[], unknown[]>();

/** What a Trie is compared with. */
export interface Model {
  /** Nothing if they are not known. */
  resultsOf(calls: TrieCall[]): Promise<unknown[] | undefined>;
  isRight(call: TrieCall, expected: unknown, found: unknown): boolean;
}

const setModel = (isExact: boolean): Model => ({
  resultsOf: async (calls) => answers.get(calls) ?? answers.set(calls, expectedOf(calls)).get(calls),
  isRight: (_, expected, found) => agrees(expected, found, isExact),
});

export async function firstDifference(
  code: Code,
  calls: TrieCall[],
  model: Model,
  replaced?: Replaceable[],
): Promise<Difference | undefined> {
  const expected = await model.resultsOf(calls);
  if (!expected) return undefined;
  const answer = await resultsOf(code, calls, { replaced }).catch(asMistake);
  if (answer instanceof Mistake) return { calls, expected: expected.at(-1), found: answer };
  const at = expected.findIndex((right, index) => !model.isRight(calls[index], right, answer.results[index]));
  return at === -1 ? undefined : { calls: calls.slice(0, at + 1), expected: expected[at], found: answer.results[at] };
}

/**
 * Makes the calls on the student's Trie and on a set, and stops at the first difference. It names the known bugs that
 * cause it, or else as few calls as show it. With `isExact`, `undefined` will not do for false or null.
 */
export async function verdictLikeASet(
  code: Code,
  analysis: Analysis,
  calls: TrieCall[],
  isExact: boolean,
): Promise<Verdict> {
  const model = setModel(isExact);
  const difference = await firstDifference(code, calls, model);
  if (!difference) return kept(`It agrees with a set over ${counted(calls.length, "call")}.`);
  const { bugs: known } = await bugsBehind(code, await analysis.trie(), calls, model, difference);
  return known.length > 0
    ? broken(...known)
    : broken(bugFor(code, await shrunk(code, analysis, difference, model), isExact));
}

/** The bugs of the fewest methods that have to be replaced for these calls to come out right, or else the likely ones. */
export async function bugsBehind(
  code: Code,
  { bugs, seen }: TrieAnalysis,
  calls: TrieCall[],
  model: Model,
  { found }: Difference,
): Promise<{ bugs: Bug[]; isProved?: boolean }> {
  const hasIllegal = calls.some(({ argument }) => typeof argument === "string" && !isLegal(argument));
  const hasEmpty = calls.some(({ argument, below }) => argument === "" || below);
  const possible = bugs.filter(
    ({ rule }) => (hasIllegal || !/illegal|no-nodes-left/.test(rule)) && (hasEmpty || !/empty-string/.test(rule)),
  );
  if (possible.length === 0 || (found instanceof Mistake && found.isCostly)) return { bugs: [] };
  let methods: Method[] = [...new Set(possible.map(({ method }) => method))];
  if (!seen.isVisible)
    return { bugs: possible.filter(({ method }) => calls.some(({ action }) => methodOf(action) === method)) };
  const isRightWithout = async (replaced: Method[]): Promise<boolean> =>
    !(await firstDifference(code, calls, model, replaced.includes("iterator") ? [...replaced, "toList"] : replaced));
  // Nodes that the grader links lack any count that add keeps, so add may be both to blame and no use to replace.
  if (!(await isRightWithout(methods)))
    return {
      bugs: possible.filter(({ method }) => method === "add" || method === methodOf(calls[calls.length - 1].action)),
    };
  for (const method of methods) {
    const fewer = methods.filter((it) => it !== method);
    if (fewer.length > 0 && (await isRightWithout(fewer))) methods = fewer;
  }
  return { bugs: possible.filter(({ method }) => methods.includes(method)), isProved: true };
}

export async function shrunk(code: Code, analysis: Analysis, original: Difference, model: Model): Promise<Difference> {
  const kindOf = ({ calls, expected, found }: Difference): string =>
    found instanceof Mistake ? found.message : `${calls.at(-1)?.action} ${expected === true}`;
  // Running out of steps or time again and again would take too long.
  if (original.found instanceof Mistake && !["threw", "endless-loop"].includes(original.found.kind)) return original;
  let best = original;
  const stillFails = async (calls: TrieCall[] | undefined): Promise<boolean> => {
    const difference = calls && (await firstDifference(code, calls, model));
    if (difference && kindOf(difference) === kindOf(original)) best = difference;
    return best === difference;
  };
  await smallest(analysis, best.calls, stillFails);
  const { calls } = best;
  const longest = Math.max(0, ...calls.map(({ argument }) => (typeof argument === "string" ? argument.length : 0)));
  await smallest(analysis, [...Array(longest).keys()], (positions) => stillFails(withLettersAt(positions, calls)));
  return best;
}

/** Cuts the same positions out of every word, unless that would make one empty or legal, which is another matter. */
function withLettersAt(positions: number[], calls: TrieCall[]): TrieCall[] | undefined {
  const cut = (word: string): string => positions.map((position) => word.charAt(position)).join("");
  const keepsKind = ({ argument: word }: TrieCall): boolean =>
    typeof word !== "string" || ((cut(word) === "") === (word === "") && isLegal(cut(word)) === isLegal(word));
  const shorten = (call: TrieCall): TrieCall =>
    typeof call.argument === "string" ? { ...call, argument: cut(call.argument) } : call;
  return calls.every(keepsKind) ? calls.map(shorten) : undefined;
}

export function bugFor(code: Code, difference: Difference, isExact: boolean): Bug {
  const { calls, found } = difference;
  const method = methodOf(calls[calls.length - 1].action);
  const example = { kind: "trie" as const, calls, isExact };
  if (found instanceof Mistake) {
    const bug =
      found.kind === "out-of-steps" && calls.length > MANY_CALLS ? stopAtScale(found, code.work) : bugFrom(found);
    const evidence = { tried: callsAsCode(calls), expected: "the same answers as a set" };
    return { ...bug, example, evidence: found.isAboutInput ? evidence : undefined };
  }
  const location = { file: TRIE.file, method: `Trie.${method}` };
  return {
    id: `trie.${method}.other`,
    text: describeResult(difference, "in some cases"),
    location,
    example,
    evidence: trieEvidence(difference),
  };
}
