import { shown } from "../judge/difference.ts";

export const METHODS = [
  "add",
  "contains",
  "containsEmptyString",
  "isEmpty",
  "getChild",
  "size",
  "iterator",
  "toString",
] as const;

export type Method = (typeof METHODS)[number];

/** What can be done to a trie besides calling a method, with the method that each is about. */
const OTHER_ACTIONS = {
  /** `add`, whatever it returns. */
  put: "add",
  /** `add` of a word outside a to z: may return false or throw. */
  refuse: "add",
  /** Whether the nodes are the same afterwards. */
  refuseLeavesAlone: "add",
  containsLeavesAlone: "contains",
  /** Two iterators of one trie, advanced in turn. */
  twoIterators: "iterator",
  /** The words that the fields `isWord` and `children` spell, or whether they spell this one. */
  storedWords: "add",
  stores: "add",
  /** The letters that lead to each node, with `*` after a word and `?` for a slot that is no letter's. */
  nodes: "add",
  /** What is wrong with the make-up of the nodes, if anything. */
  nodeShape: "add",
} as const;

export type Action = Method | keyof typeof OTHER_ACTIONS;

export interface TrieCall {
  action: Action;
  argument?: string | number;
  /** In place of `argument`, for a course's method that takes several, or one of another type. */
  args?: unknown[];
  /** Letters to follow with `getChild` first. */
  below?: string;
  /** Which trie it is made on; the first is 0. */
  on?: number;
}

/** One call for each argument. `method` may be one that a course has added. */
export function ask(method: Action | (string & {}), ...args: (string | number)[]): TrieCall[] {
  const action = method as Action;
  return args.length === 0 ? [{ action }] : args.map((argument) => ({ action, argument }));
}

/** One call of a course's method, with all of these arguments. */
export function askWith(method: string, ...args: unknown[]): TrieCall[] {
  return [{ action: method as Action, args }];
}

export function put(...words: string[]): TrieCall[] {
  return words.map((argument) => ({ action: "put", argument }));
}

export function below(letters: string, calls: TrieCall[]): TrieCall[] {
  return calls.map((call) => ({ ...call, below: letters }));
}

export function onOther(calls: TrieCall[]): TrieCall[] {
  return calls.map((call) => ({ ...call, on: 1 }));
}

export const isLegal = (word: string): boolean => !/[^a-z]/.test(word);

export function methodOf(action: Action): Method {
  return Object.hasOwn(OTHER_ACTIONS, action)
    ? OTHER_ACTIONS[action as keyof typeof OTHER_ACTIONS]
    : (action as Method);
}

/** As against a method that a course has added. */
export const isBuiltIn = (action: string): boolean => METHODS.includes(methodOf(action as Action));

export const looksAtNodes = (action: Action): boolean => isBuiltIn(action) && /^(stor|node)/.test(action);

const MAX_CALLS_SHOWN = 12;

const isPlainAdd = ({ action, below, on }: TrieCall): boolean =>
  (action === "put" || action === "add") && !below && !on;

/** The calls as lines to paste into a test. */
export function callsAsCode(calls: TrieCall[]): string[] {
  const tries = [...new Set(calls.map(({ on = 0 }) => on))];
  const nameOf = (on = 0): string => ["trie", "other"][tries.indexOf(on)] ?? `trie${on}`;
  const lines = calls.flatMap((call, index) => {
    if (calls.length <= MAX_CALLS_SHOWN || !isPlainAdd(call)) return lineFor(call, nameOf(call.on));
    // A long run of adds is one line, so that it need not be cut.
    if (index > 0 && isPlainAdd(calls[index - 1])) return [];
    const end = calls.findIndex((it, at) => at > index && !isPlainAdd(it));
    const words = calls.slice(index, end === -1 ? undefined : end).map(({ argument }) => argument);
    return `${nameOf()}.addAll(${shown(words)});`;
  });
  const cut =
    lines.length > MAX_CALLS_SHOWN
      ? [...lines.slice(0, 3), `// …${lines.length - 6} more calls`, ...lines.slice(-3)]
      : lines;
  return [...tries.slice(0, 3).map((on) => `const ${nameOf(on)} = new Trie();`), ...cut];
}

function lineFor({ action, argument, args, below = "" }: TrieCall, name: string): string {
  const trie = name + [...below].map((letter) => `.getChild(${letter.charCodeAt(0) - 97})!`).join("");
  if (action === "iterator") return `[...${trie}];`;
  if (action === "twoIterators") return `[${trie}.iterator(), ${trie}.iterator()]; // call next() on each in turn`;
  if (looksAtNodes(action)) {
    const question =
      action === "stores" ? `whether isWord and children spell ${shown(argument)}` : "isWord and children";
    return `console.dir(${trie}, { depth: null }); // ${question}`;
  }
  const remark = action.endsWith("LeavesAlone") ? " // compare the nodes before and after" : "";
  return `${trie}.${methodOf(action)}(${(args ?? [argument ?? []].flat()).map(shown).join(", ")});${remark}`;
}
