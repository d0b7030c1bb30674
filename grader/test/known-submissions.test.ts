import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, rightSubmissions, solutionWith, starterWith } from "../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../fixtures/wrong/backtracking.ts";
import { WRONG_PROGRAMS } from "../../fixtures/wrong/programs.ts";
import { WRONG_SOLVERS } from "../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../fixtures/wrong/trie.ts";
import { checksOf, lostBy, resultsOf, rubricWith, sectionScores, withoutSlips } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const right = Object.entries(rightSubmissions());

const sectionOf = ({ loses }) => loses.split(".")[0];

/** Faults in different files are graded in one submission, which also shows that none hides or blames another. */
function grouped(faults) {
  const groups = [];
  for (const fault of faults) {
    const [[file]] = fault.edits;
    const isAlone = !{ solver: /solver/, trie: /trie/, programs: /boggle|lookup/ }[sectionOf(fault)]?.test(file);
    const open = groups.find((it) => !it.isClosed && it.faults.every((other) => sectionOf(other) !== sectionOf(fault)));
    if (open && !isAlone) open.faults.push(fault);
    else groups.push({ name: `group-${groups.length}`, isClosed: isAlone, faults: [fault] });
  }
  return groups;
}

describe.each([
  { rubric: "boggle", max: 100, wrong: [...WRONG_SOLVERS, ...WRONG_TRIES, ...WRONG_PROGRAMS] },
  { rubric: "backtracking", max: 70, wrong: WRONG_BACKTRACKING },
])("$rubric", ({ rubric, max, wrong }) => {
  const unusual = right.filter(([name]) => name.startsWith("part3") === (rubric === "backtracking"));
  const groups = grouped(wrong);
  let results = {};

  /** The checks that a fault has cost: all that are lost, but for the sections of the faults beside it. */
  const lostThrough = (fault) => {
    const { name, faults } = groups.find((it) => it.faults.includes(fault));
    const others = faults.filter((it) => it !== fault).map(sectionOf);
    return lostBy(results[name]).filter(({ id }) => !others.includes(sectionOf({ loses: id })));
  };
  const namedBy = (fault) => lostThrough(fault).find(({ id }) => id === fault.loses);

  beforeAll(async () => {
    const edited = groups.map(({ name, faults }) => [name, solutionWith(...faults.flatMap(({ edits }) => edits))]);
    const submissions = {
      solution: solutionWith(),
      starter: filesIn("starter"),
      ...Object.fromEntries([...edited, ...unusual]),
    };
    results = await resultsOf(submissions, ...withoutSlips(rubric));
  });

  test.each(["solution", ...unusual.map(([name]) => name)])("%s earns full marks", (name) => {
    expect(lostBy(results[name])).toEqual([]);
    expect(results[name]).toMatchObject({ score: max, maxScore: max });
  });

  test("the starter earns nothing, and is shown as not started", () => {
    expect(results.starter).toMatchObject({ score: 0, maxScore: max });
    expect(new Set(checksOf(results.starter).map(({ status }) => status))).toEqual(new Set(["not-started"]));
  });

  test.each(wrong)("$name loses $loses, and is told nothing false", (fault) => {
    const { costs, says, alsoSays } = fault;
    expect(namedBy(fault)?.status).toMatch(/failed|crashed|timed-out/);
    expect(lostThrough(fault).reduce((total, { maxScore }) => total + maxScore, 0)).toBeLessThanOrEqual(costs);
    if (says) expect(namedBy(fault).diagnosis).toMatch(says);
    const diagnoses = lostThrough(fault).flatMap(({ diagnosis }) => diagnosis?.split("\n") ?? []);
    expect(diagnoses.filter((text) => !says?.test(text) && !alsoSays?.test(text))).toEqual([]);
  });

  test("at least four in five wrong submissions get a diagnosis", () => {
    const diagnosed = wrong.filter((fault) => namedBy(fault)?.diagnosis);
    expect(diagnosed.length / wrong.length).toBeGreaterThanOrEqual(0.8);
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
    { solver: 35, trie: 6, programs: 15, handin: 10 },
    { solver: 35, trie: 16, programs: 15, handin: 10 },
  ]);
});
