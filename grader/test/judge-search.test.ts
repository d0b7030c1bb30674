// The judge is a pure function, so these give it observations of made-up searches, and run no student code.
import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { boggleWords, boggleWordsWithReuse, DISTINCT_LETTERS, findWords, Mistake, NEIGHBOURS, SQUARES } from "#core";
import { searchCases } from "../core/search/cases.ts";
import { plainest } from "../core/search/experiments.ts";
import { judgeSearch } from "../core/search/judge/judge.ts";
import { CALLS, expectedOf, puzzleOf } from "../core/search/observe.ts";
import { answerTo } from "../suites/helpers/words/oracle.ts";

const cases = searchCases(DISTINCT_LETTERS, findWords);

/** A search that is right but for what is given here. */
function searchWith({ next = (square) => NEIGHBOURS[square], mayReuse = false, isQu = true, keeps = () => true }) {
  return ({ board, words }) => {
    const faces = [...board.join("")].map((letter) => (isQu && letter === "q" ? "qu" : letter));
    const spells = (rest, choices, path) =>
      rest === "" ||
      choices.some(
        (it) =>
          rest.startsWith(faces[it]) &&
          (mayReuse || !path.includes(it)) &&
          spells(rest.slice(faces[it].length), next(it), [...path, it]),
      );
    return words.filter((word) => word !== "" && keeps(word) && spells(word, SQUARES, []));
  };
}

function judged(search) {
  const fresh = Object.fromEntries(CALLS.map((call) => [call, search(puzzleOf(cases, call))]));
  const seen = {
    ...{ searcher: findWords, variation: {}, cases, fresh, inTurn: fresh, experiments: [], walked: {}, firstWords: [] },
    pace: { kind: "quick", steps: 300, given: search(plainest(DISTINCT_LETTERS)) },
    alone: new Map(cases.all.map((it) => [it, search(it.alone)])),
  };
  const { bugs, verdicts } = judgeSearch(seen, { sources: [] });
  const rulesThatAre = (state) => Object.keys(verdicts).filter((rule) => verdicts[rule][0].state === state);
  return { ids: bugs.map(({ id }) => id), bugs, verdicts, broken: rulesThatAre("broken"), kept: rulesThatAre("kept") };
}

const straight = (square) => NEIGHBOURS[square].filter((it) => it % 4 === square % 4 || it >> 2 === square >> 2);

test("a right search keeps every rule of Part 1, and each verdict says what was seen", () => {
  const { ids, kept, verdicts } = judged(searchWith({}));
  expect(ids).toEqual([]);
  expect(kept).toEqual(expect.arrayContaining(["straight", "diagonals", "no-reuse", "qu", "long-words", "pruning"]));
  expect(verdicts.diagonals[0].seen).toMatch(/steps in each of the four directions, and refuses \d+ words/);
});

test.each([
  [{ next: straight }, "search.no-diagonals", ["diagonals"]],
  [{ next: (it) => NEIGHBOURS[it].filter((to) => to < 12) }, "search.unentered-squares", ["edges"]],
  [{ mayReuse: true }, "search.reuses-squares", ["no-reuse"]],
  [{ isQu: false }, "search.no-qu", ["qu", "plain-q"]],
  [{ keeps: (word) => word.length > 2 }, "search.minimum-length", ["short-words"]],
  [{ keeps: (word) => word.length < 9 }, "search.maximum-length", ["long-words"]],
])("one bug breaks only its own rules: %#", (bug, id, rules) => {
  expect(judged(searchWith(bug))).toMatchObject({ ids: [id], broken: rules });
});

test("a search that never asks whether squares touch earns nothing for its steps", () => {
  const { ids, verdicts } = judged(searchWith({ next: () => SQUARES }));
  expect(ids).toEqual(["search.ignores-paths"]);
  for (const rule of ["straight", "diagonals", "edges", "long-words"])
    expect(verdicts[rule]).toMatchObject([{ state: "blocked", bugs: [{ id: "search.ignores-paths" }] }]);
});

test("a rule that another bug hides is blocked by it, and is not passed", () => {
  const { verdicts } = judged(searchWith({ next: (it) => NEIGHBOURS[it].filter((to) => to < 12) }));
  expect(verdicts["long-words"]).toMatchObject([{ state: "blocked", bugs: [{ id: "search.unentered-squares" }] }]);
});

test("a crash on an empty lexicon costs only that rule", () => {
  const crash = new Mistake({ kind: "threw", status: "crashed", summary: "findWords threw an error." });
  const right = searchWith({});
  const { broken, kept } = judged((puzzle) => (puzzle.words.length === 0 ? crash : right(puzzle)));
  expect(broken).toEqual(["empty"]);
  expect(kept).toEqual(judged(right).kept.filter((rule) => rule !== "empty"));
});

test("a search that finds nothing keeps no rule", () => {
  expect(judged(() => [])).toMatchObject({ ids: ["search.no-words"], kept: [] });
});

describe.each([findWords, boggleWords, boggleWordsWithReuse])("the cases for $name", (searcher) => {
  test("have the oracle's answers, whatever the order of the letters", async () => {
    const orders = fc.shuffledSubarray([...DISTINCT_LETTERS], { minLength: 16 });
    const agree = (letters) => {
      const all = searchCases(letters.join(""), searcher);
      for (const call of CALLS)
        expect(expectedOf(all, call).sort()).toEqual(answerTo(puzzleOf(all, call), searcher).toSorted());
      const wrong = all.all.filter((it) => answerTo(it.alone, searcher).includes(it.word) !== it.isWanted);
      expect(wrong).toEqual([]);
    };
    await fc.assert(fc.property(orders, agree), { seed: 1, numRuns: 3 });
  });
});
