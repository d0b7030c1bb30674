// How a search goes about its work, as against which words it gives.
import { counted } from "../../in-words.ts";
import { Mistake } from "../../run/mistake.ts";
import { goesOffBoard, MOST_PRUNED_STEPS } from "../example.ts";
import { endlessPuzzles, pausedPuzzle, plainest } from "../experiments.ts";
import { CALLS, expectedOf, isChangedByEarlierCalls, puzzleOf } from "../observe.ts";
import { isSameSet } from "../search.ts";
import type { BugText, Facts, SearchBug } from "./facts.ts";

export function notPruning(facts: Facts): SearchBug[] {
  const { pace, fresh, cases, watched } = facts.seen;
  const puzzle = plainest(cases.letters.plain);
  const bug = (text: Omit<BugText, "rules">, expected: string, found: string): SearchBug[] => {
    const demands = text.id === "word-by-word" ? "stays-on-board" : "few-steps";
    const calls: Parameters<Facts["bugOn"]>[0] = { puzzles: [puzzle], expected: puzzle.words.slice(0, 1), demands };
    const named = facts.bugOn(calls, undefined, { ...text, rules: ["pruning"] });
    return [{ ...named, evidence: { ...named.evidence, expected, found } }];
  };
  const isEndless = fresh.plain instanceof Mistake && (fresh.plain.kind === "endless-loop" || !pace.isExploring);
  if (pace.kind === "quick" ? Array.isArray(pace.given) && pace.steps > MOST_PRUNED_STEPS : !isEndless) {
    const location = facts.trap("pruning-in-for-each");
    const sentences = [
      `Even a tiny lexicon takes ${pace.kind === "quick" ? "over 20,000" : "over a million"} steps: paths that no word starts with are not dropped.`,
      location && "A return inside forEach ends only that one callback.",
      pace.kind === "runaway" &&
        !facts.searcher.mayReuse &&
        "It also follows paths that jump or use squares again, so it has billions before it, and was stopped.",
      pace.kind === "runaway" &&
        facts.searcher.mayReuse &&
        "With reuse there is no end to such paths, so it was stopped.",
    ];
    const text = sentences.filter(Boolean).join(" ");
    const found = pace.kind === "quick" ? counted(pace.steps, "step") : "no answer after a million steps";
    return bug(
      { id: pace.kind === "runaway" ? "runaway" : "no-pruning", text, location },
      "a few hundred steps",
      found,
    );
  }
  if (!watched || watched instanceof Mistake || !goesOffBoard(watched, puzzle)) return [];
  const text =
    "It goes through words of the lexicon that the board cannot start. Walk the lexicon a letter at a time, as the board is walked.";
  return bug({ id: "word-by-word", text }, "no look at the words of six letters", "it goes into them");
}

export function keptBetweenCalls(facts: Facts): SearchBug[] {
  const { inTurn, fresh, cases, stalePair } = facts.seen;
  const index = CALLS.findIndex((call) => isChangedByEarlierCalls(facts.seen, call));
  // What follows a crash may be only what the crash left behind.
  if (index === -1 || CALLS.slice(0, index).some((earlier) => inTurn[earlier] instanceof Mistake)) return [];
  const call = CALLS[index];
  const { given, ...calls } = stalePair ?? {
    puzzles: CALLS.slice(0, index + 1).map((it) => puzzleOf(cases, it)),
    expected: expectedOf(cases, call),
    given: inTurn[call],
  };
  const whenFirst = stalePair?.expected ?? fresh[call];
  const text =
    Array.isArray(given) && given.some((word) => !facts.has(whenFirst, word))
      ? "A call gives words that it does not give when it is the first call: something is kept between calls."
      : "A call misses words that it finds when it is the first call: something is kept between calls.";
  return [facts.bugOn(calls, given, { id: "kept-between-calls", text, rules: ["fresh-calls", "independent"] })];
}

const ranOn = (answer: boolean | Mistake | undefined): boolean =>
  answer instanceof Mistake && (answer.outcome.status === "timed-out" || answer.isCostly);

export function eagerness(facts: Facts): SearchBug[] {
  const [endless, endlessGiven, few, fewGiven] = facts.seen.firstWords;
  const [open, checking] = endlessPuzzles(facts.searcher);
  const bug = (puzzle: typeof open, id: string, text: string): SearchBug[] => {
    const named = facts.bugOn({ puzzles: [puzzle], expected: [], demands: "first-word" }, undefined, {
      id,
      text,
      rules: ["lazy"],
      location: facts.trap("spread-generator"),
    });
    const tried = named.evidence?.tried?.map((line) => line.replace(/^\[\.\.\.(.*)\];$/, "const [first] = $1;"));
    return [{ ...named, evidence: { tried, expected: "a first word, at once", found: "no word after 20,000 steps" } }];
  };
  // With few paths it has to give a word, or it is not laziness that it lacks.
  if (ranOn(endless) && few === true)
    return bug(
      open,
      "eager",
      "It goes through all the paths before it yields a word. Yield each one as it is found, with no array in between.",
    );
  if (ranOn(endlessGiven) && fewGiven === true)
    return bug(
      checking,
      "eager-with-word",
      "Given a word, it goes through other paths before it yields. Drop a path that the word does not start with, and yield at once.",
    );
  return [];
}

export function disturbance(facts: Facts): SearchBug[] {
  const { paused, cases } = facts.seen;
  if (!Array.isArray(paused) || facts.breaks("independent")) return [];
  const [alone, ...others] = paused;
  const disturbed = others.find((words) => !isSameSet(words, alone));
  if (alone.length === 0 || !disturbed) return [];
  const text =
    "A search gives other words while a second one is paused: their marks or results are kept between calls.";
  const bug = facts.bugOn(
    { puzzles: [pausedPuzzle(cases.letters.plain)], expected: alone, demands: "undisturbed" },
    disturbed,
    {
      id: "shared-state",
      text,
      rules: ["independent"],
    },
  );
  const tried = [...(bug.evidence?.tried ?? []), "// again, after taking just one word from another such generator"];
  return [{ ...bug, evidence: { ...bug.evidence, tried } }];
}
