// Whether a Trie is a tree at all, whatever its fields are called.
import { orNothing } from "../run/mistake.ts";
import type { ProbeTools } from "../run/request.ts";
import type { Code } from "../run/student-code.ts";
import { type StudentTrie, TRIE, type TrieClass } from "./probe.ts";

/** No a, z or repeated letter, which other bugs tend to touch. */
export const LINKED_WORD = "bcdefghi";

export interface Structure {
  /** `add` makes a chain of objects, one for each letter. */
  isLinked: boolean;
  /** `contains` still knows a word once its nodes are gone. */
  outlivesItsNodes: boolean;
}

export async function structureOf(code: Code): Promise<Structure> {
  const isSo = async (probe: typeof isLinked): Promise<boolean> => {
    const limits = { steps: 300_000, rounds: 10_000 };
    return (await code.call({ ...TRIE, probe, input: LINKED_WORD, limits }).catch(orNothing))?.value === true;
  };
  return { isLinked: await isSo(isLinked), outlivesItsNodes: await isSo(outlivesItsNodes) };
}

/**
 * These probes test only that a word is a chain of nodes, and that `contains` follows them. Other bugs do not matter
 * here.
 */
function isLinked(Trie: TrieClass, word: string, { running }: ProbeTools): boolean {
  const trie = running("new Trie()", () => new Trie());
  running("Trie.add", () => trie.add(word));

  const seen = new Set<unknown>([trie]);
  let depth = 0;
  let holdsWordWhole = false;
  for (let level: object[] = [trie]; level.length > 0 && depth < word.length; depth++) {
    const values = level.flatMap((it) =>
      it instanceof Map || it instanceof Set ? [...it.keys(), ...it.values()] : Object.values(it),
    );
    holdsWordWhole ||= values.includes(word);
    level = values.filter(
      (value) => typeof value === "object" && value !== null && !seen.has(value) && seen.add(value),
    );
  }
  if (depth === word.length) return true;
  if (holdsWordWhole || trie.children !== undefined) return false;

  // Fields whose names start with # cannot be seen, but getChild then leads to the same nodes every time.
  try {
    let node: StudentTrie | null | undefined = trie;
    for (const letter of word) {
      const child: StudentTrie | null | undefined = node?.getChild(letter.charCodeAt(0) - 97);
      node = child === node?.getChild(letter.charCodeAt(0) - 97) ? child : null;
    }
    return node instanceof Trie && node !== trie;
  } catch {
    return false;
  }
}

function outlivesItsNodes(Trie: TrieClass, word: string, { running }: ProbeTools): boolean {
  return running("Trie.contains", () => {
    const trie = new Trie();
    trie.add(word);
    if (!Array.isArray(trie.children) || trie.contains(`z${word}`) || trie.contains(word.slice(1))) return false;
    trie.children.fill(new Trie().children?.[0]);
    return trie.contains(word) === true;
  });
}
