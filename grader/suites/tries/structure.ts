import { Mishap, type Mistake, type ProbeTools, submission } from "#grader";
import { orNothing } from "../shrink.ts";
import { asCode, put } from "./calls.ts";
import { STEPS, type StudentTrie, type TrieClass } from "./probe.ts";

const WORD = "blockheading";

/** Lenient about everything but the point: that a word is a chain of nodes, and that `contains` goes by them. */
function isLinked(Trie: TrieClass, word: string, { step }: ProbeTools): boolean {
  step("new Trie()");
  const trie = new Trie();
  step("Trie.add");
  trie.add(word);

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

  // Fields whose names start with # cannot be seen, but getChild then leads to the same nodes every time.
  step("Trie.getChild");
  let node: StudentTrie | null | undefined = trie;
  for (const letter of word) {
    const slot = letter.charCodeAt(0) - 97;
    const child: StudentTrie | null | undefined = node?.getChild(slot);
    node = child === node?.getChild(slot) ? child : null;
  }
  return node instanceof Trie && !holdsWordWhole && trie.children === undefined;
}

function outlivesItsNodes(Trie: TrieClass, word: string): boolean {
  const trie = new Trie();
  trie.add(word);
  if (!Array.isArray(trie.children) || trie.contains(`z${word}`)) return false;
  trie.children.fill(new Trie().children?.[0]);
  return trie.contains(word) === true;
}

export async function structureMistake(): Promise<Mistake | undefined> {
  const call = { file: "src/trie.ts", exportName: "Trie", input: WORD, steps: STEPS };
  const mistake = (diagnosis: string): Mistake => ({
    summary: "This Trie is not a tree of nodes.",
    diagnosis,
    evidence: { tried: asCode(put(WORD)) },
  });
  const linked = await submission()
    .call({ ...call, probe: isLinked })
    .catch(unlessGetChild);
  if (linked?.value !== true)
    return mistake("add does not make a node for each letter: the words are kept some other way, or not at all.");
  // A contains that crashes or hangs is charged by its own checks.
  const outlives = await submission()
    .call({ ...call, probe: outlivesItsNodes })
    .catch(orNothing);
  return outlives?.value === true
    ? mistake("contains does not go by the nodes: the words are also kept some other way.")
    : undefined;
}

/** getChild is only asked once the fields have shown no chain, so that is the thing to report. */
function unlessGetChild(error: unknown): undefined {
  if (error instanceof Mishap && /Trie\.getChild/.test(error.message)) return undefined;
  throw error;
}
