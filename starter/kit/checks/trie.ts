import {
  agrees,
  callsAsCode,
  describeResult,
  expectedOf,
  isExactRule,
  measureTrie,
  orNothing,
  put,
  resultsOf,
  TRIE,
  TRIE_CASES,
  type TrieCall,
  type TrieFinding,
  type TrieRule,
  trieEvidence,
} from "#core";
import { isAsked } from "../chosen-assignment.ts";
import { hasFailed, type Lab } from "../run/lab.ts";
import { type Failure, fail, type Row } from "./failure.ts";

/** Methods that a course may drop, with the check that each goes with. */
const OPTIONAL = new Map([
  ["size", "trie.size"],
  ["toString", "trie.to-string"],
]);

const areAsked = (calls: TrieCall[]): boolean =>
  calls.every(({ action }) => !OPTIONAL.has(action) || isAsked(OPTIONAL.get(action) ?? ""));

/** Fails if the Trie differs from a set of strings, in any of this rule's cases or in any of these calls. */
export async function expectTrie(lab: Lab, rule: TrieRule | undefined, ...more: TrieCall[][]): Promise<void> {
  const first = await lab.once("first add", () => failureOfFirstAdd(lab));
  if (first) await fail(lab, first);

  const findings = await findingsOn(lab);
  const own = findings.find(({ rules }) => rule && rules.includes(rule));
  if (own) await failWith(lab, own, false);
  const cases = TRIE_CASES.filter((it) => it.rule === rule && areAsked(it.calls));
  const scripts = [
    ...cases,
    ...more.map((calls) => ({ calls: calls.filter((call) => areAsked([call])), situation: "" })),
  ];
  for (const { calls, situation } of scripts) {
    const failure = await failureIn(lab, calls, situation, isExactRule(rule));
    if (!failure) continue;
    const { result } = failure.run;
    const isStub = hasFailed(result) && !result.isAboutInput;
    const isUsed = ({ method }: TrieFinding): boolean => calls.some(({ action }) => action === method);
    const cause = isStub ? undefined : (findings.find(isUsed) ?? findings.find(({ method }) => method !== "size"));
    await (cause ? failWith(lab, cause, true) : fail(lab, failure));
  }
}

/** A Trie that cannot even take one word has that to mend before anything else. */
async function failureOfFirstAdd(lab: Lab): Promise<Failure | undefined> {
  const failure = await failureIn(lab, put("bc"));
  const mistake = failure?.run.result;
  if (!failure || !hasFailed(mistake) || !mistake.isAboutInput || !mistake.outcome.thrown) return failure;
  const finding = (await findingsOn(lab)).find(({ method, location }) => method === "add" && location);
  return { ...failure, says: finding?.says, location: finding?.location };
}

function findingsOn(lab: Lab): Promise<TrieFinding[]> {
  return lab.once("trie findings", async () => {
    const measurement = await measureTrie(lab.code).catch(orNothing);
    return measurement?.findings.filter(({ example }) => areAsked(example)) ?? [];
  });
}

async function failWith(
  lab: Lab,
  { example, rules, says, location }: TrieFinding,
  isAnothers: boolean,
): Promise<never> {
  const evidence = await failureIn(lab, example, "the last call alone", isExactRule(rules[0]));
  const bare = { file: TRIE.file, rows: rowsFor(example), run: { result: undefined } };
  return fail(lab, { ...(evidence ?? bare), says, location, isAnothers });
}

const rowsFor = (calls: TrieCall[]): Row[] => [["Calls", callsAsCode(calls).join("\n")]];

/** Calls that come with a `situation` lead up to their last, and only that is judged. */
async function failureIn(lab: Lab, calls: TrieCall[], situation = "", isExact = false): Promise<Failure | undefined> {
  const expected = expectedOf(calls);
  const firstWrong = (results: unknown[]): number =>
    expected.findIndex(
      (right, index) => (!situation || index === calls.length - 1) && !agrees(right, results[index], isExact),
    );
  // Measuring has run most of these already.
  const known = await resultsOf(lab.code, calls).catch(orNothing);
  const at = known ? firstWrong(known.results) : calls.length - 1;
  if (at === -1) return undefined;

  const upTo = calls.slice(0, at + 1);
  const run = await lab.attempt((code) => resultsOf(code, upTo));
  // One by one, as a long list is shown with its middle left out.
  const lines = upTo.some(({ on }) => on)
    ? callsAsCode(upTo)
    : upTo.flatMap((call, index) => callsAsCode([call]).slice(index === 0 ? 0 : 1));
  const replay = [`import { Trie } from "../${TRIE.file}";`, ...lines];
  const failure = { file: TRIE.file, rows: rowsFor(upTo), run, replay };
  if (hasFailed(run.result)) return failure;
  const wrong = { calls: upTo, expected: expected[at], found: run.result.results[at] };
  const evidence = trieEvidence(wrong);
  failure.rows.push(["Expected", evidence.expected], ["Yours gave", evidence.found]);
  return { ...failure, says: describeResult(wrong, situation || "here") };
}
