import { FOR_FEEDBACK, orNothing } from "../shrink.ts";
import type { Flaw } from "./judges.ts";
import { type Path, pathsOf } from "./oracle.ts";
import type { Puzzle } from "./puzzle.ts";
import { sighting, surveyOf } from "./survey.ts";
import { firstFailure, type Trial } from "./trial.ts";

export interface Diagnosis {
  text?: string;
  /** How the solver may have come by an extra word. */
  path?: Path;
}

/** What follows from the flaw alone. */
export function plainDiagnosis({ kind }: Flaw): Diagnosis {
  if (kind === "repeated") return { text: "A word is given more than once. Collect the words in a set." };
  return kind === "not-iterable"
    ? { text: "The result is not a collection of words that for…of can go through to its end." }
    : {};
}

/** `puzzles` are as few as will fail, so each one of them, and each of their words, plays a part. */
export async function diagnose(trial: Trial, puzzles: Puzzle[], flaw: Flaw): Promise<Diagnosis> {
  const puzzle = puzzles[puzzles.length - 1];
  const isRight = (changed: Puzzle): Promise<boolean | undefined> =>
    firstFailure(trial, [changed], FOR_FEEDBACK).then((failure) => !failure, orNothing);

  if (plainDiagnosis(flaw).text) return plainDiagnosis(flaw);
  if (puzzles.length > 1 && (await isRight(puzzle))) {
    return { text: "The answer is right on a first call and wrong after another: something is kept between calls." };
  }
  if (puzzle.isUnsorted && (await isRight({ ...puzzle, isUnsorted: false }))) {
    return { text: "It works only when the sides are in alphabetical order, and they are in no order." };
  }
  const survey = await surveyOf(trial.searcher, trial.variation);
  const seen = sighting(puzzle, flaw.word, trial.searcher.rules);
  const account = flaw.kind === "missed" ? survey?.missed : survey?.extra;
  const trait = account?.traits.find((trait) => trait.fits(seen));
  if (trait) {
    const partly = flaw.kind === "missed" ? `Every word that ${trait.says} is missed` : `An extra word ${trait.says}`;
    const text = `${account?.isWhole ? `Every ${flaw.kind} word ${trait.says}` : partly}. ${trait.advice}`;
    return { text, path: trait.rules && pathsOf(puzzle.board, flaw.word, trait.rules, 1)[0] };
  }
  const [misspelling] = survey?.isNeverRight ? survey.extra.traits : [];
  if (misspelling)
    return { text: `No word is right, and a word that is given ${misspelling.says}. ${misspelling.advice}` };
  if (puzzle.word !== undefined && (await isRight({ ...puzzle, word: undefined })))
    return { text: checkingDiagnosis(puzzle, flaw) };
  if (flaw.kind === "extra") return {};
  if (survey?.mostWordsOnOneBoard === 0) return { text: "No word is ever found, on any board." };
  if (survey?.mostWordsOnOneBoard === 1)
    return { text: "No board ever gives more than one word: the search stops at the first." };
  const rivals = puzzle.words.filter((word) => !flaw.word.startsWith(word) && !word.startsWith(flaw.word));
  if (rivals.length > 0 && (await isRight({ ...puzzle, words: [flaw.word] }))) {
    const cause = "squares stay marked after the search backs out, or it stops early";
    return { text: `A word that is found on its own is lost once another is in the lexicon: ${cause}.` };
  }
  return {};
}

function checkingDiagnosis({ word, words }: Puzzle, flaw: Flaw): string {
  if (flaw.kind === "missed") return "A word that it generates is not yielded when that word is given.";
  if (word === "") return 'The word "" is taken for no word given. Compare it with undefined.';
  if (flaw.word !== word) return "Given a word, it yields other words too.";
  return words.includes(word)
    ? "A given word is yielded though the rules keep it off the board."
    : "A given word is yielded without being in the dictionary.";
}
