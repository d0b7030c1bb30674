// A search that never prunes takes seconds or minutes for any board, however few its words. So it is asked about every
// rule at once, on as few boards as can be.
import { asMistake, isSlow, Mistake, type Puzzle, type Search, type SearchRule } from "#core";
import { ALL_RULES, WORDS_BY_RULE } from "../../../../fixtures/hidden/boards.ts";
import { oncePerSubmission } from "../once.ts";
import { wrongRunOf } from "../trial.ts";
import { EVERY_STEP, failsEveryStep } from "./every-step.ts";
import { all, type Judge, onceEach, onlyLexiconWords, reallySearches, sameWords, sameWordsOnce } from "./judges.ts";
import { searchTrial } from "./search-trial.ts";

/** For one board. With more, the usual boards and measurements could take longer than a submission is given. */
const AFFORDABLE_STEPS = 250_000_000;

/** These get boards of their own, where that can be afforded. */
const ABOUT_CALLS: SearchRule[] = ["empty", "fresh-calls"];

/** The rules that are not about any word in particular. */
const JUDGES: Partial<Record<SearchRule, Judge>> = {
  basics: onBoard(0, reallySearches),
  "whole-words": onBoard(0, onlyLexiconWords),
  "once-each": onBoard(1, (found, answer, puzzle) => onceEach(listedIn(puzzle, found), answer, puzzle)),
  "fresh-calls": onBoard(1, (found, _, puzzle) => sameWords(listedIn(ALL_RULES[0], found), [], puzzle)),
};

/** The steps that a slow search takes for a board, or its running out of them. Nothing for any other search. */
const paceOf = oncePerSubmission(async (search: Search): Promise<number | Mistake | undefined> => {
  if (search.searcher.mayReuse || !(await isSlow(search))) return undefined;
  const solved = await search.solve([EVERY_STEP]).catch(asMistake);
  if (!(solved instanceof Mistake)) return solved.steps;
  const evidence = searchTrial(search, sameWords).show([{ ...EVERY_STEP, words: EVERY_STEP.words.slice(0, 3) }]);
  return solved.message.includes("ran out of steps") ? solved.with({ evidence }) : undefined;
});

export async function isUnaffordable(search: Search): Promise<boolean> {
  const pace = await paceOf(search);
  return pace instanceof Mistake || (pace ?? 0) > AFFORDABLE_STEPS;
}

/** For when any run will do. A slow search gets boards that it has been given already, in place of `usual`. */
export async function anyRunOf(search: Search, usual: Puzzle): ReturnType<Search["solve"]> {
  const pace = await paceOf(search);
  if (pace instanceof Mistake) throw pace;
  return pace === undefined ? search.solve([usual]) : search.solve(ALL_RULES, { steps: stepsForAll(pace) });
}

/** True if the search is slow and has been seen to keep these rules. Throws if it breaks one and can be asked no more. */
export async function isSettledIfSlow(search: Search, rules: SearchRule[]): Promise<boolean> {
  if (rules.length === 0 || !rules.every((rule) => rule in JUDGES || rule in WORDS_BY_RULE)) return false;
  const pace = await paceOf(search);
  if (pace instanceof Mistake) throw pace;
  if (pace === undefined) return false;
  const wrongBy = (judge: Judge): ReturnType<typeof wrongRunOf<Puzzle[]>> =>
    wrongRunOf(searchTrial(search, judge, stepsForAll(pace)), ALL_RULES);
  if (pace <= AFFORDABLE_STEPS) {
    if (rules.some((rule) => ABOUT_CALLS.includes(rule)) || (await failsEveryStep(search))) return false;
    return !(await wrongBy(search.searcher.isOnceEach ? sameWordsOnce : sameWords));
  }
  const run = await wrongBy(all(...rules.map((rule) => JUDGES[rule] ?? onWords(WORDS_BY_RULE[rule]))));
  if (run) throw run.mistake;
  return true;
}

function stepsForAll(pace: number): number {
  return 2 * ALL_RULES.length * pace;
}

function listedIn({ words }: Puzzle, found: string[]): string[] {
  return found.filter((word) => words.includes(word));
}

function onBoard(index: number, judge: Judge): Judge {
  return (found, answer, puzzle) => (puzzle === ALL_RULES[index] ? judge(found, answer, puzzle) : undefined);
}

function onWords(words: string[]): Judge {
  return (found, answer, puzzle) => {
    const isJudged = (word: string): boolean => words.includes(word) && puzzle.words.includes(word);
    return sameWords(found.filter(isJudged), answer.filter(isJudged), puzzle);
  };
}
