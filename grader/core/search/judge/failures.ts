// Calls that gave no answer. A crash costs only the rule of the plainest input that it happens on.
import { causeKey, Mistake } from "../../run/mistake.ts";
import type { CaseKind } from "../cases.ts";
import { plainest } from "../experiments.ts";
import { CALLS, type CallName, expectedOf, puzzleOf } from "../observe.ts";
import { isOnEdge } from "../squares.ts";
import type { Facts, SearchBug, SearchRule, Sighting } from "./facts.ts";

type Blame = [rule: SearchRule, situation?: string];

/** Plainest first. */
const BY_KIND: [CaseKind, ...Blame][] = [
  ["path", "backtracking", "On some paths"],
  ["short", "short-words", "On a short word"],
  ["too-short", "short-words", "On a word under the minimum length"],
  ["dead-end", "dead-ends", "On a word that ends in a corner"],
  ["longer", "longer-words", "On a word that starts with another"],
  ["long", "long-words", "On a long word"],
  ["off-board", "finds-words", "On a word that is not on the board"],
  ["jump", "neighbours", "On a word whose letters do not touch"],
  ["stay", "moves", "On a word with a double letter"],
  ["reuse", "no-reuse", "On a word that comes back to a square"],
  ["decoy", "repeated-letters", "With a letter on two squares"],
  ["twice", "repeated-letters", "With a letter on two squares"],
  ["two-paths", "once-each", "On a word with two paths"],
  ["qu", "qu", "On a board with a Q"],
  ["plain-q", "plain-q", "On a word with a Q and no U"],
  ["beside-q", "qu", "On a board with a Q"],
  ["beside-empty", "empty", "With the empty string in the lexicon"],
];

const BY_CALL: Record<CallName, Blame> = {
  plain: ["backtracking", "With many words in the lexicon"],
  repeats: ["repeated-letters", "With letters that are on two squares"],
  empty: ["empty", "On an empty lexicon"],
  q: ["qu", "On a board with a Q"],
};

export function failures(facts: Facts): SearchBug[] {
  const { cases, fresh, pace } = facts.seen;
  const isTotal = facts.found.length === 0 || facts.isByWalk;
  const bugs = new Map<string, SearchBug>();
  const name = (bug: SearchBug, failure: Mistake, [rule, situation]: Blame): void => {
    const key = causeKey(failure.asCause());
    const words = new Set(facts.sightings.filter(({ given }) => keyOf(given) === key).map(({ word }) => word));
    const named = facts.asFailure(bug, failure, isTotal ? undefined : situation);
    if (!bugs.has(key))
      bugs.set(key, { ...named, rules: [isTotal ? "finds-words" : rule], hides: ({ word }) => words.has(word) });
  };
  const keys = new Map<unknown, string>();
  const keyOf = (given: unknown): string | undefined => {
    if (given instanceof Mistake && !keys.has(given)) keys.set(given, causeKey(given.asCause()));
    return keys.get(given);
  };
  const blank = { id: "", text: "", rules: [] };

  const puzzle = plainest(cases.letters.plain);
  const onPlainest = facts.bugOn({ puzzles: [puzzle], expected: puzzle.words.slice(0, 1) }, undefined, blank);
  if (pace.given instanceof Mistake && pace.kind === "quick" && isTotal) name(onPlainest, pace.given, ["finds-words"]);
  for (const [kind, ...blame] of BY_KIND) {
    const failed = facts.that("failed", kind).filter((it) => it.puzzle === it.alone);
    for (const it of new Map(failed.toReversed().map((each) => [keyOf(each.given), each])).values())
      name(
        facts.bugIn(it, blank),
        it.given as Mistake,
        kind === "path" && isAtEdges(failed) ? ["edges", "On a word at an edge of the board"] : blame,
      );
  }
  for (const call of CALLS) {
    const given = fresh[call];
    if (!(given instanceof Mistake)) continue;
    const onCall = facts.bugOn(
      { puzzles: [puzzleOf(cases, call)], expected: expectedOf(cases, call) },
      undefined,
      blank,
    );
    // What stops a slow search on a large lexicon stops it on the plainest too.
    name(
      call === "plain" && pace.kind === "slow" && given.outcome.status === "timed-out" ? onPlainest : onCall,
      given,
      BY_CALL[call],
    );
  }
  return [...bugs.values()];
}

const isAtEdges = (failed: Sighting[]): boolean => failed.every(({ path }) => path.some(isOnEdge));
