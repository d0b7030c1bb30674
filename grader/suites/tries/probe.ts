import { type ProbeTools, submission } from "#grader";
import { type Action, type Call, methodOf } from "./calls.ts";
import { A_TRIE, NO_SUBTRIE } from "./model.ts";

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

interface Script {
  calls: Call[];
  methods: Record<string, string>;
  labels: { trie: string; noSubtrie: string };
}

function perform(Trie: TrieClass, { calls, methods, labels }: Script, { step }: ProbeTools): unknown[] {
  // Enough for any right listing, and an end to one that has none.
  const most = calls.length + 10;
  const plain = (value: unknown): unknown => {
    if (typeof value === "string") return value.slice(0, 40 * most);
    return value === null || typeof value === "boolean" || Number.isFinite(value) ? value : `(${typeof value})`;
  };
  const listAll = (iterators: Iterator<unknown>[]): unknown[][] => {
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
  const refuse = (trie: StudentTrie, word: unknown): unknown => {
    try {
      return plain(trie.add(word));
    } catch (error) {
      if (/^not implemented/i.test(Object(error).message)) throw error;
      return false;
    }
  };
  const compareNodes = (trie: StudentTrie, act: () => unknown): string => {
    const picture = (): string =>
      nodesOf(trie)
        .map(([path, node]) => `${path}:${node.isWord}`)
        .join();
    const before = picture();
    act();
    return picture() === before ? "the same nodes" : "different nodes";
  };
  const flawOf = (node: StudentTrie): string | undefined => {
    if (!(node instanceof Trie)) return "a node that is not a Trie";
    if (typeof node.isWord !== "boolean") return "no boolean isWord";
    if (!Array.isArray(node.children)) return "no array called children";
    return node.children.length === 26 ? undefined : "not 26 slots";
  };
  const actions: Record<Action, (trie: StudentTrie, argument: unknown) => unknown> = {
    add: (trie, word) => plain(trie.add(word)),
    put: (trie, word) => void trie.add(word),
    refuse,
    contains: (trie, word) => plain(trie.contains(word)),
    containsEmptyString: (trie) => plain(trie.containsEmptyString()),
    isEmpty: (trie) => plain(trie.isEmpty()),
    size: (trie) => plain(trie.size()),
    toString: (trie: StudentTrie) => plain(trie.toString()),
    getChild: (trie, n) => {
      const child = trie.getChild(n);
      return child && typeof child === "object" ? labels.trie : plain(child);
    },
    iterator: (trie) => listAll([trie.iterator()])[0],
    twoIterators: (trie) => listAll([trie.iterator(), trie.iterator()]),
    storedWords: (trie) =>
      flawOf(trie)?.startsWith("no ")
        ? null
        : nodesOf(trie)
            .flatMap(([path, node]) => (node.isWord ? path : []))
            .sort(),
    nodeShape: (trie) =>
      nodesOf(trie)
        .map(([, node]) => flawOf(node))
        .find(Boolean) ?? "right",
    containsLeavesAlone: (trie, word) => compareNodes(trie, () => trie.contains(word)),
    refuseLeavesAlone: (trie, word) => compareNodes(trie, () => refuse(trie, word)),
  };

  step("new Trie()");
  const tries = [new Trie(), ...(calls.some(({ isOnOther }) => isOnOther) ? [new Trie()] : [])];
  return calls.map(({ action, argument, below = "", isOnOther }) => {
    let trie: StudentTrie | null | undefined = tries[isOnOther ? 1 : 0];
    for (const letter of below) {
      step("Trie.getChild");
      trie = trie.getChild(letter.charCodeAt(0) - 97);
      if (!trie) return labels.noSubtrie;
    }
    step(`Trie.${methods[action]}`);
    return actions[action](trie, argument);
  });
}

export const STEPS = [
  "new Trie()",
  ..."add contains containsEmptyString isEmpty getChild size toString iterator"
    .split(" ")
    .map((name) => `Trie.${name}`),
];

/** What each of the calls gives on the student's Trie. */
export async function resultsOf(
  calls: Call[],
  isForFeedback?: boolean,
): Promise<{ results: unknown[]; seconds: number }> {
  const methods = Object.fromEntries(calls.map(({ action }) => [action, methodOf(action)]));
  const input = { calls, methods, labels: { trie: A_TRIE, noSubtrie: NO_SUBTRIE } };
  const answer = await submission().call({
    file: "src/trie.ts",
    exportName: "Trie",
    probe: perform,
    input,
    steps: STEPS,
    isForFeedback,
  });
  return { results: Array.isArray(answer.value) ? answer.value : [], seconds: answer.seconds };
}
