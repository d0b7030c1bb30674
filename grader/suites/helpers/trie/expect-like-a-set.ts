import {
  A_TRIE,
  agrees,
  ask,
  asMistake,
  type Conditions,
  callsAsCode,
  describeResult,
  expectedOf,
  isExactRule,
  isLegal,
  looksAtNodes,
  Mistake,
  measureTrie,
  methodOf,
  orNothing,
  put,
  resultsOf,
  TRIE_CASES,
  type TrieCall,
  type TrieFinding,
  type TrieRule,
  trieEvidence,
} from "#core";
import { submission } from "#submission";
import { oncePerSubmission } from "../once.ts";
import { conclude, type Reduction, reduction, type Trial, type WrongRun, wrongRunOf } from "../trial.ts";

export const measuredTrie = oncePerSubmission((_: undefined) => measureTrie(submission()).catch(orNothing));

/**
 * Makes the calls on the student's Trie and on a set. Fails at the first difference, with its measured cause and as
 * few calls as show it. Given a `rule`, it fails for that alone: it passes if what went wrong comes from breaking another.
 */
export function expectLikeASet(calls: TrieCall[], rule?: TrieRule | "exactly"): Promise<void> {
  if (rule === undefined || rule === "exactly") return expectScript(calls, rule === "exactly");
  return expectScript([...calls, ...casesOf(rule)].filter(isAsked(rule)), isExactRule(rule), rule);
}

async function lacksGetChild(): Promise<boolean> {
  const answer = await resultsOf(submission(), [...put("bc"), ...ask("getChild", 1)]).catch(orNothing);
  return answer?.results[1] !== A_TRIE;
}

async function expectScript(script: TrieCall[], isExact: boolean, ownRule?: TrieRule): Promise<void> {
  const trial = trieTrial(isExact);
  const run = await wrongRunOf(trial, script).catch(asMistake);
  if (!run) return;
  // A subtrie is reached with getChild, which has checks of its own.
  const isSubtrieOutOfReach =
    !ownRule?.startsWith("get-child") && script.some(({ below }) => below) && (await lacksGetChild());
  if (ownRule && isSubtrieOutOfReach)
    return expectScript(
      script.filter(({ below }) => !below),
      isExact,
      ownRule,
    );
  if (run instanceof Mistake) throw run;
  // Measuring would meet the same backstop many times over.
  if (run.mistake.message.includes("ran out of time")) throw run.mistake;
  const { findings: measured = [], shown, unsound = [], spoils } = (await measuredTrie(undefined)) ?? {};
  const findings = measured.filter(({ example }) => example.every(isAsked(ownRule)));
  const own = findings.filter(({ rules }) => ownRule && rules.includes(ownRule));
  if (own.length > 0)
    return conclude(trial, run, {
      findings: own,
      example: await wrongRunOf(trieTrial(isExact, {}, true), own[0].example),
    });

  const unspoilt = script.filter((call) => !spoils?.(call));
  if (ownRule && unspoilt.length < script.length && !/^(add-illegal|no-nodes-left|empty-string)$/.test(ownRule)) {
    return expectScript(unspoilt, isExact, ownRule);
  }

  // The fewest of the wrong methods that have to be answered for the student, for these calls to come out right.
  const passesWith = async (mended: typeof unsound): Promise<boolean> =>
    mended.length > 0 && !(await wrongRunOf(trieTrial(isExact, { mended }), script).catch(() => true));
  const suspects = [...unsound.map((method) => [method]), unsound.filter((method) => method !== "add"), unsound];
  let culprits: typeof unsound | undefined;
  for (const mended of suspects) if (!culprits && (await passesWith(mended))) culprits = mended;
  if (culprits && ownRule && shown?.has(ownRule)) return conclude(trial, run, "another-check's");
  return conclude(trial, run, { findings: causesOf(run, findings, culprits) });
}

function causesOf(
  { input, mistake }: WrongRun<TrieCall[]>,
  findings: TrieFinding[],
  culprits?: string[],
): TrieFinding[] {
  const { location } = mistake.outcome;
  const atSameLine = findings.filter(
    (finding) => location && JSON.stringify(finding.location) === JSON.stringify(location),
  );
  if (location) return atSameLine.slice(0, 1);
  const method = methodOf(input[input.length - 1].action);
  const methods = culprits ?? [method];
  const family = methods.some((it) => it === "toString" || it === "size") ? [...methods, "iterator"] : methods;
  return findings.filter((finding) => family.includes(finding.method));
}

/** A course that has dropped `size` or the format of `toString` is not asked for it anywhere else. */
function isAsked(rule: TrieRule | undefined): (call: TrieCall) => boolean {
  const checks = new Map([
    ["size", "size"],
    ["toString", "to-string"],
  ]);
  return ({ action }) =>
    !checks.has(action) || !rule || checks.get(action) === rule || submission().isSet(`trie.${checks.get(action)}`);
}

/** The measured cases of a rule, each on tries of its own, so that no check passes with its own rule broken. */
function casesOf(rule: TrieRule): TrieCall[] {
  const cases = TRIE_CASES.filter(
    (it) => it.rule === rule && (rule === "nodes" || !it.calls.some(({ action }) => looksAtNodes(action))),
  );
  return cases.flatMap(({ calls }, index) => calls.map((call) => ({ ...call, on: 2 * index + 2 + (call.on ?? 0) })));
}

const expectations = new WeakMap<TrieCall[], unknown[]>();

function trieTrial(isExact: boolean, conditions: Conditions = {}, isLastOnly = false): Trial<TrieCall[]> {
  const attempt: Trial<TrieCall[]>["attempt"] = async (calls) => {
    const { results, steps, output } = await resultsOf(submission(), calls, conditions);
    const expected = expectations.get(calls) ?? expectedOf(calls);
    expectations.set(calls, expected);
    const at = expected.findIndex(
      (right, index) => (!isLastOnly || index === calls.length - 1) && !agrees(right, results[index], isExact),
    );
    if (at === -1) return undefined;
    const wrong = { calls: calls.slice(0, at + 1), expected: expected[at], found: results[at] };
    const { action } = calls[at];
    const summary =
      /LeavesAlone/.test(action) || looksAtNodes(action)
        ? "The nodes are not as they should be."
        : `Trie.${methodOf(action)} gives a wrong answer.`;
    const mistake = new Mistake({
      summary,
      diagnosis: describeResult(wrong, "in some cases"),
      evidence: trieEvidence(wrong),
      output,
    });
    return {
      input: wrong.calls,
      mistake,
      kind: JSON.stringify([action, typeof wrong.expected === "boolean" && wrong.expected]),
      steps,
    };
  };
  return { attempt, show: (calls) => ({ tried: callsAsCode(calls) }), reductions: [fewerCalls, shorterWords] };
}

const fewerCalls: Reduction<TrieCall[]> = ({ input }) => reduction(input, (kept) => kept);

/** Cuts the same positions out of every word, unless that would make one empty or legal, which is another matter. */
const shorterWords: Reduction<TrieCall[]> = ({ input }) => {
  const longest = Math.max(0, ...input.map(({ argument }) => (typeof argument === "string" ? argument.length : 0)));
  return reduction([...Array(longest).keys()], (positions) => {
    const cut = (word: string): string => positions.map((position) => word.charAt(position)).join("");
    const keepsKind = ({ argument: word }: TrieCall): boolean =>
      typeof word !== "string" || ((cut(word) === "") === (word === "") && isLegal(cut(word)) === isLegal(word));
    const shorten = (call: TrieCall): TrieCall =>
      typeof call.argument === "string" ? { ...call, argument: cut(call.argument) } : call;
    return input.every(keepsKind) ? input.map(shorten) : undefined;
  });
};
