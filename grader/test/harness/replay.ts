// The squares that each right search is really on, told by the search itself.
import { ASSIGNMENTS, bundle, gatherWork, perform } from "#core";
import * as support from "#support";
import { edited, filesIn, rightSubmissions, solutionWith } from "../../../fixtures/sample-submission.ts";
import { SEARCHES } from "../../../starter/kit/show/searches.ts";

/** Before what text each search can say which square it is about to look up, and how. */
const TELLS = {
  "solution solver": ["let node = parent.getChild", "square.index"],
  "blanks-out-squares solver": ["for (let i = 0; i < face.length", "(y - 1) * 4 + x - 1"],
  "explicit-stack solver": ["const piece =", "top.at"],
  "generator-with-copied-marks solver": ["let next = t.getChild", "r * 4 + c"],
  "textbook solver": ["const face =", "y * 4 + x"],
  "solution backtracking": ["const node = findLetter", "square.row * 4 + square.column"],
  "part3-filtering backtracking": ["for (const node of members(d))", "r * 4 + c"],
  "part3-stack-once-each backtracking": ["let node = top.letters", "here"],
};
const NUMBER_THE_SQUARES = ["solver", "squares.push(square);", "square.index = squares.push(square) - 1;"];

/** These go through the lexicon's letters, and not the board's. */
export const LED_BY_LEXICON = ["trie-led-search", "part3-breadth-first"];

/** Every right search in solution/ and fixtures/. */
export const RIGHT_SEARCHES = Object.entries({ solution: solutionWith(), ...rightSubmissions() }).flatMap(
  ([owner, files]) =>
    SEARCHES.filter(({ file }) => owner === "solution" || file in filesIn(`fixtures/right/${owner}`)).map((search) => ({
      owner,
      files,
      search,
    })),
);

/** The function itself, in this process. */
export async function loadSearch(files, { file, name }) {
  const unread = Object.entries(files).map(([path, text]) => ({
    path,
    from: path,
    read: async () => Buffer.from(text),
  }));
  const { sources } = await gatherWork({ ...ASSIGNMENTS[0], files: [file] }, unread, []);
  const { code } = await bundle(sources, file);
  const request = { kind: "call", code, exportName: name, probe: "(it) => it", limits: { steps: 1e12, rounds: 1e9 } };
  const quiet = { ...request, code: `const console = { error() {} };${code}` };
  return new Promise((resolve) => {
    perform(quiet, { support }, { onEnding: ({ value }) => resolve(value), onLoaded() {}, onRunning() {} });
  });
}

/** Gives a function from a puzzle to the search's real steps, and to the squares that it tried, in order. */
export async function truthOf({ owner, files, search }) {
  const name = search.lexicon === "trie" ? "solver" : "backtracking";
  const [text, square] = TELLS[`${owner} ${name}`];
  const edits = [[name, text, `globalThis.triedSquares.push(${square}); ${text}`]];
  const run = await loadSearch(edited(files, owner === "solution" ? [...edits, NUMBER_THE_SQUARES] : edits), search);
  return ({ board, words }) => {
    const [steps, tried] = [[], []];
    globalThis.triedSquares = tried;
    const trie = (real, letters, path) => ({
      isEmpty: () => real.isEmpty(),
      containsEmptyString: () => real.containsEmptyString(),
      getChild(n) {
        const isU = letters.endsWith("q");
        const step = { letters: letters + String.fromCharCode(97 + n), path: isU ? path : [...path, tried.at(-1)] };
        steps.push(step);
        return real.getChild(n) && trie(real.getChild(n), step.letters, step.path);
      },
    });
    const dictionary = (real, letters, path) => {
      let step = null;
      return (
        real && {
          letter: real.letter,
          side: dictionary(real.side, letters, path),
          get isWord() {
            step = { letters: letters + real.letter, path: [...path, tried.at(-1)] };
            steps.push(step);
            return real.isWord;
          },
          get down() {
            return dictionary(real.down, step.letters, step.path);
          },
        }
      );
    };
    const provided = new support.ProvidedTrie();
    provided.addAll(words);
    const lexicon = name === "solver" ? trie(provided, "", []) : dictionary(support.buildDictionary(words), "", []);
    Array.from(run(board, lexicon));
    return { steps, tried };
  };
}

/** The drawn steps that `truthOf` also lists. */
export function lookUpsIn(steps, { lexicon }) {
  const kinds = lexicon === "trie" ? ["enter", "drop"] : ["enter", "word"];
  return steps.filter(({ kind }) => kinds.includes(kind)).map(({ letters, path }) => ({ letters, path }));
}
