// What a search must be seen to do before it keeps a rule: a yes and a no for each.
import { counted } from "../../in-words.ts";
import type { CaseKind } from "../cases.ts";
import { CALLS, expectedOf } from "../observe.ts";
import { directionOf, isDiagonal, SQUARES, turns } from "../squares.ts";
import { givenResults, resultsOf, SIDES } from "./dictionary.ts";
import { type Facts, type SearchRule, stepOfKey } from "./facts.ts";

/** What the search must have been seen to do. Nothing if it was not. */
type Need = (facts: Facts) => string | undefined;

const some = (items: unknown[], verb: string, what: string): string | undefined =>
  items.length > 0 ? `${verb} ${counted(items.length, "word")} ${what}` : undefined;
const finds =
  (what: string, ...kinds: CaseKind[]): Need =>
  (facts) =>
    some(
      // Where a letter is on two squares, a word can also be found by luck, along a path that is not legal.
      facts
        .that("found", ...kinds)
        .filter(({ isWanted, path, paths = [path] }) => isWanted && paths.some((it) => facts.canFollow(it))),
      "finds",
      what,
    );
const refuses =
  (what: string, kind: CaseKind): Need =>
  (facts) =>
    some(facts.refused(kind), "refuses", what);
const when =
  (isSo: (facts: Facts) => boolean, what: string): Need =>
  (facts) =>
    isSo(facts) ? what : undefined;

const findsAny = finds("on the board", "path", "short");
const refusesJumps = refuses("whose letters do not touch", "jump");
const refusesOffBoard: Need = (facts) =>
  some(facts.that("missed", "off-board"), "refuses", "with a letter that is not on the board");
const refusesReuse = refuses("that would use a square twice", "reuse");

const stepsEachWay = (isDiagonalRule: boolean): Need =>
  when(
    ({ taken }) =>
      new Set(
        [...taken]
          .map(stepOfKey)
          .filter((step) => isDiagonal(step) === isDiagonalRule)
          .map(directionOf),
      ).size === 4,
    "steps in each of the four directions",
  );

const findsTogether: Need = (facts) => {
  const packed = facts.found.filter(({ kind, isPacked }) => kind === "path" && isPacked);
  const isTogether = facts.isByWalk || packed.every(({ word }) => facts.has(facts.seen.fresh.plain, word));
  // With more words than this, some must share a square.
  return isTogether && packed.length > SQUARES.length
    ? `finds ${counted(packed.length, "word")} that share squares, in one call`
    : undefined;
};

const givesOnce: Need = (facts) => {
  const reachable = facts
    .that("found", "two-paths", "short")
    .filter(({ paths = [] }) => paths.filter((path) => facts.canFollow(path)).length > 1);
  return some(reachable, "gives", "with two paths once each");
};

const answersGiven =
  (rule: "given-yes" | "given-no", what: string): Need =>
  (facts) =>
    givenResults(facts, rule).some(({ isRight, kind }) => isRight && kind !== "given-empty") ? what : undefined;

export const NEEDED: Record<SearchRule, Need[]> = {
  "finds-words": [findsAny, refusesOffBoard],
  straight: [stepsEachWay(false), refusesJumps],
  diagonals: [stepsEachWay(true), refusesJumps],
  edges: [
    when(({ found }) => new Set(found.flatMap(({ path }) => path)).size === SQUARES.length, "uses all sixteen squares"),
    (facts) => (facts.lengths.most === 1 ? refusesOffBoard(facts) : refusesJumps(facts)),
  ],
  neighbours: [findsAny, refusesJumps],
  moves: [findsAny, refuses("that would stay on a square", "stay")],
  "no-reuse": [findsAny, refusesReuse],
  "comes-back": [finds("that come back to a square", "reuse"), refusesJumps],
  "repeated-letters": [
    finds("with a letter on two of their squares", "twice"),
    refuses("that no one path spells", "stitched"),
  ],
  backtracking: [findsTogether, (facts) => (facts.searcher.mayReuse ? refusesJumps(facts) : refusesReuse(facts))],
  "longer-words": [finds("that start with a shorter word", "longer"), refusesOffBoard],
  "dead-ends": [finds("that end with no free neighbour", "dead-end"), refusesJumps],
  "whole-words": [findsAny, when(({ lengths }) => lengths.most > 1, "gives neither their starts nor anything else")],
  "once-each": [givesOnce, refusesOffBoard],
  qu: [finds("with QU", "qu"), refusesJumps],
  "plain-q": [
    (facts) =>
      (facts.searcher.isQu ? finds("on a board with a Q", "beside-q", "qu") : finds("with a plain Q", "plain-q"))(
        facts,
      ),
    (facts) => refuses("with the other spelling", facts.searcher.isQu ? "plain-q" : "qu")(facts),
  ],
  "short-words": [
    when(({ lengths, seen }) => lengths.least <= seen.cases.minimumLength, "finds the shortest words that count"),
    (facts) =>
      facts.seen.cases.minimumLength > 1
        ? some(facts.that("missed", "too-short"), "refuses", "under the minimum length")
        : refusesOffBoard(facts),
  ],
  "long-words": [
    when(({ lengths }) => lengths.most >= SQUARES.length, "finds a word of sixteen squares or more"),
    refusesJumps,
  ],
  letters: [
    when(
      (facts) => [..."az"].every((letter) => facts.that("found", "decoy").some(({ word }) => word.includes(letter))),
      "finds words with an a and with a z",
    ),
  ],
  empty: [
    findsAny,
    when(
      ({ seen }) => Array.isArray(seen.fresh.empty) && seen.fresh.empty.length === 0,
      "gives nothing for an empty lexicon",
    ),
  ],
  "fresh-calls": [
    when(
      (facts) =>
        CALLS.slice(1).some((call) =>
          expectedOf(facts.seen.cases, call).some((word) => facts.has(facts.seen.inTurn[call], word)),
        ),
      "finds the words of a later call",
    ),
    when(
      ({ seen }) => CALLS.slice(1).some((call) => Array.isArray(seen.inTurn[call])),
      "gives none of an earlier call's",
    ),
  ],
  // A search that gets nowhere, or goes only in straight lines, is quick without pruning anything.
  pruning: [
    when(
      (facts) => facts.that("found", "path").filter(({ path }) => turns(path)).length >= 10,
      "follows the words that are there",
    ),
    refusesJumps,
    ({ seen }) =>
      seen.pace.kind === "quick" ? `takes ${counted(seen.pace.steps, "step")} on a lexicon of four words` : undefined,
  ],
  sides: [
    when(
      (facts) => SIDES.every((kind) => resultsOf(facts, kind).length > 0),
      "finds a letter first, last and far along the sides",
    ),
    refusesOffBoard,
  ],
  "given-yes": [
    answersGiven("given-yes", "yields a given word"),
    when((facts) => givenResults(facts, "given-yes").some(({ puzzle }) => puzzle.words.length > 1), "no other"),
  ],
  "given-no": [
    answersGiven("given-yes", "yields a given word that is there"),
    answersGiven("given-no", "nothing for one that is not"),
  ],
  lazy: [
    when(({ seen }) => seen.firstWords[0] === true, "has a first word at once where the paths are too many to list"),
    when((facts) => facts.that("found", "path").length > 0, "goes on to longer words"),
    refusesOffBoard,
  ],
  independent: [
    when(
      ({ seen }) => Array.isArray(seen.paused) && seen.paused[0].length > 0,
      "gives the same words beside a paused search as alone",
    ),
    findsAny,
  ],
};
