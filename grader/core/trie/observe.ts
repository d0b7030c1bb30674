// Runs every case on a Trie, and the wrong ones again with working methods in the place of the broken ones.
import { Mistake, orNothing } from "../run/mistake.ts";
import type { Code } from "../run/student-code.ts";
import { ask, looksAtNodes, METHODS, type Method, put, type TrieCall } from "./calls.ts";
import { TRIE_CASES, type TrieCase, type TrieRule } from "./cases.ts";
import { type LastResult, lastResultsOf, type Replaceable, resultsOf, type TrieRun } from "./probe.ts";
import { agrees, expectedOf } from "./set-model.ts";
import { type Structure, structureOf } from "./structure.ts";

export interface TrieExample extends TrieRun {
  kind: "trie";
  /** `undefined` will not do for false or null. */
  isExact: boolean;
  /** Calls of the same method that the code gets right. It must still do so, so that always saying no is no way to pass. */
  controls?: TrieCall[][];
}

export interface Nodes {
  fields: string[];
  /** The letters that lead to each node, with `*` after a word. */
  paths: string[];
  hasArray: boolean;
  hasHoles: boolean;
}

export interface Attempt extends TrieRun {
  result: LastResult;
  isRight: boolean;
}

export interface CaseObservation {
  case: TrieCase;
  asItIs: Attempt;
  /** The rest are tried only if it went wrong. First, with the other broken methods replaced. */
  isolated: Attempt[];
  control: Attempt[];
  /** Whether the adds before its last call left the right words in the nodes. */
  building?: Attempt;
  /** With null in the slots that a new trie leaves unfilled. */
  filled?: Attempt;
}

export interface TrieObservations extends Structure {
  /** Of a new trie, and of one with the word bcd. */
  fresh: Nodes | Mistake;
  grown: Nodes | Mistake;
  /** Whether it has `isWord` and an array `children`, so that the grader can read and link nodes itself. */
  isVisible: boolean;
  cases: CaseObservation[];
  /** What it printed on standard output in ordinary use, if anything. */
  printed?: string;
}

export const isExactRule = (rule: TrieRule): boolean => rule === "get-child-null" || rule === "add-result";

function isRight(calls: TrieCall[], result: LastResult, isExact: boolean): boolean {
  return !(result instanceof Mistake) && agrees(expectedOf(calls).at(-1), result.value, isExact);
}

export async function isTrieRight(code: Code, example: TrieExample): Promise<boolean> {
  const { calls, replaced, isExact, controls = [] } = example;
  if (!isRight(calls, (await lastResultsOf(code, [{ calls, replaced }]))[0], isExact)) return false;
  const results = await lastResultsOf(
    code,
    controls.map((it) => ({ calls: it })),
  );
  return controls.every((it, index) => isRight(it, results[index], false));
}

/** `skipped` are the methods that the course does not ask for. `isThorough` looks closer at the cases that go wrong. */
export async function observeTrie(code: Code, skipped: Method[], isThorough: boolean): Promise<TrieObservations> {
  const [fresh] = (await lastResultsOf(code, [{ calls: ask("nodes") }])).map(nodesIn);
  const nothing = { isVisible: false, cases: [], isLinked: false, outlivesItsNodes: false };
  const setCases = TRIE_CASES.filter(({ method }) => !skipped.includes(method));
  if (fresh instanceof Mistake)
    return { ...nothing, fresh, grown: fresh, cases: isThorough ? await onOurNodes(code, setCases, fresh) : [] };
  const [grown] = (await lastResultsOf(code, [{ calls: [...put("bcd"), ...ask("nodes")] }])).map(nodesIn);
  const isVisible = fresh.hasArray && [fresh, grown].some((it) => "fields" in it && it.fields.includes("isWord"));
  const asked = setCases.filter(
    ({ calls }) => isVisible || calls.every(({ action }) => action === "nodeShape" || !looksAtNodes(action)),
  );
  const isStuck = grown instanceof Mistake && grown.isCostly;
  const stuck = (it: TrieCase): Attempt[] => [{ calls: it.calls, result: grown as Mistake, isRight: false }];
  const first = isStuck ? asked.map(stuck) : await attempts(code, asked, ({ calls }) => [{ calls }]);
  const cases = asked.map(
    (it, index): CaseObservation => ({ case: it, asItIs: first[index][0], isolated: [], control: [] }),
  );
  const wrong = cases.filter(
    ({ asItIs: { isRight, result } }) => !isRight && !(result instanceof Mistake && result.isCostly),
  );
  if (isThorough) await lookCloser(code, cases, wrong, isVisible, fresh.hasHoles);
  if (isStuck) return { ...nothing, fresh, grown, isVisible, cases };
  return { fresh, grown, isVisible, cases, ...(await structureOf(code)), printed: await printedBy(code, cases) };
}

/** When `new Trie()` crashes, the methods that only read can still be tried, on nodes that the grader makes. */
async function onOurNodes(code: Code, cases: TrieCase[], failure: Mistake): Promise<CaseObservation[]> {
  if (!failure.isAboutInput || failure.isCostly) return [];
  const readers = cases.filter(({ method }) => method !== "add");
  const tried = await attempts(code, readers, ({ calls }) => [{ calls, replaced: ["add"], skipsConstructor: true }]);
  return cases.map((it) => {
    const asItIs = { calls: it.calls, result: failure, isRight: false };
    return { case: it, asItIs, isolated: tried[readers.indexOf(it)] ?? [], control: [] };
  });
}

async function lookCloser(
  code: Code,
  all: CaseObservation[],
  wrong: CaseObservation[],
  isVisible: boolean,
  hasHoles: boolean,
): Promise<void> {
  const cases = wrong.map((it) => it.case);
  const others = (methods: Replaceable[], { method }: TrieCase): Replaceable[] =>
    methods.filter((it) => it !== method && !(it === "toList" && method === "iterator"));
  const neverAdds = wrong.some(
    (it) => it.case.method === "add" && it.case.isBasic && it.asItIs.result instanceof Mistake,
  );
  // The student's own add is tried too, since it may keep up a count that nodes of our making would lack.
  const variants = (calls: TrieCall[], replaced: Replaceable[]): TrieRun[] =>
    replaced.includes("add") && !neverAdds
      ? [
          { calls, replaced: replaced.filter((it) => it !== "add") },
          { calls, replaced },
        ]
      : [{ calls, replaced }];

  // A method is broken in itself if it goes wrong even with every other one working.
  const byItself = await attempts(code, cases, (it) => (isVisible ? variants(it.calls, others([...METHODS], it)) : []));
  const broken: Replaceable[] = METHODS.filter((method) =>
    cases.some(
      (it, index) =>
        isVisible && it.method === method && it.situation && !byItself[index].some(({ isRight }) => isRight),
    ),
  );
  if (broken.includes("iterator")) broken.push("toList");

  const isolated = await attempts(code, cases, (it) => variants(it.calls, others(broken, it)));
  const control = await attempts(code, cases, (it) => (it.control ? variants(it.control, others(broken, it)) : []));
  const building = await attempts(code, cases, ({ calls }) => {
    const adds = calls.slice(0, -1).filter(({ action }) => action === "put" || action === "refuse");
    const isItsOwnPoint = looksAtNodes(calls[calls.length - 1].action);
    return isVisible && !isItsOwnPoint
      ? [{ calls: [...adds, ...ask("storedWords")], replaced: broken.filter((it) => it !== "add") }]
      : [];
  });
  // The right cases too, since null in every slot can also turn a right answer wrong.
  const suspect = all.filter((it) => isVisible && hasHoles && cases.some(({ method }) => method === it.case.method));
  const filled = await attempts(
    code,
    suspect.map((it) => it.case),
    (it) => [{ calls: it.calls, replaced: others([...broken, "add"], it), fillsHoles: true }],
  );
  for (const [index, it] of suspect.entries()) it.filled = filled[index][0];
  for (const [index, it] of wrong.entries())
    Object.assign(it, {
      isolated: isolated[index],
      control: control[index],
      building: building[index][0],
    });
}

/** The runs of each case. Each method's go in a request of their own, so that one which hangs takes no other with it. */
async function attempts(code: Code, cases: TrieCase[], runsOf: (it: TrieCase) => TrieRun[]): Promise<Attempt[][]> {
  const all = cases.map((): Attempt[] => []);
  for (const method of METHODS) {
    const runs = cases.flatMap((it, index) => (it.method === method ? runsOf(it).map((run) => ({ run, index })) : []));
    const results = await lastResultsOf(
      code,
      runs.map(({ run }) => run),
    );
    for (const [at, { run, index }] of runs.entries())
      all[index].push({
        ...run,
        result: results[at],
        isRight: isRight(run.calls, results[at], isExactRule(cases[index].rule)),
      });
  }
  return all;
}

function nodesIn(result: LastResult): Nodes | Mistake {
  if (result instanceof Mistake) return result;
  const { fields, paths, hasArray, hasHoles } = Object(result.value);
  const list = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);
  return { fields: list(fields), paths: list(paths), hasArray: hasArray === true, hasHoles: hasHoles === true };
}

export const ORDINARY_USE: TrieCall[] = [
  ...put("top", "stop", "top"),
  ...ask("refuse", "x-ray"),
  ...ask("contains", "top", "hen", "to"),
  ...ask("toString"),
];

/** Only the methods that answer are called, so that a stub in one does not hide what another prints. */
async function printedBy(code: Code, cases: CaseObservation[]): Promise<string | undefined> {
  const answers = (action: string): boolean =>
    cases.some(({ asItIs }) => asItIs.calls.at(-1)?.action === action && !(asItIs.result instanceof Mistake));
  const calls = ORDINARY_USE.filter(({ action }) => answers(action === "put" ? "add" : action));
  const answer = await resultsOf(code, calls).catch(orNothing);
  return answer?.stdout.trim() ? answer.output : undefined;
}
