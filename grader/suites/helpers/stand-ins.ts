// Working parts to put in the place of a student's, so that a fault is charged once. None holds an answer to the lab.
import { ask, filesNeededBy, orNothing, resultsOf, TRIE, type TrieClass, type Variation } from "#core";
import { submission } from "#submission";
import { oncePerSubmission } from "./once.ts";

const SOLVER = "src/solver.ts";

function throwsToRefuse(Trie: TrieClass): boolean {
  try {
    new Trie().add("don't");
    return false;
  } catch (error) {
    return !(error instanceof TypeError);
  }
}

/** It refuses a word in the student's own way, since their program has to cope with that. */
const workingTrie = oncePerSubmission(async (_: undefined) => {
  const mayThrow = submission().work.sources.some(
    ({ path, text }) =>
      path !== SOLVER && /\bthrow\b/.test(text) && filesNeededBy(submission().work, TRIE.file).includes(path),
  );
  const addsWords = mayThrow && (await resultsOf(submission(), ask("put", "ab", "z")).catch(orNothing));
  const throws =
    addsWords &&
    (
      await submission()
        .call({ ...TRIE, probe: throwsToRefuse, input: null })
        .catch(orNothing)
    )?.value === true;
  return `import { ProvidedTrie } from "#support";
    export class Trie extends ProvidedTrie {
      add(word) {
        if (${throws === true} && /[^a-z]/.test(word)) throw new Error("not a word in a to z");
        return super.add(word);
      }
      contains(word) { return [...this].includes(word); }
      toString() { return "[" + [...this].join(", ") + "]"; }
    }`;
});

/** No search: it is told what this one board spells, and only asks the lexicon which of those are words. */
export function solverFor(board: readonly string[], spelt: string[]): string {
  return `export function findWords(board, lexicon) {
    const nodeOf = (word) => [...word].reduce((node, letter) => node?.getChild(letter.charCodeAt(0) - 97), lexicon);
    const spelt = String(board) === ${JSON.stringify(String(board))} ? ${JSON.stringify(spelt)} : [];
    return spelt.filter((word) => nodeOf(word)?.containsEmptyString());
  }`;
}

/** For what the file imports: the stand-ins alone; then beside those files' other exports; then the student's own. */
export async function variationsFor(file: string, solver?: string): Promise<Variation[]> {
  const { work } = submission();
  const imported = work.sources
    .filter(({ path }) => filesNeededBy(work, file).includes(path))
    .flatMap(({ imports }) => imports.map(({ specifier }) => specifier.toLowerCase().replace(/^.*\/|\.[jt]s$/g, "")));
  const standIns = {
    ...(imported.includes("trie") && { [TRIE.file]: await workingTrie(undefined) }),
    ...(solver && imported.includes("solver") && { [SOLVER]: solver }),
  };
  if (Object.keys(standIns).length === 0) return [{}];
  const withRest = Object.entries(standIns).map(([path, text]) => [
    path,
    `${text} export * from "./${path.slice(4)}";`,
  ]);
  const quiet = [SOLVER, TRIE.file].flatMap((path) => filesNeededBy(work, path));
  return [{ standIns }, { standIns: Object.fromEntries(withRest), quiet }, solver ? { quiet } : {}];
}
