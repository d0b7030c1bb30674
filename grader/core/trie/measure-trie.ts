import { crashIn, type Finding } from "../measure/finding.ts";
import { generatorTrap, soleTrap } from "../measure/traps.ts";
import { asMistake, Mistake, orNothing } from "../run/mistake.ts";
import type { Code } from "../run/student-code.ts";
import { ask, looksAtNodes, type Method, put, type TrieCall } from "./calls.ts";
import { TRIE_CASES, type TrieCase, type TrieRule } from "./cases.ts";
import { describeLostWord, describeResult, type WrongResult } from "./describe.ts";
import { type Conditions, resultsOf, TRIE } from "./probe.ts";
import { agrees, expectedOf } from "./set-model.ts";

export interface TrieFinding extends Finding<TrieRule, TrieCall[]> {
  method: Method;
}

export interface TrieMeasurement {
  findings: TrieFinding[];
  /** The rules that the Trie was seen to keep in at least one case. */
  shown: Set<TrieRule>;
  /** The methods that are wrong, or only pass on what a wrong one gives. Empty if the nodes cannot be seen. */
  unsound: Method[];
  /** Whether a call only builds a trie, and does so wrongly, so that it says nothing of the other methods. */
  spoils(call: TrieCall): boolean;
}

interface Nodes {
  fields: string[];
  paths: string[];
  hasArray: boolean;
  hasHoles: boolean;
}

type Trouble = WrongResult | Mistake;

export const isExactRule = (rule: TrieRule | undefined): boolean => rule === "get-child-null" || rule === "add-result";

/** Everything that is wrong with a Trie, each thing once. Throws a `Mistake` if there is no making a new one. */
export async function measureTrie(code: Code): Promise<TrieMeasurement> {
  const fresh = await nodesAfter(code, []);
  const grown = (await nodesAfter(code, ["bcd"]).catch(orNothing)) ?? fresh;
  const isVisible = fresh.hasArray && grown.fields.includes("isWord");
  // A count or a list that `add` keeps up would be missing from nodes that we make ourselves.
  const isPlain = isVisible && grown.fields.length === 2;
  const measurement: TrieMeasurement = { findings: [], shown: new Set(), unsound: [], spoils: await spoilersOf(code) };
  const { findings, unsound } = measurement;
  /** Each wrong result so far, by its rule and in words that leave out the situation. */
  const gists = new Set<string>();
  const broken = new Set<Method>();
  const distrust = (method: Method): unknown => isVisible && !unsound.includes(method) && unsound.push(method);

  /** Nothing if the method is right, and `unsure` if another's fault may be to blame. */
  const judge = async (it: TrieCase): Promise<Trouble | "unsure" | undefined> => {
    const trouble = await troubleIn(code, it, {});
    if (!trouble || !isVisible) return trouble;
    const mended = unsound.filter((method) => method !== it.method);
    if (it.method !== "getChild" && it.calls.some(({ below }) => below) && !mended.includes("getChild"))
      mended.push("getChild");
    const alone = mended.length > 0 ? await troubleIn(code, it, { mended }) : trouble;
    if (!alone || it.method === "add") return alone;
    const building = [
      ...it.calls.filter(({ action }) => action === "put" || action === "refuse"),
      ...ask("storedWords"),
    ];
    if (!(await troubleIn(code, { ...it, calls: building }, { mended }))) return alone;
    const onOurNodes = { mended: [...mended, "add" as const] };
    const still = await troubleIn(code, it, onOurNodes);
    const basic = TRIE_CASES.find(({ method, isBasic }) => method === it.method && isBasic);
    const isTelling = isPlain && (it.isBasic || !basic || !(await troubleIn(code, basic, onOurNodes)));
    return still && (isTelling ? still : "unsure");
  };

  for (const it of TRIE_CASES) {
    const { rule, method, calls } = it;
    const { action } = calls[calls.length - 1];
    const isNamed = findings.some((other) => other.method === method && other.rules.includes(rule));
    if (broken.has(method) || (isNamed && rule !== "add-result")) continue;
    if (!isVisible && broken.has("getChild") && calls.some(({ below }) => below)) continue;
    if (method !== "add" && !isPlain && calls.some(measurement.spoils)) continue;
    if (looksAtNodes(action) && action !== "nodeShape" && !isVisible) continue;
    // A word that is taken leaves nodes too, which is the other rule's fault.
    if (action === "refuseLeavesAlone" && (await troubleIn(code, asRefusal(it), {}))) continue;
    const trouble = await judge(it);
    if (!trouble) measurement.shown.add(rule);
    else if (trouble === "unsure") distrust(method);
    else if (isEcho(it, trouble, gists) || (await followsListing(code, trouble, findings))) {
      distrust(method);
      measurement.shown.add(rule);
    } else {
      if (!(trouble instanceof Mistake)) gists.add(`${rule} ${describeResult(trouble, "")}`);
      if (isNamed) continue;
      if (it.isBasic) broken.add(method);
      if (trouble instanceof Mistake && !trouble.isAboutInput) continue;
      if (action !== "nodeShape") distrust(method);
      const finding = { rules: [rule], method, example: calls, ...(await wordsFor(code, it, trouble, fresh)) };
      if (action === "stores" && it.isBasic) finding.rules.push("nodes");
      if (action === "storedWords" && calls.length === 1) finding.rules.push("empty-string");
      const isSame = ({ says, location }: TrieFinding): boolean =>
        says === finding.says ||
        (location !== undefined && String(Object.values(location)) === String(Object.values(finding.location ?? {})));
      // Once add loses a word that is not the first, whatever it does with two words follows from that.
      const isLossy = (other: TrieFinding): boolean =>
        method === "add" &&
        other.method === "add" &&
        other.rules.includes("add-contains") &&
        other.example.length > 2 &&
        calls.length > 1;
      const same = findings.find((other) => isSame(other) || (isLossy(other) && /whole-words|add-result/.test(rule)));
      findings.push({ ...finding, ...(same && { says: same.says, location: same.location }) });
    }
  }
  return measurement;
}

function asRefusal(it: TrieCase): TrieCase {
  return {
    ...it,
    calls: it.calls.map((call) => (call.action === "refuseLeavesAlone" ? { ...call, action: "refuse" } : call)),
  };
}

/** A special case that goes wrong just as the plain one did is the same fault again. */
function isEcho({ rule, calls }: TrieCase, trouble: Trouble, gists: Set<string>): boolean {
  const isAfterWord = calls[calls.length - 1].argument === "bc!";
  const plainer: Partial<Record<TrieRule, TrieRule[]>> = {
    "empty-string": ["add-result", "whole-words"],
    nodes: ["add-contains"],
    "listing-empty-string": ["iterator", "to-string"],
    "contains-illegal": isAfterWord ? ["whole-words"] : [],
  };
  return (
    !(trouble instanceof Mistake) &&
    (plainer[rule] ?? []).some((other) => gists.has(`${other} ${describeResult(trouble, "")}`))
  );
}

async function spoilersOf(code: Code): Promise<TrieMeasurement["spoils"]> {
  const gives = async (calls: TrieCall[]): Promise<unknown> =>
    (await resultsOf(code, calls).catch(orNothing))?.results[0];
  const refusesEmpty = (await gives(ask("add", "b"))) === true && (await gives(ask("add", ""))) !== true;
  const takesIllegal = (await gives(ask("refuse", "b!"))) === true;
  return ({ action, argument }) =>
    (action === "put" && argument === "" && refusesEmpty) || (action === "refuse" && takesIllegal);
}

async function nodesAfter(code: Code, words: string[]): Promise<Nodes> {
  const { fields, paths, hasArray, hasHoles } = Object(
    (await resultsOf(code, [...put(...words), ...ask("nodes")])).results.at(-1),
  );
  const list = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
  return { fields: list(fields), paths: list(paths), hasArray: hasArray === true, hasHoles: hasHoles === true };
}

async function troubleIn(code: Code, { calls, rule }: TrieCase, conditions: Conditions): Promise<Trouble | undefined> {
  try {
    const [found, expected] = [(await resultsOf(code, calls, conditions)).results.at(-1), expectedOf(calls).at(-1)];
    return agrees(expected, found, isExactRule(rule)) ? undefined : { calls, expected, found };
  } catch (error) {
    return asMistake(error);
  }
}

/** `toString` and `size` are often built on the same list as `iterator`, whose fault is then named already. */
async function followsListing(code: Code, trouble: Trouble, findings: TrieFinding[]): Promise<boolean> {
  if (trouble instanceof Mistake || !findings.some(({ method }) => method === "iterator")) return false;
  const asIterator = (call: TrieCall): TrieCall =>
    /^(toString|size)$/.test(call.action) ? { ...call, action: "iterator" } : call;
  const { action } = trouble.calls[trouble.calls.length - 1];
  const listed = (await resultsOf(code, trouble.calls.map(asIterator)).catch(orNothing))?.results.at(-1);
  if (!Array.isArray(listed) || (listed.length === 0 && findings.some(({ says }) => says.includes("lists no words"))))
    return false;
  return (
    (action === "toString" && trouble.found === `[${listed.join(", ")}]`) ||
    (action === "size" && trouble.found === listed.length)
  );
}

async function wordsFor(
  code: Code,
  it: TrieCase,
  trouble: Trouble,
  fresh: Nodes,
): Promise<Pick<Finding, "says" | "location">> {
  const { method, calls, situation, isBasic } = it;
  const location = trouble instanceof Mistake ? trouble.outcome.location : undefined;
  if (fresh.hasArray && fresh.hasHoles && (await isCuredByNulls(code, it))) {
    return {
      says: "An unfilled slot of children is undefined, not null, so a comparison with null misses it. Fill the array with null.",
      location,
    };
  }
  if (trouble instanceof Mistake) {
    const isInSetUp = !trouble.message.includes(`Trie.${method}`);
    return isBasic || isInSetUp
      ? { says: trouble.message, location }
      : crashIn(
          situation.replace(/^./, (letter) => letter.toUpperCase()),
          trouble,
        );
  }
  const { action } = calls[calls.length - 1];
  if (action === "stores" && isBasic) return { says: describeLostWord("bcd", (await nodesAfter(code, ["bcd"])).paths) };
  const isNeverTrue =
    method === "contains" &&
    isBasic &&
    trouble.found === false &&
    (await troubleIn(code, { ...it, calls: [...put("b"), ...ask("contains", "b")] }, {}));
  const says = isNeverTrue
    ? "contains is never true for a word with letters, though the word is in the nodes."
    : describeResult(trouble, situation);
  if (!isBasic && action !== "refuse")
    return {
      says,
      location:
        trouble.found === "(one node in several slots)" ? soleTrap(code.work, TRIE.file, "shared-fill") : undefined,
    };
  const generator = says.includes("lists no words") ? generatorTrap(code.work, TRIE.file) : undefined;
  if (generator) return { says: `${says} ${generator.says}`, location: generator.location };
  const forEach = /^(contains|isEmpty|refuse)$/.test(action)
    ? soleTrap(code.work, TRIE.file, "return-in-for-each")
    : undefined;
  return forEach
    ? { says: `${says} A return inside forEach ends only that one callback.`, location: forEach }
    : { says };
}

/** Only the nodes that we make can be filled, so the student's `add` is tried on a word that needs no other. */
async function isCuredByNulls(code: Code, it: TrieCase): Promise<boolean> {
  const trial = it.method === "add" ? { ...it, calls: [...put("b"), ...ask("stores", "b")] } : it;
  const mended: Method[] = it.method === "add" ? [] : ["add"];
  if (!(await troubleIn(code, trial, { mended }))) return false;
  return !(await troubleIn(code, trial, { mended, fillsHoles: true })) && it.rule !== "get-child-null";
}
