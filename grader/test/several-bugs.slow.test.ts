// What must hold of any submission, tried on pairs and triples of known bugs.
import { beforeAll, describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { passesExample } from "#core";
import { triplesOf, withBugs, withOneFixed } from "../../fixtures/combinations.ts";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../fixtures/wrong/backtracking.ts";
import { WRONG_SOLVERS } from "../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../fixtures/wrong/trie.ts";
import { sumPoints } from "../src/score/score.ts";
import { analysisOf, everyBugIn } from "./harness/analysis.ts";
import { checkOf, checksOf, folderOf, resultOf, resultsOf, withoutSlips } from "./harness/run.ts";

const seed = 2;
const nameOf = (bugs) => bugs.map(({ name }) => name).join("+");

describe.each([
  { part: "the solver", rubric: "boggle", triples: await triplesOf(WRONG_SOLVERS, 7, seed) },
  { part: "the Trie", rubric: "boggle", triples: await triplesOf(WRONG_TRIES, 6, seed) },
  { part: "Part 3", rubric: "backtracking", triples: await triplesOf(WRONG_BACKTRACKING, 4, seed) },
])("with two or three bugs in $part", ({ rubric, triples }) => {
  const several = [...triples, ...triples.flatMap(withOneFixed)];
  const all = new Map([...several, ...triples.flat().map((bug) => [bug])].map((bugs) => [nameOf(bugs), bugs]));
  const idOf = (bugs) => `sample-${[...all.keys()].indexOf(nameOf(bugs))}`;
  let results = {};
  const resultWith = (bugs) => results[idOf(bugs)];

  beforeAll(async () => {
    const submissions = Object.fromEntries(all.values().map((bugs) => [idOf(bugs), withBugs(bugs)]));
    results = await resultsOf(submissions, ...withoutSlips(rubric));
  });

  test("fixing a bug never lowers the score", () => {
    const lowered = several.flatMap((bugs) =>
      withOneFixed(bugs)
        .filter((fewer) => resultWith(fewer).score < resultWith(bugs).score)
        .map((fewer) => `${nameOf(bugs)} to ${nameOf(fewer)}`),
    );
    expect(lowered).toEqual([]);
  });

  test("the causes add up to the points lost, and points that need several fixes name them", () => {
    for (const { causes, score, maxScore } of Object.values(results)) {
      expect(sumPoints([score, ...causes.map(({ points }) => points)])).toBe(maxScore);
      expect(causes.filter(({ id, needs }) => id === "several" && needs.length < 2)).toEqual([]);
    }
  });

  test("no cause is named that none of the bugs has by itself", () => {
    const idsWith = (bugs) => resultWith(bugs).causes.map(({ id }) => id);
    // A search that gives no words is judged by where it goes, which tells fewer bugs apart.
    const givingWords = several.filter((bugs) => bugs.every(({ loses }) => loses !== "solver.finds-words"));
    const invented = givingWords.flatMap((bugs) => {
      const known = ["several", ...bugs.flatMap((bug) => idsWith([bug]))];
      return idsWith(bugs).flatMap((id) => (known.includes(id) ? [] : `${nameOf(bugs)}: ${id}`));
    });
    expect(invented).toEqual([]);
  });

  test("the input shown with a cause goes wrong in this code, and right in the solution", async () => {
    expect.hasAssertions();
    const solution = await analysisOf(solutionWith(), rubric);
    for (const bugs of triples) {
      const analysis = await analysisOf(withBugs(bugs), rubric);
      for (const { id, example } of (await everyBugIn(analysis)).filter((it) => it.example)) {
        const passes = [await passesExample(analysis.code, example), await passesExample(solution.code, example)];
        expect([nameOf(bugs), id, ...passes]).toEqual([nameOf(bugs), id, false, true]);
      }
    }
  });

  test("--only gives the verdict of the full run", async () => {
    for (const bugs of triples) {
      const checks = checksOf(resultWith(bugs));
      const [anyCheck] = await fc.sample(fc.noBias(fc.constantFrom(...checks)), { seed: seed + nameOf(bugs).length });
      const folder = folderOf(withBugs(bugs));
      for (const { id, status, score, diagnosis } of [anyCheck, checkOf(resultWith(bugs), bugs[0].loses)]) {
        const alone = checkOf(await resultOf(folder, "--only", id, "--rubric", rubric), id);
        expect([id, alone.status, alone.score, alone.diagnosis]).toEqual([id, status, score, diagnosis]);
      }
    }
  });
});
