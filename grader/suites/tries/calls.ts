/** What a check can do to a trie. Those that are not methods of the Trie are explained here. */
export type Action =
  | "add"
  /** `add`, whatever it returns. */
  | "put"
  /** `add` of a word outside a to z: may return false or throw. */
  | "refuse"
  | "contains"
  | "containsEmptyString"
  | "isEmpty"
  | "getChild"
  | "size"
  | "toString"
  | "iterator"
  /** Two iterators of one trie, advanced in turn. */
  | "twoIterators"
  /** The words that the fields `isWord` and `children` spell. */
  | "storedWords"
  /** What is wrong with the make-up of the nodes, if anything. */
  | "nodeShape"
  /** Whether the nodes are the same after `contains`, or after a refused `add`. */
  | "containsLeavesAlone"
  | "refuseLeavesAlone";

export interface Call {
  action: Action;
  argument?: string | number;
  /** Letters to follow with `getChild` first. */
  below?: string;
  /** Made on a second trie. */
  isOnOther?: boolean;
}

export function ask(action: Action, ...args: (string | number)[]): Call[] {
  return args.length === 0 ? [{ action }] : args.map((argument) => ({ action, argument }));
}

export function put(...words: string[]): Call[] {
  return ask("put", ...words);
}

export function below(letters: string, calls: Call[]): Call[] {
  return calls.map((call) => ({ ...call, below: letters }));
}

export function onOther(calls: Call[]): Call[] {
  return calls.map((call) => ({ ...call, isOnOther: true }));
}

export const isLegal = (word: string): boolean => !/[^a-z]/.test(word);

const METHODS = new Map<Action, string>([
  ["put", "add"],
  ["refuse", "add"],
  ["refuseLeavesAlone", "add"],
  ["containsLeavesAlone", "contains"],
  ["twoIterators", "iterator"],
]);

/** The method of the student's that an action calls. */
export function methodOf(action: Action): string {
  return METHODS.get(action) ?? action;
}

const MAX_CALLS_SHOWN = 12;

/** The calls as lines to paste into a test. */
export function asCode(calls: Call[]): string[] {
  const lines = calls.map(lineFor);
  const cut =
    lines.length > MAX_CALLS_SHOWN
      ? [...lines.slice(0, 3), `// …${lines.length - 6} more calls`, ...lines.slice(-3)]
      : lines;
  const other = calls.some(({ isOnOther }) => isOnOther) ? ["const other = new Trie();"] : [];
  return ["const trie = new Trie();", ...other, ...cut];
}

function lineFor({ action, argument, below = "", isOnOther }: Call): string {
  const steps = [...below].map((letter) => `.getChild(${letter.charCodeAt(0) - 97})!`).join("");
  const trie = `${isOnOther ? "other" : "trie"}${steps}`;
  if (action === "iterator") return `[...${trie}];`;
  if (action === "twoIterators") return `[${trie}.iterator(), ${trie}.iterator()]; // call next() on each in turn`;
  if (action === "storedWords" || action === "nodeShape")
    return `console.dir(${trie}, { depth: null }); // isWord and children`;
  const remark = action.endsWith("LeavesAlone") ? " // compare the nodes before and after" : "";
  return `${trie}.${methodOf(action)}(${argument === undefined ? "" : JSON.stringify(argument)});${remark}`;
}
