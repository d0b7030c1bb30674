// What only Part 3 has: a dictionary's sides, and a word to check.
import { Mistake } from "../../run/mistake.ts";
import type { Experiment, ExperimentKind } from "../experiments.ts";
import { type Given, wordsOf } from "../search.ts";
import { spelling } from "../squares.ts";
import type { Facts, SearchBug, SearchRule } from "./facts.ts";

export interface Result extends Experiment {
  given: Given;
  isRight: boolean;
}

/** The experiments of these kinds that no known bug touches. Strings that are no words are another rule's business. */
export function resultsOf(facts: Facts, ...kinds: ExperimentKind[]): Result[] {
  const letters = facts.seen.cases.letters.plain;
  const isFound = (path: number[]): boolean => facts.isUntouched({ kind: "path", path, word: spelling(path, letters) });
  return facts.seen.experiments.flatMap(([it, given]) => {
    if (facts.isByWalk || !kinds.includes(it.kind) || !it.paths.every(isFound)) return [];
    const isJudged = (word: string): boolean => !facts.breaks("whole-words") || it.puzzle.words.includes(word);
    const words = new Set(wordsOf(given).filter(isJudged));
    const isRight =
      Array.isArray(given) && words.size === it.expected.length && it.expected.every((word) => words.has(word));
    return { ...it, given, isRight };
  });
}

function bugIn(
  facts: Facts,
  { puzzle, expected, given }: Result,
  id: string,
  text: string,
  rule: SearchRule,
  situation: string,
): SearchBug {
  const bug = facts.bugOn({ puzzles: [puzzle], expected }, given, { id, text, rules: [rule] });
  return given instanceof Mistake ? facts.asFailure(bug, given, situation) : bug;
}

export const SIDES: ExperimentKind[] = [
  "side-first",
  "side-after-earlier",
  "side-after-later",
  "side-far",
  "side-last",
];

export function sides(facts: Facts): SearchBug[] {
  const [first, earlier, later, far, last] = SIDES.map((kind) =>
    resultsOf(facts, kind).find(({ expected, given }) => !facts.has(given, expected[0])),
  );
  const named: [Result | undefined, string, string][] = [
    [first, "side-first", "A letter is missed when another stands after it along the sides."],
    [
      later && earlier,
      "sides-not-followed",
      "A letter is found only when it is the first along the sides: side is not followed to it.",
    ],
    [
      earlier ?? later,
      "sorted-sides",
      "It works only when the sides are in alphabetical order, or its reverse, and they are in no order.",
    ],
    [far, "far-side", "A letter that is several steps along the sides is not found: side is not followed to its end."],
    [last, "last-side", "A letter is missed when it is the last of several along the sides."],
  ];
  const [result, id, text] = named.find(([it]) => it) ?? [];
  return result && id && text ? [bugIn(facts, result, id, text, "sides", "With other letters along the sides")] : [];
}

type GivenCase = [kind: ExperimentKind, text: string, ...unless: SearchRule[]];

/** Each kind, what it means if it goes wrong, and the rules whose bugs would make it go wrong anyway. */
export const GIVEN: Record<"given-yes" | "given-no", GivenCase[]> = {
  "given-yes": [
    ["given-alone", "A word that it generates is not yielded by itself when that word is given."],
    ["given-among-others", "Given a word, it does not yield just that word when the dictionary has others.", "sides"],
    [
      "given-after-start",
      "Given a word that starts with a shorter word, it does not yield just the given one.",
      "longer-words",
    ],
    [
      "given-before-longer",
      "Given a word that starts a longer word, it does not yield just the given one.",
      "longer-words",
      "short-words",
    ],
  ],
  "given-no": [
    ["given-not-listed", "A given word is yielded without being in the dictionary."],
    ["given-start-only", "Given only the start of a word in the dictionary, it yields something.", "whole-words"],
    ["given-off-board", "A given word is yielded without being on the board.", "finds-words"],
    ["given-jump", "A given word is yielded though its letters are not neighbours.", "neighbours"],
    [
      "given-reuse",
      "A given word is not held to the same rule on using a square twice as any other.",
      "no-reuse",
      "comes-back",
      "straight",
      "diagonals",
      "backtracking",
    ],
    ["given-empty", 'Given "", it yields something. Only undefined means that no word is given.'],
  ],
};

export function givenResults(facts: Facts, rule: keyof typeof GIVEN): Result[] {
  return GIVEN[rule].flatMap(([kind, , ...unless]) => (facts.breaks(...unless) ? [] : resultsOf(facts, kind)));
}

export function givenWord(facts: Facts): SearchBug[] {
  const [yes, no] = (["given-yes", "given-no"] as const).map((rule) => {
    const wrong = givenResults(facts, rule).find(({ isRight }) => !isRight);
    const [, text = ""] = GIVEN[rule].find(([kind]) => kind === wrong?.kind) ?? [];
    return wrong && { wrong, bug: bugIn(facts, wrong, wrong.kind, text, rule, "Given a word") };
  });
  const ignoring = resultsOf(facts, "given-among-others", "given-before-longer").find(({ puzzle, given }) =>
    puzzle.words.every((word) => facts.has(given, word)),
  );
  if (ignoring && resultsOf(facts, "given-start-only").some(({ puzzle, given }) => facts.has(given, puzzle.words[0]))) {
    const bug = bugIn(facts, ignoring, "given-ignored", "Given a word, it yields other words too.", "given-yes", "");
    return [{ ...bug, rules: ["given-yes", "given-no"] }];
  }
  // A crash on any given word is one bug, and shows nothing about refusing one.
  return [yes, yes?.wrong.given instanceof Mistake ? undefined : no].flatMap((it) => it?.bug ?? []);
}
