// The right answers, from a plain set of strings.
import { type Call, isLegal } from "./calls.ts";

export const A_TRIE = "(a trie)";
export const NO_SUBTRIE = "(getChild gave no subtrie)";

/** What each call should give; `undefined` where any result will do. Also the words in the last call's trie. */
export function model(calls: Call[]): { expected: unknown[]; words: string[] } {
  const sets = [new Set<string>(), new Set<string>()];
  const expected = calls.map((call) => expectedOf(call, sets[Number(call.isOnOther ?? false)]));
  return { expected, words: [...sets[Number(calls.at(-1)?.isOnOther ?? false)]].sort() };
}

function expectedOf({ action, argument, below = "" }: Call, all: Set<string>): unknown {
  const word = String(argument);
  const endings = (): string[] => [...all].flatMap((it) => (it.startsWith(below) ? it.slice(below.length) : [])).sort();
  if (below !== "" && endings().length === 0) return NO_SUBTRIE;
  switch (action) {
    case "put":
      all.add(word);
      return undefined;
    case "add":
      return all.size < all.add(word).size;
    case "refuse":
      return false;
    case "contains":
      return isLegal(word) && all.has(below + word);
    case "containsEmptyString":
      return all.has(below);
    case "isEmpty":
      return endings().length === 0;
    case "getChild":
      return endings().some((ending) => ending.charCodeAt(0) - 97 === argument) ? A_TRIE : null;
    case "size":
      return endings().length;
    case "toString":
      return `[${endings().join(", ")}]`;
    case "iterator":
    case "storedWords":
      return endings();
    case "twoIterators":
      return [endings(), endings()];
    case "nodeShape":
      return "right";
    case "containsLeavesAlone":
    case "refuseLeavesAlone":
      return "the same nodes";
  }
}
