import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, rightSubmissions, solutionWith, starterWith } from "../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../fixtures/wrong/backtracking.ts";
import { WRONG_PROGRAMS } from "../../fixtures/wrong/programs.ts";
import { WRONG_SOLVERS } from "../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../fixtures/wrong/trie.ts";
import { sumPoints as total } from "../src/score/score.ts";
import { checkOf, checksOf, lostBy, resultsOf, rubricWith, sectionScores } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const right = Object.entries(rightSubmissions());

describe.each([
  { rubric: "boggle", max: 100, wrong: [...WRONG_SOLVERS, ...WRONG_TRIES, ...WRONG_PROGRAMS] },
  { rubric: "backtracking", max: 70, wrong: WRONG_BACKTRACKING },
])("$rubric", ({ rubric, max, wrong }) => {
  const unusual = right.filter(([name]) => name.startsWith("part3") === (rubric === "backtracking"));
  let results = {};

  beforeAll(async () => {
    const edited = wrong.map(({ name, edits }) => [name, solutionWith(...edits)]);
    const submissions = {
      solution: solutionWith(),
      starter: filesIn("starter"),
      ...Object.fromEntries([...edited, ...unusual]),
    };
    results = await resultsOf(submissions, "--rubric", rubric);
  }, 1_800_000);

  test.each(["solution", ...unusual.map(([name]) => name)])("%s earns full marks, and each check says why", (name) => {
    expect(lostBy(results[name])).toEqual([]);
    expect(results[name]).toMatchObject({ score: max, maxScore: max, causes: [] });
    expect(checksOf(results[name]).filter(({ seen }) => !seen)).toEqual([]);
  });

  test("the starter earns nothing, and is shown as not started", () => {
    expect(results.starter).toMatchObject({ score: 0, maxScore: max });
    expect(new Set(checksOf(results.starter).map(({ status }) => status))).toEqual(new Set(["not-started"]));
  });

  test.each(wrong)("$name loses $loses, and is told nothing false", ({ name, edits, loses, costs, says, alsoSays }) => {
    const result = results[name];
    expect(checkOf(result, loses).status).toMatch(/failed|crashed|timed-out/);
    expect(total(lostBy(result).map(({ maxScore, score }) => maxScore - score))).toBe(costs);
    expect(total(result.causes.map(({ points }) => points))).toBe(total([max, -result.score]));
    const diagnoses = lostBy(result).flatMap(({ diagnosis }) => diagnosis?.split("\n") ?? []);
    expect(diagnoses).toContainEqual(expect.stringMatching(says));
    expect(diagnoses.filter((text) => !says.test(text) && !alsoSays?.test(text))).toEqual([]);
    const editedFiles = edits.map(([file]) => `src/${file}.ts`);
    expect(result.slips.filter(({ file }) => !editedFiles.includes(file))).toEqual([]);
  });

  test("right work earns full marks under another seed too", async () => {
    const file = rubricWith((it) => Object.assign(it, { seed: "another" }), rubric);
    const scores = Object.values(await resultsOf(Object.fromEntries(unusual), "--rubric", file)).map(
      ({ score }) => score,
    );
    expect(scores).toEqual(unusual.map(() => max));
  });
});

describe("answering the same thing every time", () => {
  const constantly = (answer) =>
    starterWith((path) => (/boggle|lookup/.test(path) ? `console.log(String((() => { ${answer} })()));` : answer));
  const submissions = {
    no: constantly("return false as never;"),
    yes: constantly("return true as never;"),
    none: constantly("return [] as never;"),
    nothing: constantly("return null as never;"),
    throws: constantly('throw new Error("no");'),
  };

  test.each(["boggle", "backtracking"])("earns nothing on %s", async (rubric) => {
    const results = await resultsOf(submissions, "--rubric", rubric);
    expect(Object.values(results).map(({ score }) => score)).toEqual([0, 0, 0, 0, 0]);
  });
});

test("a Trie that is no trie loses over half of its section, and nothing else", async () => {
  const inProvided = filesIn("starter")
    ["src/trie.ts"].replace("AbstractSet,", "AbstractSet, ProvidedTrie,")
    .replace(/\/\/ TODO: declare.*/, "isWord = false; children = new Array(26).fill(null); inner = new ProvidedTrie();")
    .replace(/throw .*Trie\.contains".*/, "return [...this].includes(word);")
    .replace(/throw .*Trie\.(toString|toList).*/g, 'return `[${[...this].join(", ")}]` as never;')
    .replace(/throw .*Trie\.add.*/, "return this.inner.add(word);")
    .replace(/throw .*Trie\.getChild.*/, "return this.inner.getChild(n) as Trie;")
    .replace(/throw .*Trie\.(\w+).*/g, "return this.inner.$1();");
  const results = await resultsOf({
    provided: { ...solutionWith(), "src/trie.ts": inProvided },
    set: wrong("words-in-a-set"),
  });
  expect(Object.values(results).map(sectionScores)).toEqual([
    { solver: 35, trie: 1, programs: 15, handin: 10 },
    { solver: 35, trie: 13, programs: 15, handin: 10 },
  ]);
});
