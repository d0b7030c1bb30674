// From the observations of a search to a verdict on each rule. It runs no code.
import { blocked, broken, everyRule, type Judgement, kept, type Verdict } from "../../judge/verdict.ts";
import { Mistake } from "../../run/mistake.ts";
import type { Work } from "../../source/work.ts";
import type { CaseKind } from "../cases.ts";
import type { SearchObservations } from "../observe.ts";
import { SQUARES } from "../squares.ts";
import { givenWord, sides } from "./dictionary.ts";
import { Facts, SEARCH_RULES, type SearchBug, type SearchRule } from "./facts.ts";
import { failures } from "./failures.ts";
import { interference } from "./interference.ts";
import { disturbance, eagerness, keptBetweenCalls, notPruning } from "./manner.ts";
import { loopBugs, lostPaths } from "./marks.ts";
import { NEEDED } from "./needs.ts";
import { misspellings, noWords } from "./output.ts";
import { leavingQ, qSquares } from "./q.ts";
import { illegalSteps, missingStarts, missingSteps, squaresUsedTwice } from "./steps.ts";
import {
  aroundTheMinimum,
  deadEnds,
  emptyString,
  endsOfAlphabet,
  maximumLength,
  minimumLength,
  repeatedLetters,
  repeats,
  wordsInWords,
} from "./words.ts";

export interface SearchJudgement extends Judgement<SearchRule, SearchBug> {
  /** A limit ended a search that was still making its way over the board. */
  isCutShort: boolean;
}

/** Each looks only at cases that the bugs before it do not touch, so the more basic come first. */
const BUG_FINDERS: ((facts: Facts) => SearchBug[])[] = [
  ...[notPruning, failures, misspellings, noWords, minimumLength],
  ...[loopBugs, missingSteps, missingStarts, lostPaths, illegalSteps, deadEnds, squaresUsedTwice],
  ...[sides, interference, endsOfAlphabet, repeatedLetters, wordsInWords, qSquares, maximumLength],
  ...[aroundTheMinimum, emptyString, leavingQ, repeats, keptBetweenCalls, givenWord, eagerness, disturbance],
];

export function judgeSearch(seen: SearchObservations, work: Work): SearchJudgement {
  const facts = new Facts(seen, work);
  for (const find of BUG_FINDERS) facts.bugs.push(...find(facts));
  const isLimit = (it: unknown): boolean =>
    it instanceof Mistake && ["out-of-steps", "out-of-time", "out-of-memory"].includes(it.kind);
  const isCutShort = seen.pace.kind === "runaway" || (seen.pace.isExploring && Object.values(seen.fresh).some(isLimit));
  return { verdicts: everyRule(SEARCH_RULES, (rule) => [verdictOn(rule, facts)]), bugs: facts.bugs, isCutShort };
}

function verdictOn(rule: SearchRule, facts: Facts): Verdict {
  const own = facts.bugs.filter(({ rules }) => rules.includes(rule));
  if (own.length > 0) return broken(...own);
  const sightings =
    facts.isByWalk && !SEEN_IN_A_WALK.includes(rule) ? [undefined] : NEEDED[rule].map((need) => need(facts));
  if (sightings.includes(undefined)) return blocked(...inTheWay(rule, facts));
  return kept(
    `${facts.isByWalk ? "Going by the nodes that it reaches in the lexicon, it" : "It"} ${sightings.join(", and ")}.`,
  );
}

/** The rules about where a search goes, which show in the lexicon even if its words are never given. */
const SEEN_IN_A_WALK: SearchRule[] = [
  "straight",
  "diagonals",
  "edges",
  "neighbours",
  "moves",
  "no-reuse",
  "comes-back",
  "repeated-letters",
  "backtracking",
  "qu",
  "plain-q",
  "pruning",
];

const CASES_OF: Partial<Record<SearchRule, CaseKind>> = {
  "dead-ends": "dead-end",
  "long-words": "long",
  "longer-words": "longer",
  "once-each": "two-paths",
  "repeated-letters": "twice",
  qu: "qu",
  "no-reuse": "reuse",
  "comes-back": "reuse",
};

/** The fewest bugs that would have to be fixed for the rule to show. */
function inTheWay(rule: SearchRule, facts: Facts): SearchBug[] {
  const breaking = (...rules: SearchRule[]): SearchBug[] =>
    facts.bugs.filter((bug) => bug.rules.some((it) => rules.includes(it)));
  const cases = facts.sightings.filter(
    (it) =>
      it.kind === CASES_OF[rule] && it.state !== "found" && (it.kind !== "long" || it.path.length >= SQUARES.length),
  );
  const [hiding = []] = cases
    .map((it) => facts.bugsHiding(it))
    .filter((bugs) => bugs.length > 0)
    .sort((a, b) => a.length - b.length);
  const candidates = [
    breaking("finds-words"),
    facts.refused("jump").length === 0 ? breaking("neighbours") : [],
    rule === "backtracking" ? breaking("no-reuse", "sides", "whole-words") : [],
    hiding,
    facts.seen.pace.kind === "quick" ? [] : breaking("pruning"),
    facts.bugs.filter(({ hides }) => hides),
    facts.bugs,
  ];
  const text = "The search gave too little to go on for this rule.";
  return (
    candidates.find((bugs) => bugs.length > 0) ?? [
      { id: "search.unseen", text, rules: [], location: { file: facts.searcher.file, method: facts.searcher.name } },
    ]
  );
}
