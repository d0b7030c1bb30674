// What is wrong with the words that a search gave, and at which step it shows.
import { ASSIGNMENT } from "../assignment.ts";
import type { FoundWord, Problem, Step } from "../page/data.ts";
import type { SearchResult } from "./probes.ts";
import { facesOf, type Puzzle, type Search } from "./searches.ts";
import { offset, spellingsOf, touches } from "./spellings.ts";

export interface Run {
  search: Search;
  puzzle: Puzzle;
  steps: Step[];
  /** Whether the search went on after the last of the steps. */
  isCut: boolean;
  /** Missing if the search was stopped. */
  result?: SearchResult;
}

export interface CheckedWords {
  right: FoundWord[];
  /** Wrong, repeated and late words. */
  problems: Problem[];
  /** With the ways to spell each. */
  missed: [word: string, spellings: number[][]][];
  /** Those for which there are too many possible paths to check. */
  unchecked: string[];
}

const minimumLengthOf = ({ lexicon }: Search): number => (lexicon === "trie" && ASSIGNMENT.minimumLength) || 0;

export function checkWords(run: Run): CheckedWords {
  const { search, puzzle, steps, result } = run;
  const lexicon = new Set(puzzle.words);
  const asked = [...lexicon].filter(
    (word) => word === (puzzle.given ?? word) && word.length >= minimumLengthOf(search),
  );
  const spellings = asked.map((word) => [word, spellingsOf(word, puzzle.board, search)] as const);
  const answer = new Map(spellings.flatMap(([word, ways]) => (ways?.length ? [[word, ways] as const] : [])));
  const unchecked = spellings.flatMap(([word, ways]) => (ways ? [] : word));

  const stepsOfWord = new Map<string, number[]>();
  for (const [index, { kind, letters }] of steps.entries())
    if (kind === (search.lexicon === "trie" ? "word" : "yield"))
      stepsOfWord.set(letters, [...(stepsOfWord.get(letters) ?? []), index]);
  const end = run.isCut ? undefined : steps.length - 1;
  const counts = new Map(result?.counts ?? [...stepsOfWord.keys()].map((word) => [word, 1]));
  const found = [...counts].map(([word, times]) => ({ word, times, step: stepsOfWord.get(word)?.[0] ?? end }));
  const right = found.filter(({ word }) => answer.has(word));
  // A trie's word that was only reached, by a search that was then stopped, has not been given.
  const given = result || search.lexicon === "dictionary" ? found : [];
  const wrong = given.filter(({ word }) => !answer.has(word) && !unchecked.includes(word));
  const repeated = right.filter(({ times }) => times > 1 && search.lexicon === "trie");
  return {
    right,
    problems: [
      ...wrong.map((it) => wrongWord(run, it, lexicon)),
      ...repeated.map(({ word, times, step }): Problem => {
        const says = `“${word}” is given ${result?.isComplete ? "" : "at least "}${times} times. Each word must be given once.`;
        return { kind: "repeated", word, says, step: stepsOfWord.get(word)?.[1] ?? step };
      }),
      ...lateYield(run),
    ],
    missed: result?.isComplete ? [...answer].filter(([word]) => !counts.has(word)) : [],
    unchecked,
  };
}

function wrongWord(run: Run, found: FoundWord, lexicon: Set<string>): Problem {
  const { word } = found;
  const firstStep = (kind: Step["kind"]): number =>
    run.steps.findIndex((it) => it.kind === kind && it.letters === word);
  const at = [firstStep("yield"), firstStep("word"), firstStep("enter")].find((index) => index !== -1) ?? -1;
  const why =
    whyWrong(run, word, lexicon) ?? `this board does not spell it.${brokenRule(run, run.steps[at]?.path ?? [])}`;
  return { kind: "wrong", word, says: `“${word}” is given, but ${why}`, step: at === -1 ? found.step : at };
}

function whyWrong({ search, puzzle }: Run, word: string, lexicon: Set<string>): string | undefined {
  if (!lexicon.has(word)) return `it is not a word of the ${search.lexicon === "trie" ? "lexicon" : "dictionary"}.`;
  if ((puzzle.given ?? word) !== word) return `the word to check is “${puzzle.given}”.`;
  return word.length < minimumLengthOf(search)
    ? `a word needs at least ${minimumLengthOf(search)} letters.`
    : undefined;
}

function brokenRule({ search, puzzle }: Run, path: number[]): string {
  if (!search.mayReuse && new Set(path).size < path.length) return " Its path uses a square twice.";
  const jump = path.findIndex((square, index) => index > 0 && !touches(puzzle.board, path[index - 1], square));
  if (jump === -1) return "";
  return path[jump] === path[jump - 1] ? " Its path stays on a square." : " Its path joins squares that do not touch.";
}

/** A lazy generator has yielded one word before it finds the next. */
function lateYield({ steps, puzzle, search }: Run): Problem[] {
  if (search.lexicon === "trie" || puzzle.given !== undefined) return [];
  const step = steps.findIndex(({ kind }) => kind === "yield");
  const lastRead = steps.map(({ kind }) => kind !== "yield" && kind !== "end").lastIndexOf(true);
  const yielded = new Set(steps.flatMap(({ kind, letters }) => (kind === "yield" ? letters : [])));
  if (step < lastRead || yielded.size < 2) return [];
  const says =
    "The first yield comes only here, after the whole search. A lazy generator yields each word as it is found.";
  return [{ kind: "late", word: steps[step].letters, says, step }];
}

/** The step that gets furthest along the word. `leavesMarks` is whether squares were measured to stay marked. */
export function whereMissed(run: Run, word: string, spellings: number[][], leavesMarks: boolean): Problem {
  const { steps, puzzle, search } = run;
  const problem = { kind: "missed", word } as const;
  if (run.isCut) return { ...problem, says: `“${word}” is on the board, but it is never given.` };
  const spellingThrough = (path: number[] = []): number[] | undefined =>
    spellings.find((spelling) => path.every((square, index) => square === spelling[index]));
  const isOnTheWay = ({ kind, letters, path }: Step): boolean =>
    ["start", "enter", "word", "down"].includes(kind) &&
    word.startsWith(letters) &&
    spellingThrough(path) !== undefined;
  const furthest = steps
    .filter(isOnTheWay)
    .reduce((best, step) => (step.letters.length > best.letters.length ? step : best));
  const { letters, path } = furthest;
  const step = steps.indexOf(furthest);
  if (letters === word)
    return { ...problem, step, says: `The search gets to the end of “${word}” here, but never gives the word.` };

  const lost = (how: string): Problem => ({ ...problem, step, says: `“${word}” is lost here: ${how}` });
  if (!path) return lost(`the search never reaches “${word.slice(0, letters.length + 1)}” in the ${search.lexicon}.`);
  if (search.isQu && letters.endsWith("q")) return lost("the search takes the q of this square, and never its u.");
  const square = (spellingThrough(path) as number[])[path.length];
  const face = facesOf(puzzle.board, search)[square];
  const usedAt = steps
    .slice(0, step)
    .map((it) => it.path?.at(-1))
    .lastIndexOf(square);
  const next = { square, isStillMarked: leavesMarks && usedAt !== -1 };
  if (next.isStillMarked)
    return { ...lost(`the search skips the ${face}, which it used at step ${usedAt} and left marked.`), next };
  if (path.length === 0) return { ...lost(`the search never starts a word from the ${face}.`), next };
  const [down, right] = offset(puzzle.board, path[path.length - 1], square);
  const direction = [["up", "", "down"][down + 1], ["left", "", "right"][right + 1]].filter(Boolean).join("-");
  return { ...lost(`from “${letters}” the search never goes on ${direction} to the ${face}.`), next };
}
