// A board built for one rule makes any failure look like that rule's. So a diagnosis rests on all the boards at once:
// the traits must account for every wrong word, and no word that was rightly found may share one.
import { submission, type Variation } from "#grader";
import * as hidden from "../../../fixtures/hidden/boards.ts";
import { FEEDBACK_SECONDS, orNothing } from "../shrink.ts";
import { extraTraits } from "./extra-traits.ts";
import { missedTraits } from "./missed-traits.ts";
import { pathsOf, type Rules } from "./oracle.ts";
import { answerTo, type Puzzle, type Searcher } from "./puzzle.ts";
import { randomPuzzles } from "./random-puzzles.ts";
import type { Sighting, Trait } from "./trait.ts";

export interface Survey {
  missed: Trait[];
  extra: Trait[];
  mostWordsOnOneBoard: number;
}

const MAX_TRAITS = 3;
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
  const { replies } = await searcher.search(puzzles, variation, FEEDBACK_SECONDS);
  const [found, missed, extra]: Sighting[][] = [[], [], []];
  puzzles.forEach((puzzle, index) => {
    const given = new Set(replies[index]);
    for (const word of answerTo(puzzle, rules))
      (given.delete(word) ? found : missed).push(sighting(puzzle, word, rules));
    extra.push(...[...given].slice(0, MAX_EXTRAS_A_BOARD).map((word) => sighting(puzzle, word, rules)));
  });
  const traits = found.length > 0 && missed.length > 0 ? missedTraits(rules, found) : [];
  return {
    missed: accountFor(
      missed,
      traits.filter((trait) => !found.some(trait.fits)),
    ),
    extra: accountFor(extra, extraTraits(rules)),
    mostWordsOnOneBoard: Math.max(...replies.map((reply) => reply?.length ?? 0)),
  };
}

/** The few traits that between them fit every sighting, or none if there are no such. */
function accountFor(sightings: Sighting[], traits: Trait[]): Trait[] {
  const chosen: Trait[] = [];
  for (let left = sightings; left.length > 0; ) {
    const rests = traits.map((trait) => ({ trait, rest: left.filter((it) => !trait.fits(it)) }));
    const [best] = rests.sort((a, b) => a.rest.length - b.rest.length);
    // A second trait for a single word is more likely chance than cause.
    const least = chosen.length === 0 ? 1 : 2;
    if (!best || left.length - best.rest.length < least || chosen.length === MAX_TRAITS) return [];
    chosen.push(best.trait);
    left = best.rest;
  }
  return chosen;
}
