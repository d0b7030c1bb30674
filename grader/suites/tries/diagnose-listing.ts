import type { Call } from "./calls.ts";

/** For a listing that is wrong though the nodes are right. */
export function listingDiagnosis({ action }: Call, expected: unknown, found: unknown): string | undefined {
  if (action === "twoIterators") {
    const [first, second] = Array.isArray(found) ? found : [];
    const isSame = JSON.stringify(first) === JSON.stringify(second);
    return isSame
      ? compare("iterator", (expected as string[][])[0], first)
      : "Two iterators of one trie share their position.";
  }
  if (action === "iterator") return compare("iterator", expected as string[], found);
  if (action !== "toString") return undefined;
  if (typeof found !== "string") return "toString does not return a string.";
  const lettersOf = (text: string): string[] => text.match(/[a-z]+/g) ?? [];
  if (found === "[object Object]") return "The Trie has no toString of its own.";
  const difference = compare("toString", lettersOf(String(expected)), lettersOf(found));
  if (difference) return difference;
  return String(expected).startsWith("[,") && found === String(expected).replace(", ", "")
    ? "toString leaves out the empty string."
    : 'toString has the right words but not the form "[a, at, bat]".';
}

function compare(method: string, expected: string[], found: unknown): string | undefined {
  if (!Array.isArray(found)) return undefined;
  const missing = expected.filter((word) => !found.includes(word));
  const extra = found.filter((word) => !expected.includes(word));
  if (missing.length > 0 && extra.length > 0)
    return `${method} spells words wrongly. Check how a slot becomes a letter and joins the prefix.`;
  if (extra.length > 0) {
    const arePrefixes = extra.every((start) => expected.some((word) => word.startsWith(String(start))));
    return arePrefixes
      ? `${method} lists the starts of words as words.`
      : `${method} lists something that is not a word of the trie.`;
  }
  if (missing.includes("")) return `${method} leaves out the empty string.`;
  if (missing.length > 0) {
    const isRelated = (relation: (word: string, other: string) => boolean): boolean =>
      missing.every((word) => found.some((other) => relation(word, String(other))));
    if (isRelated((word, other) => word.startsWith(other)))
      return `${method} stops at a word, and misses the longer ones below it.`;
    if (isRelated((word, other) => other.startsWith(word)))
      return `${method} misses a word that is the start of a longer one.`;
    return missing.every((word) => word.includes("z"))
      ? `${method} misses words with a z: it stops one slot short.`
      : `${method} leaves out a word that the trie holds.`;
  }
  if (found.length > expected.length) return `${method} lists a word more than once.`;
  return found.join() === expected.join() ? undefined : `${method} lists the words out of alphabetical order.`;
}
