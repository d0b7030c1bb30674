// From the observations of a Trie to a verdict on each rule, for each method that the rule is about. It runs no code.
import { counted, inWords } from "../in-words.ts";
import { type Bug, blocked, broken, bugFrom, everyRule, type Judgement, kept, type Verdict } from "../judge/verdict.ts";
import { distinctCauses, Mistake } from "../run/mistake.ts";
import { filesNeededBy, type Work } from "../source/work.ts";
import { bugIn, type TrieBug } from "./bugs.ts";
import { callsAsCode, looksAtNodes, type Method, put } from "./calls.ts";
import { TRIE_RULES, type TrieCase, type TrieRule } from "./cases.ts";
import type { Attempt, CaseObservation, TrieObservations } from "./observe.ts";
import { TRIE } from "./probe.ts";
import { expectedOf, NO_SUBTRIE } from "./set-model.ts";
import { LINKED_WORD } from "./structure.ts";

export type TrieJudgement = Judgement<TrieRule, TrieBug>;

/**
 * What one case shows. A `touched` case goes wrong through another bug, so it shows nothing either way. An `unclear` one
 * goes wrong in a method that fails its basic cases, so it may or may not have a bug of its own.
 */
type Reading = { case: TrieCase } & (
  | { state: "right"; attempt: Attempt }
  | { state: "wrong" | "unclear"; bug: TrieBug }
  | { state: "touched"; by: Method }
);

/** A class that keeps its words some other way is no trie, whatever it answers. */
const ABOUT_NODES: TrieRule[] = [
  "add-contains",
  "whole-words",
  "nodes",
  "separate",
  "empty-string",
  "is-empty",
  "get-child",
  "get-child-null",
  "contains-only-looks",
  "listing-empty-string",
  "no-nodes-left",
];

export function judgeTrie(seen: TrieObservations, work: Work): TrieJudgement {
  if (seen.fresh instanceof Mistake) return withoutConstructor(seen.fresh, seen.cases);
  const stub = untouchedStub(seen);
  if (stub) return { bugs: [stub], verdicts: everyRule(TRIE_RULES, () => [broken(stub)]) };
  const readings: Reading[] = [];
  for (const it of seen.cases) readings.push(read(it, readings, seen, work));
  const bugs = distinctCauses(readings.flatMap((it) => (it.state === "wrong" ? it.bug : [])));
  const elsewhere = keptElsewhere(seen);
  // What the supplied trie answers for the class is not the student's work.
  const isBlocked = (rule: TrieRule): boolean => ABOUT_NODES.includes(rule) || mentionsProvidedTrie(work);
  const verdictsOn = (rule: TrieRule): Verdict[] => {
    if (rule === "linked-nodes") return [elsewhere ? broken(elsewhere) : linkedNodes(seen, readings, bugs)];
    if (elsewhere && isBlocked(rule)) return [blocked(elsewhere)];
    return verdictsByPart(rule, readings, elsewhere ? [elsewhere] : bugs);
  };
  const shown = elsewhere ? [elsewhere, ...bugs.filter(({ rule }) => !isBlocked(rule))] : bugs;
  return { verdicts: everyRule(TRIE_RULES, verdictsOn), bugs: shown };
}

function mentionsProvidedTrie(work: Work): boolean {
  const needed = filesNeededBy(work, TRIE.file);
  return work.sources.some(({ path, text }) => needed.includes(path) && /\b(new|extends) ProvidedTrie\b/.test(text));
}

/** If no method is written, that is all there is to say. */
function untouchedStub({ cases }: TrieObservations): TrieBug | undefined {
  const results = cases.flatMap(({ case: it, asItIs }) => (looksAtNodes(it.calls[0].action) ? [] : asItIs.result));
  const [first] = results;
  if (!(first instanceof Mistake) || !results.every((it) => it instanceof Mistake && it.kind === "stub"))
    return undefined;
  const text = "The Trie's methods are still stubs.";
  return {
    id: "stub.Trie",
    text,
    location: first.outcome.location,
    failure: first,
    method: "add",
    rule: "linked-nodes",
  };
}

/** A method that is wrong on the grader's nodes may only lack a field of its own, so no other bug is named. */
function withoutConstructor(failure: Mistake, cases: CaseObservation[]): TrieJudgement {
  const example = { kind: "trie" as const, calls: [{ action: "nodes" as const }], isExact: false };
  const evidence = failure.isAboutInput ? { tried: ["new Trie();"], expected: "an empty trie" } : undefined;
  const bug: TrieBug = { ...bugFrom(failure), method: "add", rule: "nodes", example, evidence };
  if (bug.id === "crash.endless-recursion") {
    bug.id = "trie.endless-constructor";
    bug.text = "Making a Trie makes another Trie, and that one another, without end. A new trie's slots are all empty.";
  }
  const readings = cases.map(
    ({ case: it, isolated: [attempt] }): Reading =>
      attempt?.isRight ? { case: it, state: "right", attempt } : { case: it, state: "unclear", bug },
  );
  const verdictsOn = (rule: TrieRule): Verdict[] => {
    const verdicts = verdictsByPart(rule, readings, [bug]);
    return rule === "linked-nodes" ? [broken(bug)] : verdicts.length > 0 ? verdicts : [blocked(bug)];
  };
  return { bugs: [bug], verdicts: everyRule(TRIE_RULES, verdictsOn) };
}

function verdictsByPart(rule: TrieRule, readings: Reading[], bugs: TrieBug[]): Verdict[] {
  const own = readings.filter((it) => it.case.rule === rule);
  const readingsOf = (part: string): Reading[] => own.filter((it) => partOf(it.case) === part);
  return [...new Set(own.map((it) => partOf(it.case)))].map((part) => verdictOn(part, readingsOf(part), bugs));
}

/** Each method earns its own part of a rule's points, and so do the fields of a new trie. */
function partOf({ rule, method, calls }: TrieCase): string {
  if (rule === "separate") return "the Trie";
  return rule === "nodes" && calls.length === 1 ? "a new trie" : method;
}

function read(it: CaseObservation, earlier: Reading[], seen: TrieObservations, work: Work): Reading {
  const { method, rule, situation } = it.case;
  const attempt = [it.asItIs, ...it.isolated].find(({ isRight }) => isRight);
  if (attempt) return { case: it.case, state: "right", attempt };
  const by = situation === undefined ? method : touchedBy(it, seen);
  if (by) return { case: it.case, state: "touched", by };
  const named = earlier.flatMap((other) => (other.state === "wrong" && other.case.method === method ? other : []));
  const basic = named.find((other) => other.case.isBasic);
  if (basic) return { case: it.case, state: "unclear", bug: basic.bug };
  // For each method and rule, only the simplest failing case is reported.
  return {
    case: it.case,
    state: "wrong",
    bug: named.find((other) => other.case.rule === rule)?.bug ?? bugIn(it, seen, work),
  };
}

/** The method whose bug makes this case go wrong whether or not it has a bug of its own, if there is one. */
function touchedBy(
  { case: { method }, asItIs, isolated, control, building }: CaseObservation,
  seen: TrieObservations,
): Method | undefined {
  const { result, replaced = [] } = isolated.at(-1) ?? asItIs;
  const running =
    result instanceof Mistake ? result.outcome.method?.replace("Trie.", "") : result.value === NO_SUBTRIE && "getChild";
  if (running !== method && (running === "add" || running === "getChild")) return running;
  if (control.length > 0 && !control.some(({ isRight }) => isRight)) return method;
  // A count or a list that add keeps up would be missing from nodes that the grader links.
  const hasOnlyNodes = [seen.fresh, seen.grown].every((it) => it instanceof Mistake || it.fields.length <= 2);
  return building && !building.isRight && !(replaced.includes("add") && hasOnlyNodes) ? "add" : undefined;
}

function verdictOn(part: string, readings: Reading[], bugs: TrieBug[]): Verdict {
  const bugsThatAre = (state: "wrong" | "unclear"): TrieBug[] =>
    readings.flatMap((it) => (it.state === state ? it.bug : []));
  if (bugsThatAre("wrong").length > 0) return broken(...bugsThatAre("wrong"));
  if (bugsThatAre("unclear").length > 0) return blocked(...bugsThatAre("unclear"));
  const right = readings.flatMap((it) => (it.state === "right" ? it : []));
  if (hasYesAndNo(right) && right.some((it) => it.case.situation)) {
    const replaced = [...new Set(right.flatMap(({ attempt }) => attempt.replaced ?? []))];
    const help = replaced.length > 0 ? `, with a working ${inWords(replaced)} in the place of the student's` : "";
    return kept(`For ${part}, ${counted(right.length, "case")} came out right${help}.`);
  }
  const methods = readings.flatMap((it) => (it.state === "touched" ? it.by : []));
  const inTheWay = [...new Set(methods)].flatMap((method) => bugs.find((bug) => bug.method === method) ?? []);
  return blocked(...(inTheWay.length > 0 ? inTheWay : bugs.length > 0 ? bugs.slice(0, 1) : [unseen(part)]));
}

/** Whether the right cases have at least two different answers, which rules out code that always returns the same. */
function hasYesAndNo(right: Pick<Reading, "case">[]): boolean {
  return new Set(right.map((it) => JSON.stringify(expectedOf(it.case.calls).at(-1)))).size > 1;
}

function unseen(part: string): Bug {
  return { id: "trie.unseen", text: `Too little of the Trie works to judge ${part}.`, location: { file: TRIE.file } };
}

/** The methods that must follow a whole chain of nodes to be right. */
const READERS: Method[] = ["contains", "iterator"];

function keptElsewhere({ isLinked, outlivesItsNodes, cases, grown }: TrieObservations): TrieBug | undefined {
  const knowsWords = (method: Method): boolean => {
    const basics = cases.filter((it) => it.case.method === method && it.case.isBasic);
    return basics.length > 0 && basics.every(({ asItIs }) => asItIs.isRight);
  };
  const makesNodes = !(grown instanceof Mistake) && grown.paths.length > 1;
  if (isLinked ? !outlivesItsNodes : makesNodes || !READERS.some(knowsWords)) return undefined;
  const [method, text]: [Method, string] = isLinked
    ? ["contains", "contains does not go by the nodes: the words are also kept some other way."]
    : ["add", "add does not make a node for each letter: the words are kept some other way, so this is not a trie."];
  const evidence = {
    tried: callsAsCode(put(LINKED_WORD)),
    expected: "a chain of 8 nodes, and nothing else that holds the word",
  };
  return {
    id: "trie.not-a-tree",
    text,
    method,
    rule: "linked-nodes",
    location: { file: TRIE.file, method: `Trie.${method}` },
    evidence,
  };
}

function linkedNodes({ isLinked }: TrieObservations, readings: Reading[], bugs: TrieBug[]): Verdict {
  if (isLinked) return kept("add makes a chain of nodes for a word, and nothing else is seen to hold it.");
  const basicsOf = (method: Method): Reading[] => readings.filter((it) => it.case.method === method && it.case.isBasic);
  const reader = READERS.find(
    (method) => hasYesAndNo(basicsOf(method)) && basicsOf(method).every(({ state }) => state === "right"),
  );
  if (reader) return kept(`${reader} goes by the nodes that the grader linked, as add links none.`);
  const [bug] = [...bugs.filter(({ method }) => method === "add"), ...bugs];
  return blocked(bug ?? unseen("its nodes"));
}
