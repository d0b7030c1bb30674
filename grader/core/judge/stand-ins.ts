// Working parts to put in the place of a student's, so that a bug costs points once. None holds an answer to the lab.
import type { Variation } from "../run/bundle.ts";
import { orNothing } from "../run/mistake.ts";
import type { Code } from "../run/student-code.ts";
import { findWords } from "../search/searchers.ts";
import { filesNeededBy } from "../source/work.ts";
import { TRIE, type TrieClass } from "../trie/probe.ts";

function throwsToRefuse(Trie: TrieClass): boolean {
  let hasAdded = false;
  try {
    hasAdded = [new Trie().add("ab"), new Trie().add("z")].length > 0;
    new Trie().add("don't");
    return false;
  } catch (error) {
    // A crash such as "Cannot read properties of null" does not count as refusing the word.
    return hasAdded && !/^Cannot (read|set)|is not a function$|^Maximum call stack/.test(Object(error).message);
  }
}

/**
 * It refuses a bad word as the student's Trie does, by throwing or by returning false, since their program expects
 * that.
 */
async function workingTrie(code: Code): Promise<string> {
  const { work } = code;
  const needed = filesNeededBy(work, TRIE.file);
  const mayThrow = work.sources.some(({ path, text }) => needed.includes(path) && /\bthrow\b/.test(text));
  const call = { ...TRIE, probe: throwsToRefuse, input: null, limits: { steps: 300_000, rounds: 10_000 } };
  const throws = mayThrow && (await code.call(call).catch(orNothing))?.value === true;
  return `import { ProvidedTrie } from "#support";
    export class Trie extends ProvidedTrie {
      add(word) {
        if (${throws} && /[^a-z]/.test(word)) throw new Error("not a word in a to z");
        return super.add(word);
      }
      contains(word) { return [...this].includes(word); }
      toString() { return "[" + [...this].join(", ") + "]"; }
    }`;
}

/** No search: it is told what this one board spells, and only asks the lexicon which of those are words. */
export function solverFor(board: readonly string[], spelt: string[]): string {
  return `export function findWords(board, lexicon) {
    const nodeOf = (word) => [...word].reduce((node, letter) => node?.getChild(letter.charCodeAt(0) - 97), lexicon);
    const spelt = String(board) === ${JSON.stringify(String(board))} ? ${JSON.stringify(spelt)} : [];
    return spelt.filter((word) => nodeOf(word)?.containsEmptyString());
  }`;
}

/**
 * Three ways to run a file, best first: with working parts in place of its imports; with those and the imports' other
 * exports; and with the student's own files.
 */
export async function variationsFor(code: Code, file: string, solver?: string): Promise<Variation[]> {
  const { work } = code;
  const imported = work.sources
    .filter(({ path }) => filesNeededBy(work, file).includes(path))
    .flatMap(({ imports }) => imports.map(({ specifier }) => specifier.toLowerCase().replace(/^.*\/|\.[jt]s$/g, "")));
  const standIns = {
    ...(imported.includes("trie") && { [TRIE.file]: await workingTrie(code) }),
    ...(solver && imported.includes("solver") && { [findWords.file]: solver }),
  };
  if (Object.keys(standIns).length === 0) return [{}];
  const withRest = Object.entries(standIns).map(([path, text]) => [
    path,
    `${text} export * from "./${path.slice(4)}";`,
  ]);
  const quiet = [findWords.file, TRIE.file].flatMap((path) => filesNeededBy(work, path));
  return [{ standIns }, { standIns: Object.fromEntries(withRest), quiet }, solver ? { quiet } : {}];
}
