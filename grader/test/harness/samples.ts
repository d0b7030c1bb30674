import { solutionWith } from "../../../fixtures/sample-submission.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../../fixtures/wrong/trie.ts";

export const wrong = (name) => solutionWith(...[...WRONG_SOLVERS, ...WRONG_TRIES].find((it) => it.name === name).edits);

/** The solution, with code added at the start of a method, of `findWords`, or of a file. */
export const inSize = (code) => solutionWith(["trie", "let count =", `${code}; let count =`]);
export const inFindWords = (code) => solutionWith(["solver", "const found =", `${code}; const found =`]);

export function atTopOf(name, code, files = solutionWith()) {
  return { ...files, [`src/${name}.ts`]: `${code}\n${files[`src/${name}.ts`]}` };
}
