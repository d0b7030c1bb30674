import type { StepLimits } from "../run/counter.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Answer, Code } from "../run/student-code.ts";
import { type Action, type Method, methodOf, type TrieCall } from "./calls.ts";

/** What a student's Trie should be. Nothing about it can be counted on. */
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

export interface Conditions {
  /** Methods that are answered for the student, from the nodes, so that the others can be seen without them. */
  mended?: Method[];
  /** Puts `null` in the empty slots of each new trie that the script makes. */
  fillsHoles?: boolean;
}

interface Script extends Conditions {
  calls: TrieCall[];
  methods: Record<string, string>;
}

function performCalls(
  Trie: TrieClass,
  { calls, methods, mended = [], fillsHoles }: Script,
  { running }: ProbeTools,
): unknown[] {
  // Enough for any right listing, and an end to one that has none.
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
    } catch {
      // A stub, or code that crashes on any word, is not refusing this one.
      new Trie().add("b");
      return false;
    }
  };
  const compareNodes = (trie: StudentTrie, act: () => unknown): string => {
    const before = picture(trie).join();
    act();
    return picture(trie).join() === before ? "(the same nodes)" : "(different nodes)";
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
    const trie = new Trie();
    if (fillsHoles) trie.children?.fill(null);
    if (mended.includes("add")) Object.assign(trie, { isWord: false, children: [...(trie.children ?? [])] });
    return trie;
  };
  const answers: Record<Method, (trie: StudentTrie, argument: never) => unknown> = {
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
  };
  for (const method of mended) {
    Trie.prototype[method] = function (this: StudentTrie, argument: never): unknown {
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

  const tries: StudentTrie[] = [];
  return calls.map(({ action, argument, below = "", on = 0 }) => {
    tries[on] ??= running("new Trie()", make);
    let trie: StudentTrie | null | undefined = tries[on];
    for (const letter of below) {
      trie = running("Trie.getChild", () => trie?.getChild(letter.charCodeAt(0) - 97));
      if (!trie) return "(getChild gave no subtrie)";
    }
    return running(`Trie.${methods[action]}`, () => actions[action](trie, argument));
  });
}

/** What each of the calls gives on the student's Trie. */
export async function resultsOf(
  code: Code,
  calls: TrieCall[],
  conditions: Conditions = {},
): Promise<Omit<Answer, "value"> & { results: unknown[] }> {
  const methods = Object.fromEntries(calls.map(({ action }) => [action, methodOf(action)]));
  const input = { calls, methods, ...conditions };
  const { value, ...rest } = await code.call({ ...TRIE, probe: performCalls, input, limits: limitsFor(calls) });
  return { ...rest, results: Array.isArray(value) ? value : [] };
}

/** Room for one loop over every slot of every node, many times over; not for going through the whole trie at each call. */
function limitsFor(calls: TrieCall[]): StepLimits {
  const letters = calls.reduce((total, { argument }) => total + String(argument ?? "").length, 0);
  return { rounds: 10_000 + 100 * letters, steps: 20_000_000 };
}
