// Calls on a Trie that has methods of a course's own, compared with the right results.
import { type Reference, required } from "../compare/reference.ts";
import { differenceInWords, isSameResult, resultEvidence } from "../compare/results.ts";
import { counted, inWords } from "../in-words.ts";
import type { Analysis } from "../judge/analysis.ts";
import { type Bug, broken, kept, type Verdict } from "../judge/verdict.ts";
import { Mistake } from "../run/mistake.ts";
import { missingMethod } from "../run/probe-source.ts";
import type { Code } from "../run/student-code.ts";
import { callsAsCode, isBuiltIn, methodOf, type TrieCall } from "./calls.ts";
import { bugFor, bugsBehind, type Difference, firstDifference, type Model, shrunk } from "./like-a-set.ts";
import { lastResultsOf, NO_METHOD, TRIE } from "./probe.ts";
import { A_TRIE, agrees, NO_SUBTRIE } from "./set-model.ts";

/** Only the last call is judged. */
export interface MethodExample {
  kind: "method";
  calls: TrieCall[];
  expected: unknown;
}

/** `undefined` for false in one of the lab's own methods costs points in that method's check, and not again here. */
function isRight({ action }: TrieCall, expected: unknown, found: unknown): boolean {
  if (action === "put") return true;
  if (isBuiltIn(action)) return agrees(expected, found);
  // Where the solution returns nothing, no result is asked for.
  return expected === "(undefined)" ? found !== NO_METHOD : isSameResult(expected, found);
}

export async function isMethodRight(code: Code, { calls, expected }: MethodExample): Promise<boolean> {
  const [last] = await lastResultsOf(code, [{ calls }]);
  return !(last instanceof Mistake) && isRight(calls[calls.length - 1], expected, last.value);
}

const addedMethodsIn = (calls: TrieCall[]): string[] => [
  ...new Set(calls.map(({ action }) => action).filter((action) => !isBuiltIn(action))),
];

export async function verdictLikeSolution(
  code: Code,
  analysis: Analysis,
  reference: Reference,
  calls: TrieCall[],
): Promise<Verdict> {
  const right = required(await reference({ calls }));
  const model: Model = {
    isRight,
    async resultsOf(asked): Promise<unknown[] | undefined> {
      if (asked.every((call, index) => call === calls[index])) return right.slice(0, asked.length);
      const results = await reference({ calls: asked });
      return Array.isArray(results) ? results : undefined;
    },
  };
  const difference = await firstDifference(code, calls, model);
  if (!difference) return kept(`It gives the right results over ${counted(calls.length, "call")}.`);
  const { found } = difference;
  const method = methodOf(difference.calls[difference.calls.length - 1].action);
  if (found === NO_METHOD) return broken({ ...missingMethod(method).asCause(), location: { file: TRIE.file } });
  if (found instanceof Mistake && !found.isAboutInput) return broken(bugFor(code, difference, false));

  // A bug in add or contains is named as itself, but only if it explains the difference without the course's methods.
  const known = await bugsBehind(code, await analysis.trie(), calls, model, difference);
  if (known.isProved || (known.bugs.length > 0 && addedMethodsIn(difference.calls).length === 0))
    return broken(...known.bugs);
  return broken(methodBug(code, await shrunk(code, analysis, difference, model)));
}

function inPlainWords(method: string, expected: unknown, found: unknown): string {
  if (expected === NO_SUBTRIE || (expected === null && found === A_TRIE))
    return "getChild gives a subtrie for a letter that no word starts with";
  if (found === NO_SUBTRIE || expected === A_TRIE)
    return "getChild gives no subtrie for a letter that words start with";
  return `${method} ${differenceInWords(expected, found)}`;
}

function methodBug(code: Code, difference: Difference): Bug {
  const { calls, expected, found } = difference;
  const example: MethodExample = { kind: "method", calls, expected };
  const tried = callsAsCode(calls);
  if (found instanceof Mistake)
    return { ...bugFor(code, difference, false), example, evidence: { tried, expected: "a result from each call" } };
  const { action } = calls[calls.length - 1];
  const before = isBuiltIn(action) ? addedMethodsIn(calls) : [];
  const method = before.at(-1) ?? methodOf(action);
  const when = before.length > 0 ? `After ${inWords(before)}, ` : "";
  return {
    id: `trie.${method}.${before.length > 0 ? `then-${methodOf(action)}` : "wrong-result"}`,
    text: `${when}${inPlainWords(methodOf(action), expected, found)}.`,
    location: { file: TRIE.file, method: `Trie.${method}` },
    example,
    evidence: { tried, ...resultEvidence(expected, found) },
  };
}
