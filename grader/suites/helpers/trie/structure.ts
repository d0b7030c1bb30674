import {
  asDiagnosis,
  asMistake,
  callsAsCode,
  Mistake,
  orNothing,
  type ProbeTools,
  put,
  type StudentTrie,
  TRIE,
  type TrieClass,
} from "#core";
import { submission } from "#submission";
import { measuredTrie } from "./expect-like-a-set.ts";

const WORD = "blockheading";
const LIMITS = { steps: 1_000_000, rounds: 10_000 };

/** Lenient about everything but the point: that a word is a chain of nodes, and that `contains` goes by them. */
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

export async function expectLinkedNodes(): Promise<void> {
  // A word of few letters, in case `add` refuses one of them, which is another check's to charge.
  const call = (probe: typeof isLinked, input: string): Promise<unknown> =>
    submission()
      .call({ ...TRIE, probe, input, limits: LIMITS })
      .then(({ value }) => value);
  const evidence = { tried: callsAsCode(put(WORD)) };
  const summary = "This Trie is not a tree of nodes.";
  const linked = await call(isLinked, WORD).catch(asMistake);
  if (linked !== true && (await call(isLinked, "bcdefghi").catch(orNothing)) !== true) {
    const diagnosis = "add does not make a node for each letter: the words are kept some other way, or not at all.";
    const mistake =
      linked instanceof Mistake ? linked.with({ evidence }) : new Mistake({ summary, diagnosis, evidence });
    if (!mistake.isAboutInput || mistake.message.includes("ran out of time")) throw mistake;
    const findings = (await measuredTrie(undefined))?.findings ?? [];
    throw mistake.with(
      asDiagnosis(findings.filter(({ rules }) => rules.includes("nodes") || rules.includes("separate")).slice(-1)),
    );
  }
  // A contains that crashes or hangs is charged by its own checks.
  if ((await call(outlivesItsNodes, WORD).catch(orNothing)) !== true) return;
  throw new Mistake({
    summary,
    diagnosis: "contains does not go by the nodes: the words are also kept some other way.",
    evidence,
  });
}
