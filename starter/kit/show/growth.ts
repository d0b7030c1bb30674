// The student's Trie after each add, and what is wrong with its nodes.
import type { Frame, Growth, Tree } from "../page/data.ts";
import { recordGrowth, type Snapshot, type SnapshotNode } from "./probes.ts";
import type { Recorder } from "./recorder.ts";

/** An endless loop that makes nodes is stopped before it can use up the memory. */
const LIMITS = { steps: 20_000_000, rounds: 100_000 };
const MAX_ADDS = 40;
const MAX_NODES = 300;
const MAX_BUGS = 6;

export async function growthOf(recorder: Recorder, words: readonly string[]): Promise<Growth> {
  const input = { words: words.slice(0, MAX_ADDS), maxNodes: MAX_NODES };
  const call = { file: "src/trie.ts", exportName: "Trie", probe: recordGrowth, input, limits: LIMITS };
  const { notes, trouble } = await recorder.record(call);
  const snapshots = notes as Snapshot[];
  const limits = [
    snapshots.some(isCut) && `At most ${MAX_NODES} nodes are drawn and checked.`,
    words.length > MAX_ADDS &&
      `Only the first ${MAX_ADDS} of the ${words.length.toLocaleString("en")} words were added.`,
  ];
  return { frames: framesOf(snapshots), limits: limits.filter((it) => it !== false), trouble };
}

const isCut = ({ nodes }: Snapshot): boolean => nodes.some((node) => node.isCut);
const nameOf = (path: string): string => (path ? `“${path}”` : "the root");

function framesOf(snapshots: Snapshot[]): Frame[] {
  // A little deeper than the longest word, for an `add` that never stops.
  const maxDepth = Math.max(6, ...snapshots.map(({ word = "" }) => word.length + 1));
  const added = new Set<string>();
  return snapshots.map((snapshot, index) => {
    const { word, returned, isRefused, nodes } = snapshot;
    const isNew = word !== undefined && !/[^a-z]/.test(word) && !added.has(word);
    if (isNew) added.add(word);
    const drawing = new Drawing(nodes, snapshots[index - 1]?.nodes ?? nodes, maxDepth);
    const hasEnded = word === undefined || returned !== undefined || isRefused;
    // A call that was stopped half way may well have left half a branch.
    const bugs = [...drawing.bugs, ...(hasEnded ? [...drawing.leftovers(), ...drawing.differencesFrom(added)] : [])];
    bugs.push(...wrongReturn(snapshot, isNew));
    return {
      call: word === undefined ? "new Trie()" : `add(${JSON.stringify(word)})`,
      outcome: outcomeOf(snapshot),
      size: sizeOf(snapshot),
      tree: drawing.root,
      bugs: bugs.slice(0, MAX_BUGS),
    };
  });
}

function wrongReturn({ returned }: Snapshot, isNew: boolean): string[] {
  if (returned === undefined || returned === String(isNew)) return [];
  return [`add should return ${isNew} here, as the trie should ${isNew ? "" : "not "}change.`];
}

function outcomeOf({ word, returned, isRefused }: Snapshot): string {
  if (word === undefined) return "";
  if (isRefused) return "throws, to refuse the word";
  return returned === undefined ? "does not return" : `returns ${returned}`;
}

function sizeOf(snapshot: Snapshot): string {
  const { length } = snapshot.nodes;
  return `${isCut(snapshot) ? "over " : ""}${length} node${length === 1 ? "" : "s"}`;
}

interface Placed {
  node: SnapshotNode;
  tree: Tree;
  path: string;
  depth: number;
}

/** The nodes as a tree. It is built breadth first, so that a shared node is drawn in full where it is nearest the root. */
class Drawing {
  readonly root: Tree = { letter: "", isWord: false, looks: [], children: [] };
  readonly bugs = new Set<string>();
  readonly #placed: Placed[];
  readonly #nodes: Map<number, SnapshotNode>;
  /** The path at which each node, and each array of children, was first met. */
  readonly #firstAt = new Map<number, string>();
  /** Those below which something is not drawn. */
  readonly #unfinished = new Set<Tree>();

  constructor(nodes: SnapshotNode[], before: SnapshotNode[], maxDepth: number) {
    this.#nodes = new Map(nodes.map((node) => [node.id, node]));
    this.#placed = [{ node: nodes[0], tree: this.root, path: "", depth: 0 }];
    const old = new Set(before.map(({ id }) => id));
    for (const placed of this.#placed) {
      const { node, tree, depth } = placed;
      tree.isWord = node.isWord;
      if (!old.has(node.id)) tree.looks.push("new");
      const isTooDeep = depth === maxDepth && node.slots.length > 0;
      if (node.isCut || isTooDeep) tree.note = "and more";
      if (this.#canOpen(placed) && !isTooDeep) this.#open(placed);
      if (tree.note || node.arrayId === -1) this.#unfinished.add(tree);
    }
  }

  /** Also marks them in the tree. */
  leftovers(): string[] {
    const mayHoldWord = (tree: Tree): boolean =>
      tree.isWord || this.#unfinished.has(tree) || tree.children.some(mayHoldWord);
    const leftovers = this.#placed.filter(({ tree }) => tree !== this.root && !mayHoldWord(tree));
    for (const { tree } of leftovers) tree.looks.push("leftover");
    const tips = leftovers.filter(({ tree }) => tree.children.length === 0);
    for (const { tree } of tips) tree.note = "leftover";
    return tips.map(({ path }) => `Leftover: the branch to ${nameOf(path)} leads to no word.`);
  }

  differencesFrom(added: Set<string>): string[] {
    if (this.bugs.size > 0) return [];
    const marked = this.#placed.filter(({ tree }) => tree.isWord).map(({ path }) => path);
    const hidden = this.#placed.filter(({ tree }) => this.#unfinished.has(tree)).map(({ path }) => path);
    const missing = [...added].filter((word) => !marked.includes(word) && !hidden.some((it) => word.startsWith(it)));
    return [
      ...missing.map((word) => `Missing: “${word}” was added, but it leads to no node whose isWord is true.`),
      ...marked
        .filter((path) => !added.has(path))
        .map((path) => `Extra: isWord is true at ${nameOf(path)}, but that word was not added.`),
    ];
  }

  #canOpen({ node, tree, path }: Placed): boolean {
    const [twin, owner] = [this.#firstAt.get(node.id), this.#firstAt.get(node.arrayId)];
    if (twin !== undefined)
      this.#share(tree, `= ${twin || "root"}`, `the node at ${nameOf(twin)} is in more than one slot`);
    else if (owner !== undefined)
      this.#share(tree, "shared", `other nodes have the very same children as ${nameOf(owner)}`);
    else if (node.arrayId === -1)
      this.bugs.add("A node has no field called children, so nothing below it can be drawn.");
    else return Boolean(this.#firstAt.set(node.id, path).set(node.arrayId, path));
    return false;
  }

  #share(tree: Tree, note: string, says: string): void {
    tree.looks.push("shared");
    tree.note = note;
    this.bugs.add(`Shared: ${says}.`);
  }

  /** Slots that hold the very same node, as after `fill(new Trie())`, get one edge between them. */
  #open({ node, tree, path, depth }: Placed): void {
    for (const id of new Set(node.slots.map(([, child]) => child))) {
      const keys = node.slots.filter(([, child]) => child === id).map(([key]) => key);
      const letters = keys.map((key) => (isSlot(key) ? String.fromCharCode(97 + Number(key)) : `[${key}]`));
      const letter = letters.length > 2 ? `${letters[0]}…${letters.at(-1)}` : letters.join(",");
      const child: Tree = { letter, isWord: false, looks: keys.length > 1 ? ["shared"] : [], children: [] };
      if (keys.length > 1) this.bugs.add(`Shared: ${keys.length} slots of ${nameOf(path)} hold the very same node.`);
      for (const key of keys.filter((it) => !isSlot(it))) {
        child.looks.push("stray");
        this.bugs.add(`Stray: ${nameOf(path)} has a node in children[${key}], which is no slot from 0 to 25.`);
      }
      tree.children.push(child);
      const inside = this.#nodes.get(id) as SnapshotNode;
      this.#placed.push({ node: inside, tree: child, path: path + letters[0], depth: depth + 1 });
    }
  }
}

const isSlot = (key: string): boolean => /^\d+$/.test(key) && Number(key) < 26;
