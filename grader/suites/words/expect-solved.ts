import { expect } from "@jest/globals";
import "../matcher.ts";
import { type Evidence, Mishap, type Mistake } from "#grader";
import { QUICK_SECONDS } from "../shrink.ts";
import { underAny } from "../stand-ins.ts";
import { diagnose, plainDiagnosis } from "./diagnose.ts";
import type { Flaw, Judge } from "./judges.ts";
import { pathsOf } from "./oracle.ts";
import { answerTo, listed, type Puzzle, type Searcher } from "./puzzle.ts";
import { firstFailure, smallestFailure, type Trial } from "./trial.ts";

const SUMMARIES: Record<Flaw["kind"], string> = {
  missed: "misses a word that is on the board",
  extra: "gives a word that it should not",
  repeated: "gives a word twice",
  "not-iterable": "does not return words",
};

const MAX_CALLS_SHOWN = 3;

/** Fails on the first thing that the judge finds wrong, with the smallest input that shows it and any diagnosis. */
export async function expectSolved(searcher: Searcher, puzzles: Puzzle | Puzzle[], judge: Judge): Promise<void> {
  const mistake = await underAny(searcher.variations(), (variation) =>
    mistakeIn({ searcher, variation, judge }, [puzzles].flat()),
  );
  expect(mistake).toShowNoMistake();
}

async function mistakeIn(trial: Trial, all: Puzzle[]): Promise<Mistake | undefined> {
  const { searcher } = trial;
  const original = await firstFailure(trial, all).catch((error) => {
    throw error instanceof Mishap ? error.withEvidence(inputOf(searcher, all)) : error;
  });
  if (!original) return undefined;
  const isQuick = original.seconds < QUICK_SECONDS;
  const failure = isQuick ? await smallestFailure(trial, original) : original;
  if ("crash" in failure) throw failure.crash.withEvidence(inputOf(searcher, failure.puzzles));

  const { puzzles, flaw, found } = failure;
  const puzzle = puzzles[puzzles.length - 1];
  const diagnosis = isQuick ? await diagnose(trial, puzzles, flaw) : plainDiagnosis(flaw);
  // Only a word that has a path on this board is named, never text of the solver's own making.
  const path = diagnosis.path ?? pathsOf(puzzle.board, flaw.word, searcher.rules, 1)[0];
  return {
    summary: `${searcher.name} ${SUMMARIES[flaw.kind]}.`,
    diagnosis: diagnosis.text,
    evidence: {
      ...inputOf(searcher, puzzles),
      board: { rows: [...puzzle.board], path: path ?? [], word: path && flaw.word },
      expected: listed(answerTo(puzzle, searcher.rules)),
      found: flaw.kind === "not-iterable" ? "no iterable, or one with no end" : listed(found),
    },
  };
}

function inputOf(searcher: Searcher, puzzles: Puzzle[]): Evidence {
  const shown = puzzles.slice(-MAX_CALLS_SHOWN);
  const earlier = puzzles.length > shown.length ? [`// after ${puzzles.length - shown.length} calls like these`] : [];
  const board = puzzles.length === 1 ? { rows: [...puzzles[0].board], path: [] } : undefined;
  return { tried: [...earlier, ...shown.flatMap(searcher.asCode)], board };
}
