// Says what a call gave, next to what it should have. None of it quotes the code's own text, which students may not see.
import { compared, shown } from "../judge/difference.ts";
import type { Evidence } from "../run/mistake.ts";
import { callsAsCode, methodOf, type TrieCall } from "./calls.ts";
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
    if (action === "stores" && typeof value === "boolean") return `nodes that ${value ? "spell" : "do not spell"} the word`;
    if (action === "storedWords" && Array.isArray(value)) return `nodes that spell ${shown(value)}`;
    if (value === "(right)") return "Trie nodes, each with isWord and 26 children of its own";
    return typeof value === "string" && /^\([\w ]+\)$/.test(value) ? value.slice(1, -1) : shown(value);
  };
  return { tried: callsAsCode(calls), ...compared(text(expected), text(found)) };
}

export function describeResult({ calls, expected, found }: WrongResult, situation: string): string {
  const { action, below = "" } = calls[calls.length - 1];
  const method = methodOf(action);
  const says = (what: string, advice = ""): string => `${`${method} ${what} ${situation}`.trim()}. ${advice}`.trim();
  const type =
    found === null ? "null" : (/^\((undefined|object|function|NaN)\)$/.exec(String(found))?.[1] ?? `a ${typeof found}`);
  if (found === NO_SUBTRIE) return "getChild gives no subtrie for a letter that words start with.";
  if (expected === NO_SUBTRIE) return "getChild gives a subtrie for a letter that no word starts with.";
  switch (action) {
    case "nodeShape":
      return SHAPES.get(found) ?? "The nodes are not as the handout describes them.";
    case "containsLeavesAlone":
      return "contains changes the nodes; it should only look.";
    case "refuseLeavesAlone":
      return "add leaves nodes behind when it refuses a word. Look at the whole word before making any.";
    case "refuse":
      return found === true
        ? says("is true", "It must return false or throw.")
        : says(`gives ${type}, and does not return false or throw,`);
    case "stores":
      return says("does not leave the word in the nodes");
    case "storedWords":
      return describeNodes(expected as string[], found, calls, situation);
    case "getChild":
      if (found === "(the trie itself)") return says("gives the trie itself");
      if (expected !== null) return says("gives no subtrie");
      return found === "(undefined)"
        ? says("gives undefined, not null,", "An empty or missing slot is undefined.")
        : says("gives a subtrie");
    case "size":
      if (typeof found !== "number") return says(`gives ${type}`);
      return says(found > Number(expected) ? "counts too many" : found === 0 ? "is 0" : "counts too few");
    case "twoIterators":
      return "Two iterators of one trie disturb each other: they share their position or their list.";
    case "iterator":
      return Array.isArray(found)
        ? says(...listing(expected as string[], found, below))
        : "iterator does not give an iterator, which has next(). array.values() makes one.";
    case "toString":
      return typeof found === "string" ? says(...text(String(expected), found, below)) : says(`gives ${type}`);
    default:
      if (typeof found === "boolean") return says(`is ${found}`);
      return says(
        `gives ${type}, not ${expected},`,
        type === "undefined" ? "Some way through it returns nothing." : "",
      );
  }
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

function text(expected: string, found: string, below: string): [what: string, advice?: string] {
  if (found === "[object Object]") return ["is not the Trie's own"];
  const wordsIn = (it: string): string[] => it.match(/[a-zA-Z]+/g) ?? [];
  if (String(wordsIn(found)) !== String(wordsIn(expected))) {
    const isRunTogether = wordsIn(found).join("") === wordsIn(expected).join("");
    if (!isRunTogether) return listing(wordsIn(expected), wordsIn(found), below);
  }
  if (expected.startsWith("[,") && found === expected.replace(", ", "")) return ["leaves out the empty string"];
  const advice = /[^ -~]/.test(found)
    ? "It has a character that cannot be seen, or only looks like a space."
    : found.trim() === expected
      ? "It has a space at one end."
      : !/^\[.*\]$/s.test(found)
        ? "It must start with [ and end with ]."
        : /,\s*\]$/.test(found)
          ? "It has a comma after the last word."
          : "Only a comma and one space stand between the words.";
  return ['is not in the form "[a, at, bat]"', advice];
}

function listing(expected: string[], found: unknown[], below: string): [what: string, advice?: string] {
  const given = found.map(String);
  const missing = expected.filter((word) => !given.includes(word));
  const extra = given.filter((word) => !expected.includes(word));
  const isEach = (change: (word: string) => string): boolean =>
    String(expected.map(change).sort()) === String([...given].sort());
  if (given.length === 0) return ["lists no words"];
  if (missing.length > 0 && extra.length > 0) {
    if (below && isEach((word) => below + word)) return ["lists whole words", "A subtrie lists the endings."];
    if (isEach((word) => [...word].reverse().join(""))) return ["spells words backwards"];
    if (isEach((word) => word.toUpperCase())) return ["spells words in capitals"];
    if (isEach((word) => word.slice(-1))) return ["gives only the last letter of each word"];
    if (given.some((word) => /[\p{C}\p{Z}]/u.test(word))) return ["lists words with a character that cannot be seen"];
    const shift = given[0].charCodeAt(0) - expected[0].charCodeAt(0);
    const isShifted = isEach((word) => word.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + shift)));
    if (isShifted) return ["turns a slot into the wrong letter", "Slot 0 is a."];
    const isPadded = missing.every((word) =>
      extra.some((other) => other.length > word.length && other.endsWith(word.slice(-1))),
    );
    return [isPadded ? "lists words with extra letters in them" : "lists strings that were never added"];
  }
  if (extra.length > 0) {
    const areStarts = extra.every((start) => expected.some((word) => word.startsWith(start)));
    return [
      extra.join("") === ""
        ? "lists the empty string, which is not a word here,"
        : areStarts
          ? "lists the starts of words as words"
          : "lists a word that the trie does not hold",
    ];
  }
  if (missing.includes("")) return ["leaves out the empty string"];
  if (missing.length > 0) {
    const isRelated = (relation: (word: string, other: string) => boolean): boolean =>
      missing.every((word) => given.some((other) => relation(word, other)));
    if (isRelated((word, other) => word.startsWith(other)))
      return ["stops at a word, and misses the longer ones below it,"];
    return [isRelated((word, other) => other.startsWith(word)) ? "misses the shorter word" : "leaves out a word"];
  }
  return [given.length > expected.length ? "lists a word more than once" : "lists the words out of alphabetical order"];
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
