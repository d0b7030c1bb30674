// Says what a call gave, next to what it should have. None of it quotes the code's own text, which students may not see.
import { compared, shown } from "../judge/difference.ts";
import type { Evidence } from "../run/mistake.ts";
import { type Action, callsAsCode, methodOf, type TrieCall } from "./calls.ts";
import { type Description, describeList, describeToString } from "./describe-list.ts";
import { NO_SUBTRIE } from "./set-model.ts";

export interface WrongResult {
  /** Up to the one that went wrong. */
  calls: TrieCall[];
  expected: unknown;
  found: unknown;
}

const SHAPES = new Map<unknown, string>([
  ["(a node that is not a Trie)", "Some nodes are not instances of Trie."],
  ["(no array called children)", "A node has no array called children."],
  ["(one array for all nodes)", "Every node has the very same children array. Each needs one of its own."],
  ["(no boolean isWord)", "A node has no field isWord that is true or false."],
  ["(one node in several slots)", "Several slots hold the very same node."],
  ["(not 26 slots)", "A node's children does not have exactly 26 slots."],
]);

export function trieEvidence({ calls, expected, found }: WrongResult): Evidence {
  const { action } = calls[calls.length - 1];
  const text = (value: unknown): string => {
    if (action === "stores" && typeof value === "boolean")
      return `nodes that ${value ? "spell" : "do not spell"} the word`;
    if (action === "storedWords" && Array.isArray(value)) return `nodes that spell ${shown(value)}`;
    if (value === "(right)") return "Trie nodes, each with isWord and 26 children of its own";
    return typeof value === "string" && /^\([\w ]+\)$/.test(value) ? value.slice(1, -1) : shown(value);
  };
  return { tried: callsAsCode(calls), ...compared(text(expected), text(found)) };
}

const ALWAYS_THE_SAME = new Map<Action, string>([
  ["containsLeavesAlone", "contains changes the nodes; it should only look."],
  ["refuseLeavesAlone", "add leaves nodes behind when it refuses a word. Look at the whole word before making any."],
  ["twoIterators", "Two iterators of one trie disturb each other: they share their position or their list."],
]);

export function describeResult(wrong: WrongResult, situation: string): string {
  const { calls, expected, found } = wrong;
  const { action } = calls[calls.length - 1];
  if (found === NO_SUBTRIE) return "getChild gives no subtrie for a letter that words start with.";
  if (expected === NO_SUBTRIE) return "getChild gives a subtrie for a letter that no word starts with.";
  if (action === "nodeShape") return SHAPES.get(found) ?? "The nodes are not as the handout describes them.";
  if (action === "storedWords") return describeNodes(expected as string[], found, calls, situation);
  if (action === "iterator" && !Array.isArray(found))
    return "iterator does not give an iterator, which has next(). array.values() makes one.";
  const [what, advice = ""] = describeAnswer(wrong);
  return ALWAYS_THE_SAME.get(action) ?? `${`${methodOf(action)} ${what} ${situation}`.trim()}. ${advice}`.trim();
}

function typeOf(found: unknown): string {
  if (found === null) return "null";
  return /^\((undefined|object|function|NaN)\)$/.exec(String(found))?.[1] ?? `a ${typeof found}`;
}

function describeAnswer({ calls, expected, found }: WrongResult): Description {
  const { action, below = "" } = calls[calls.length - 1];
  const type = typeOf(found);
  switch (action) {
    case "refuse":
      if (found === true) return ["is true", "It must return false or throw."];
      return [`gives ${type}, and does not return false or throw,`];
    case "stores":
      return ["does not leave the word in the nodes"];
    case "getChild":
      return describeChild(expected, found);
    case "size":
      return [typeof found === "number" ? describeCount(Number(expected), found) : `gives ${type}`];
    case "iterator":
      return describeList(expected as string[], found as unknown[], below);
    case "toString":
      return typeof found === "string" ? describeToString(String(expected), found, below) : [`gives ${type}`];
    default:
      if (typeof found === "boolean") return [`is ${found}`];
      return [`gives ${type}, not ${expected},`, type === "undefined" ? "Some path through it has no return." : ""];
  }
}

function describeChild(expected: unknown, found: unknown): Description {
  if (found === "(the trie itself)") return ["gives the trie itself"];
  if (expected !== null) return ["gives no subtrie"];
  if (found === "(undefined)") return ["gives undefined, not null,", "An empty or missing slot is undefined."];
  return ["gives a subtrie"];
}

function describeCount(expected: number, found: number): string {
  if (found > expected) return "counts too many";
  return found === 0 ? "is 0" : "counts too few";
}

function describeNodes(words: string[], found: unknown, calls: TrieCall[], situation: string): string {
  const stored = Array.isArray(found) ? found.map(String) : [];
  const extra = stored.filter((word) => !words.includes(word));
  const isLost = words.some((word) => !stored.includes(word));
  if (calls.length === 1) return "A new trie already holds a word: isWord must start false, and every slot empty.";
  if (calls.some(({ on }) => on)) return "Two tries share their nodes. Each needs fields of its own.";
  if (words.join() === "" && words.length === 1) {
    return `Given the empty string, add ${isLost ? "does not mark the root as a word" : "also marks another node as a word"}.`;
  }
  if (words.length === 0) return `add marks a node as a word ${situation}.`;
  const isNewLost = !stored.includes(String(calls.at(-2)?.argument));
  if (isLost) return `add ${isNewLost ? "does not set isWord" : "loses a word that was there before,"} ${situation}.`;
  return extra.every((start) => words.some((word) => word.startsWith(start)))
    ? `add marks the start of a word as a word too, ${situation}.`
    : `add marks nodes that are not on the word's path, ${situation}.`;
}

/** Where `add` has put a word of three letters that it did not store, from the letters that lead to each node. */
export function describeLostWord(word: string, paths: string[]): string {
  const marked = paths.filter((path) => path.endsWith("*")).map((path) => path.slice(0, -1));
  const has = (path: string): boolean => paths.includes(path) || marked.includes(path);
  if (paths.length <= 1) return "add leaves no node in children for a word.";
  if (has(word)) {
    const where = marked.includes("") ? "the root" : "an earlier node";
    return marked.length === 0
      ? "add makes a word's nodes, but does not set isWord on the last."
      : `add sets isWord on ${where}, not on the word's last node.`;
  }
  if ([...word].every(has))
    return "add puts every letter of a word in the root's children: it never steps down to the new node.";
  if (paths.some((path) => path.replace("*", "").length === word.length)) {
    return "add stores a word under other slots than its letters'. Slot 0 is a, and slot 25 is z.";
  }
  if (has(word.slice(0, -1))) return "add makes no node for the last letter of a word.";
  if (has(word.slice(1))) return "add skips the first letter of a word.";
  return "add does not make a chain of nodes, one for each letter of the word.";
}
