import type { StepLimits } from "../run/counter.ts";
import { asMistake, Mistake } from "../run/mistake.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Answer, Code, SeriesAnswer } from "../run/student-code.ts";
import { type Action, type Method, methodOf, type TrieCall } from "./calls.ts";

/** The shape that a student's Trie should have. Any part may be missing or wrong. */
export interface StudentTrie {
  isWord?: unknown;
  children?: (StudentTrie | null | undefined)[];
  add(word: unknown): unknown;
  contains(word: unknown): unknown;
  containsEmptyString(): unknown;
  isEmpty(): unknown;
  size(): unknown;
  getChild(n: unknown): StudentTrie | null | undefined;
  iterator(): Iterator<unknown>;
}

export type TrieClass = new () => StudentTrie;

export const TRIE = { file: "src/trie.ts", exportName: "Trie" };

/** In the place of a result, for a course's method that the Trie lacks. */
export const NO_METHOD = "(no such method)";

/** The starter's private `toList` is part of the iterator's job. */
export type Replaceable = Method | "toList";

export interface Conditions {
  /** Methods that the grader answers from the nodes, so that the others can be seen without the student's. */
  replaced?: Replaceable[];
  /** Puts `null` in the empty slots of each new trie that the script makes. */
  fillsHoles?: boolean;
  /** Makes each new trie without the student's constructor. */
  skipsConstructor?: boolean;
}

interface Script extends Conditions {
  calls: TrieCall[];
  methods: Record<string, string>;
}

function performCalls(
  Trie: TrieClass,
  { calls, methods, replaced = [], fillsHoles, skipsConstructor }: Script,
  { running, asData }: ProbeTools,
): unknown[] {
  // More than any right list needs. It stops an iterator that never ends.
  const most = calls.length + 10;
  const plain = (value: unknown, words = 10): unknown => {
    if (typeof value === "string") return value.slice(0, 40 * words);
    return value === null || typeof value === "boolean" || Number.isFinite(value)
      ? value
      : `(${Number.isNaN(value) ? "NaN" : typeof value})`;
  };
  const listAll = (iterators: Iterator<unknown>[]): unknown[] => {
    if (iterators.some((it) => typeof it?.next !== "function")) return iterators.map(() => "(not an iterator)");
    const lists = iterators.map((): unknown[] => []);
    for (let round = 0, isGoing = true; isGoing && round < most; round++) {
      const items = iterators.map((iterator) => iterator.next());
      for (const [index, item] of items.entries()) if (!item.done) lists[index].push(plain(item.value));
      isGoing = items.some((item) => !item.done);
    }
    return lists;
  };
  const nodesOf = (root: StudentTrie): [string, StudentTrie][] => {
    const nodes: [string, StudentTrie][] = [["", root]];
    for (const [path, node] of nodes) {
      for (const [slot, child] of Object.entries(node.children ?? {})) {
        const letter = /^\d+$/.test(slot) && Number(slot) < 26 ? String.fromCharCode(97 + Number(slot)) : "?";
        if (child && path.length < 60 && nodes.length < 5000) nodes.push([path + letter, child]);
      }
    }
    return nodes;
  };
  const stored = (trie: StudentTrie): string[] =>
    nodesOf(trie)
      .flatMap(([path, node]) => (node.isWord ? path : []))
      .sort();
  const picture = (trie: StudentTrie): string[] => nodesOf(trie).map(([path, node]) => path + (node.isWord ? "*" : ""));
  const refuse = (trie: StudentTrie, word: unknown): unknown => {
    try {
      return plain(trie.add(word));
    } catch (error) {
      // A crash such as "Cannot read properties of null" does not count as refusing the word.
      if (/^Cannot (read|set)|is not a function$|^Maximum call stack/.test(Object(error).message)) throw error;
      // A stub, or code that crashes on any word, is not refusing this one.
      new Trie().add("b");
      return false;
    }
  };
  // Nodes that are not in an array called children are compared through their other fields, or else through getChild.
  const snapshot = (trie: StudentTrie): string => {
    if (Array.isArray(trie.children)) return picture(trie).join();
    const opened = (_: string, it: unknown): unknown => (it instanceof Map || it instanceof Set ? [...it] : it);
    const below = (node: StudentTrie, depth: number): unknown[] =>
      Array.from({ length: depth < 4 ? 26 : 0 }, (_, n) => node.getChild(n)).map((it) => it && below(it, depth + 1));
    return JSON.stringify(Object.keys(trie).length > 0 ? trie : below(trie, 0), opened);
  };
  const compareNodes = (trie: StudentTrie, act: () => unknown): string => {
    const before = snapshot(trie);
    act();
    return snapshot(trie) === before ? "(the same nodes)" : "(different nodes)";
  };
  const shapeOf = (root: StudentTrie): string => {
    const nodes = nodesOf(root).map(([, node]) => node);
    if (!nodes.every((node) => node instanceof Trie)) return "(a node that is not a Trie)";
    if (!nodes.every((node) => Array.isArray(node.children))) return "(no array called children)";
    if (root.children === new Trie().children) return "(one array for all nodes)";
    if (!nodes.every((node) => typeof node.isWord === "boolean")) return "(no boolean isWord)";
    if (new Set(nodes).size < nodes.length) return "(one node in several slots)";
    return nodes.every((node) => node.children?.length === 26) ? "(right)" : "(not 26 slots)";
  };
  const make = (): StudentTrie => {
    if (skipsConstructor)
      return Object.assign(Object.create(Trie.prototype), { isWord: false, children: Array(26).fill(null) });
    const trie = new Trie();
    if (fillsHoles) trie.children?.fill(null);
    if (replaced.includes("add")) Object.assign(trie, { isWord: false, children: [...(trie.children ?? [])] });
    return trie;
  };
  const answers: Record<Replaceable, (trie: StudentTrie, argument: never) => unknown> = {
    add(trie, word: string) {
      if (/[^a-z]/.test(word) || stored(trie).includes(word)) return false;
      const grow = (node: StudentTrie, letter: string): StudentTrie => {
        const [slots = [], slot] = [node.children, letter.charCodeAt(0) - 97];
        slots[slot] ||= make();
        return slots[slot];
      };
      return Object.assign([...word].reduce(grow, trie), { isWord: true }).isWord;
    },
    contains: (trie, word: string) => stored(trie).includes(word),
    containsEmptyString: (trie) => Boolean(trie.isWord),
    isEmpty: (trie) => stored(trie).length === 0,
    getChild: (trie, n: number) => trie.children?.[n] || null,
    size: (trie) => stored(trie).length,
    toString: (trie: StudentTrie) => `[${stored(trie).join(", ")}]`,
    iterator: (trie) => stored(trie).values(),
    toList: stored,
  };
  for (const method of replaced) {
    (Trie.prototype as Record<string, unknown>)[method] = function (this: StudentTrie, argument: never): unknown {
      return answers[method](this, argument);
    };
  }
  const actions: Record<Action, (trie: StudentTrie, argument: unknown) => unknown> = {
    add: (trie, word) => plain(trie.add(word)),
    put: (trie, word) => void trie.add(word),
    refuse,
    contains: (trie, word) => plain(trie.contains(word)),
    containsEmptyString: (trie) => plain(trie.containsEmptyString()),
    isEmpty: (trie) => plain(trie.isEmpty()),
    size: (trie) => plain(trie.size()),
    toString: (trie: StudentTrie) => plain(trie.toString(), most),
    getChild(trie, n) {
      const child = trie.getChild(n);
      return child === trie ? "(the trie itself)" : child && typeof child === "object" ? "(a trie)" : plain(child);
    },
    iterator: (trie) => listAll([trie.iterator()])[0],
    twoIterators: (trie) => listAll([trie.iterator(), trie.iterator()]),
    storedWords: stored,
    stores: (trie, word) => stored(trie).includes(word as string),
    nodes: (trie) => ({
      fields: [...new Set(nodesOf(trie).flatMap(([, node]) => Object.keys(node)))],
      paths: picture(trie),
      hasArray: Array.isArray(trie.children),
      hasHoles: trie.children?.[25] === undefined,
    }),
    nodeShape: shapeOf,
    containsLeavesAlone: (trie, word) => compareNodes(trie, () => trie.contains(word)),
    refuseLeavesAlone: (trie, word) => compareNodes(trie, () => refuse(trie, word)),
  };

  const callAdded = (trie: StudentTrie, name: string, args: unknown[]): unknown =>
    typeof Object(trie)[name] === "function" ? asData(Object(trie)[name](...args)) : "(no such method)";

  const tries: StudentTrie[] = [];
  return calls.map(({ action, argument, args, below = "", on = 0 }) => {
    tries[on] ??= running("new Trie()", make);
    let trie: StudentTrie | null | undefined = tries[on];
    for (const letter of below) {
      trie = running("Trie.getChild", () => trie?.getChild(letter.charCodeAt(0) - 97));
      if (!trie) return "(getChild gave no subtrie)";
    }
    return running(`Trie.${methods[action]}`, () =>
      Object.hasOwn(actions, action)
        ? actions[action](trie, argument)
        : callAdded(trie, action, args ?? [argument ?? []].flat()),
    );
  });
}

function scriptOf(calls: TrieCall[], conditions: Conditions): Script {
  return { calls, methods: Object.fromEntries(calls.map(({ action }) => [action, methodOf(action)])), ...conditions };
}

/** What each of the calls gives on the student's Trie. */
export async function resultsOf(
  code: Code,
  calls: TrieCall[],
  conditions: Conditions = {},
): Promise<Omit<Answer, "value"> & { results: unknown[] }> {
  const input = scriptOf(calls, conditions);
  const { value, ...rest } = await code.call({ ...TRIE, probe: performCalls, input, limits: limitsFor(calls) });
  return { ...rest, results: Array.isArray(value) ? value : [] };
}

/** Room for one loop over every slot of every node, many times over; not for going through the whole trie at each call. */
function limitsFor(calls: TrieCall[]): StepLimits {
  const letters = calls.reduce((total, { argument, args }) => total + String(args ?? argument ?? "").length, 0);
  return { rounds: 10_000 + 100 * letters, steps: 20_000_000 };
}

/** A few calls on a new trie, of which only the last is judged. */
export interface TrieRun extends Conditions {
  calls: TrieCall[];
}

export type LastResult = { value: unknown } | Mistake;

/** Right code takes a few thousand steps on a trie of a few words. */
const SMALL_RUN = { stepsEach: 300_000, isEachFresh: true, limits: { rounds: 10_000 } };

/** What the last call of each run gives, on a fresh copy of the code. */
export async function lastResultsOf(code: Code, runs: TrieRun[]): Promise<LastResult[]> {
  if (runs.length === 0) return [];
  const inputs = runs.map(({ calls, ...conditions }) => scriptOf(calls, conditions));
  const answer = await code.callEach({ ...TRIE, ...SMALL_RUN, probe: performCalls, inputs }).catch(asMistake);
  if (!(answer instanceof Mistake)) {
    const last = (item: SeriesAnswer["items"][number] | undefined): LastResult =>
      item instanceof Mistake ? item : { value: Array.isArray(item?.value) ? item.value.at(-1) : undefined };
    return runs.map((_, index) => last(answer.items[index]));
  }
  if (runs.length === 1 || answer.isCostly || !answer.isAboutInput) return runs.map(() => answer);
  // One of them ended the whole request, as process.exit does.
  const results: LastResult[] = [];
  for (const run of runs) results.push(...(await lastResultsOf(code, [run])));
  return results;
}
