// A board built for one rule makes any failure look like that rule's. So a diagnosis rests on all the boards at once:
// the traits must set the wrong words apart from those that were rightly found.
import { submission, type Variation } from "#grader";
import * as hidden from "../../../fixtures/hidden/boards.ts";
import { FOR_FEEDBACK, orNothing } from "../shrink.ts";
import { extraTraits } from "./extra-traits.ts";
import { missedTraits } from "./missed-traits.ts";
import { pathsOf, type Rules } from "./oracle.ts";
import { answerTo, type Puzzle, type Searcher } from "./puzzle.ts";
import { randomPuzzles } from "./random-puzzles.ts";
import type { Sighting, Trait } from "./trait.ts";

/** `isWhole` if the one trait fits every wrong word. Otherwise no right word fits any, and they fit nearly all. */
export interface Account {
  traits: Trait[];
  isWhole: boolean;
}

export interface Survey {
  missed: Account;
  extra: Account;
  isNeverRight: boolean;
  mostWordsOnOneBoard: number;
}

const MAX_TRAITS = 3;
/** With fewer right words to set them against, nearly any trait would fit the missed ones. */
const MIN_RIGHT_WORDS = 20;
/** Made-up words let a wrong search be right by luck now and then. */
const MAX_LUCKY_SHARE = 0.5;
const MAX_UNEXPLAINED_SHARE = 0.05;
const MAX_EXTRAS_A_BOARD = 60;

const surveys = new WeakMap<object, Map<string, Promise<Survey | undefined>>>();

export function surveyOf(searcher: Searcher, variation: Variation): Promise<Survey | undefined> {
  const known = surveys.get(submission()) ?? new Map<string, Promise<Survey | undefined>>();
  surveys.set(submission(), known);
  const key = JSON.stringify([searcher.name, variation]);
  const survey = known.get(key) ?? takeSurvey(searcher, variation).catch(orNothing);
  known.set(key, survey);
  return survey;
}

export function sighting(puzzle: Puzzle, word: string, rules: Rules): Sighting {
  return { puzzle, word, paths: pathsOf(puzzle.board, word, rules) };
}

async function takeSurvey(searcher: Searcher, variation: Variation): Promise<Survey> {
  const { rules } = searcher;
  const puzzles: Puzzle[] = [...Object.values(hidden).flat(), ...randomPuzzles()];
  const { replies } = await searcher.search(puzzles, variation, FOR_FEEDBACK);
  const [found, missed, extra]: Sighting[][] = [[], [], []];
  puzzles.forEach((puzzle, index) => {
    const given = new Set(replies[index]);
    for (const word of answerTo(puzzle, rules))
      (given.delete(word) ? found : missed).push(sighting(puzzle, word, rules));
    extra.push(...[...given].slice(0, MAX_EXTRAS_A_BOARD).map((word) => sighting(puzzle, word, rules)));
  });
  const traits = found.length >= MIN_RIGHT_WORDS && missed.length > 0 ? missedTraits(rules, found) : [];
  return {
    missed: accountFor(missed, found, traits),
    extra: accountFor(extra, [], extraTraits(rules)),
    isNeverRight: found.length === 0,
    mostWordsOnOneBoard: Math.max(...replies.map((reply) => reply?.length ?? 0)),
  };
}

function accountFor(wrong: Sighting[], right: Sighting[], traits: Trait[]): Account {
  const rated = traits.map((trait) => ({ trait, exceptions: right.filter(trait.fits).length }));
  const [whole] = rated
    .filter(({ trait, exceptions }) => exceptions <= MAX_LUCKY_SHARE * wrong.length && wrong.every(trait.fits))
    .sort((a, b) => a.exceptions - b.exceptions);
  if (whole && wrong.length > 0) return { traits: [whole.trait], isWhole: true };

  const strict = rated.flatMap(({ trait, exceptions }) => (exceptions === 0 ? trait : []));
  const chosen: Trait[] = [];
  let left = wrong;
  while (chosen.length < MAX_TRAITS) {
    const rests = strict.map((trait) => ({ trait, rest: left.filter((it) => !trait.fits(it)) }));
    const most = left.length - Math.min(...rests.map(({ rest }) => rest.length));
    // A broad trait always fits a few more by chance, so a narrow one that comes near it wins.
    const best = rests.find(({ rest }) => left.length - rest.length >= 0.8 * most);
    // A trait for a word or two is more likely chance than cause.
    if (!best || left.length - best.rest.length < 3) break;
    chosen.push(best.trait);
    left = best.rest;
  }
  return { traits: left.length <= MAX_UNEXPLAINED_SHARE * wrong.length ? chosen : [], isWhole: false };
}
