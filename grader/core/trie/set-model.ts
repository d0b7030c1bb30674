// What each call should give, from a plain set of strings. Values in brackets stand for what JSON cannot hold.
import { isDeepStrictEqual } from "node:util";
import { isLegal, type TrieCall } from "./calls.ts";

export const A_TRIE = "(a trie)";
export const NO_SUBTRIE = "(getChild gave no subtrie)";

/** `undefined` where any result will do. */
export function expectedOf(calls: TrieCall[]): unknown[] {
  const sets: Set<string>[] = [];
  return calls.map((call) => {
    sets[call.on ?? 0] ??= new Set();
    return answer(call, sets[call.on ?? 0]);
  });
}

/** Unless `isExact`, `undefined` will do for false or null, so that one missing `return` does not fail every rule. */
export function agrees(expected: unknown, found: unknown, isExact = false): boolean {
  if (expected === undefined || expected === found || isDeepStrictEqual(expected, found)) return true;
  return !isExact && (expected === false || expected === null) && (found === "(undefined)" || found === null);
}

function answer({ action, argument, below = "" }: TrieCall, all: Set<string>): unknown {
  const word = String(argument);
  const endings = (): string[] => [...all].flatMap((it) => (it.startsWith(below) ? it.slice(below.length) : [])).sort();
  if (below !== "" && endings().length === 0) return NO_SUBTRIE;
  switch (action) {
    case "put":
      if (isLegal(word)) all.add(below + word);
      return undefined;
    case "add":
      return isLegal(word) && all.size < all.add(below + word).size;
    case "refuse":
      return false;
    case "contains":
    case "stores":
      return all.has(below + word);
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
    case "nodes":
      return undefined;
    case "nodeShape":
      return "(right)";
    case "containsLeavesAlone":
    case "refuseLeavesAlone":
      return "(the same nodes)";
  }
}
