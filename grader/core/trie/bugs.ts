// Puts one wrong case of a Trie into words, with its line where that is known.
import { inWords } from "../in-words.ts";
import { GENERATOR_TRAPS, soleTrap, trapsIn } from "../judge/traps.ts";
import { type Bug, bugFrom } from "../judge/verdict.ts";
import { type Evidence, type Location, Mistake } from "../run/mistake.ts";
import type { Work } from "../source/work.ts";
import { callsAsCode, type Method, type TrieCall } from "./calls.ts";
import type { TrieRule } from "./cases.ts";
import { describeLostWord, describeResult, trieEvidence } from "./describe.ts";
import { type Attempt, type CaseObservation, isExactRule, type TrieObservations } from "./observe.ts";
import { TRIE } from "./probe.ts";
import { expectedOf } from "./set-model.ts";

export interface TrieBug extends Bug {
  method: Method;
  rule: TrieRule;
}

export function bugIn(it: CaseObservation, seen: TrieObservations, work: Work): TrieBug {
  const { rule, method, calls, situation = "", isBasic } = it.case;
  // The run with the fewest methods replaced that still goes wrong through this method's own bug.
  const attempt = it.building?.isRight === false ? (it.isolated.at(-1) ?? it.asItIs) : (it.isolated[0] ?? it.asItIs);
  const shown = isSameResult(attempt, it.asItIs) ? it.asItIs : attempt;
  const { result, replaced } = shown;
  const bug: TrieBug = {
    id: `trie.${method}.${rule}`,
    text: "",
    method,
    rule,
    location: { file: TRIE.file, method: `Trie.${method}` },
    example: {
      kind: "trie",
      calls,
      replaced: attempt.replaced,
      isExact: isExactRule(rule),
      controls: controlsFor(method, seen),
    },
    evidence: evidenceOf(shown),
  };
  const failure =
    result instanceof Mistake ? bugFrom(result, isBasic || replaced ? undefined : capitalised(situation)) : undefined;
  const location = failure?.location ?? bug.location;
  if (
    rule !== "get-child-null" &&
    failure?.failure?.kind !== "stub" &&
    isCuredByNulls(seen.cases.filter((other) => other.case.method === method && other.case.rule !== "get-child-null"))
  ) {
    const text = `In ${method}, an unfilled slot of children is undefined, not null, so a comparison with null misses it. Fill the array with null.`;
    return { ...bug, ...failure, id: "trie.unfilled-slots", text, location, evidence: bug.evidence };
  }
  if (failure)
    return { ...bug, ...failure, location, evidence: failure.failure?.isAboutInput ? bug.evidence : undefined };
  const wrong = { calls, expected: expectedOf(calls).at(-1), found: Object(result).value };
  const isLostWord = isBasic && calls.at(-1)?.action === "stores" && !(seen.grown instanceof Mistake);
  const text = isLostWord ? describeLostWord("bcd", Object(seen.grown).paths) : describeResult(wrong, situation);
  const trap = trapBehind(it, wrong.found, work);
  return trap ? { ...bug, text: `${text} ${trap.text}`, location: trap.location } : { ...bug, text };
}

const MOST_CONTROLS = 5;

/** The first case that the method gets right for each rule and answer. */
function controlsFor(method: Method, { cases }: TrieObservations): TrieCall[][] {
  const right = cases.filter((it) => it.case.method === method && it.asItIs.isRight).map((it) => it.case);
  const kinds = right.map(({ rule, calls }) => `${rule} ${expectedOf(calls).at(-1) === true}`);
  return right
    .filter((_, index) => kinds.indexOf(kinds[index]) === index)
    .slice(0, MOST_CONTROLS)
    .map(({ calls }) => calls);
}

const capitalised = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());

function isSameResult({ result: a }: Attempt, { result: b }: Attempt): boolean {
  const gist = (it: Attempt["result"]): string =>
    JSON.stringify(it instanceof Mistake ? [it.message, it.outcome.location] : it);
  return gist(a) === gist(b);
}

function isCuredByNulls(cases: CaseObservation[]): boolean {
  const [right, wrong] = [true, false].map((isSo) =>
    cases.filter(({ asItIs, isolated }) => [asItIs, ...isolated].some(({ isRight }) => isRight) === isSo),
  );
  return wrong.some(({ filled }) => filled?.isRight) && right.every(({ filled }) => filled?.isRight);
}

function evidenceOf({ calls, replaced = [], result }: Attempt): Evidence {
  const expected = expectedOf(calls).at(-1);
  const evidence = trieEvidence({ calls, expected, found: result instanceof Mistake ? "(no answer)" : result.value });
  const help = replaced.length > 0 ? [`// once ${inWords(replaced)} ${replaced.length > 1 ? "work" : "works"}`] : [];
  return {
    ...evidence,
    tried: [...help, ...callsAsCode(calls)],
    ...(result instanceof Mistake && { found: undefined, difference: undefined }),
  };
}

/** A line of the source that is known to give just this result. */
function trapBehind(
  { case: { calls, isBasic } }: CaseObservation,
  found: unknown,
  work: Work,
): { text: string; location: Location } | undefined {
  const { action } = calls[calls.length - 1];
  const named = (text: string, location: Location | undefined): ReturnType<typeof trapBehind> =>
    location && { text, location };
  if (found === "(one node in several slots)")
    return named("fill puts the very same node in every slot.", soleTrap(work, TRIE.file, "shared-fill"));
  if (action === "refuse" || (isBasic && (action === "contains" || action === "isEmpty")))
    return named(
      "A return inside forEach ends only that one callback.",
      soleTrap(work, TRIE.file, "return-in-for-each"),
    );
  if (action !== "iterator" || String(found) !== "") return undefined;
  return GENERATOR_TRAPS.flatMap(([trap, text]) => named(text, trapsIn(work, TRIE.file, trap)[0]) ?? [])[0];
}
