// A course that sets a new version of the lab: a new method, a new file and a minimum length.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { edited, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { course } from "./harness/course.ts";
import { borrowedKit, kitFor } from "./harness/kit.ts";
import { checkOf, folderOf, grade, lostBy, resultOf, resultsOf, rubricWith, under } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const REMOVE = `  /** Takes the word out, and returns whether it was there. */
  remove(word: string): boolean {
    // #region stub: Trie.remove
    if (word === "") {
      const wasThere = this.isWord;
      this.isWord = false;
      return wasThere;
    }
    const slot = slotOf(word[0]);
    const child = this.children[slot];
    if (!child?.remove(word.slice(1))) return false;
    if (child.isEmpty()) this.children[slot] = null;
    return true;
    // #endregion
  }

`;
const SIZE = "  /** The number of words.";
const SCORE = `export function score(word: string): number {
  // #region stub: score
  if (word.length > 7) return 11;
  return [0, 0, 0, 1, 1, 2, 3, 5][word.length];
  // #endregion
}
`;
const RECORD = "if (node.containsEmptyString()) found";
const WITH_MINIMUM = "if (node.containsEmptyString() && word.length >= 3) found";
const scoring = (...words) =>
  `expectSameResults({ file: "src/score.ts", exportName: "score", cases: ${JSON.stringify(words.map((it) => [it]))} })`;

const thisYear = (...edits) =>
  edited(
    { ...solutionWith(["trie", SIZE, REMOVE + SIZE], ["solver", RECORD, WITH_MINIMUM]), "src/score.ts": SCORE },
    edits,
  );

async function newLab() {
  const lab = await course();
  lab.replace("solution/src/trie.ts", SIZE, REMOVE + SIZE);
  lab.replace("solution/src/solver.ts", RECORD, WITH_MINIMUM);
  writeFiles(lab.folder, { "solution/src/score.ts": SCORE, "solution/src/notes.ts": "// An unmarked ANSWER" });
  lab.example(`test("remove", () => expectLikeSolution([...put("hidden", "hid", "hi"), ...ask("remove", "hid", "hid", "h", "hidden"),
      ...ask("iterator"), ...ask("remove", "hi"), ...ask("isEmpty")]));
    test("score", () => ${scoring("hi", "hid", "hider", "hidden", "hideouts")});`);
  lab.example(
    `test("remove takes a word out", () => expectLikeSolution([...put("cat"), ...ask("remove", "cat", "dog"), ...ask("contains", "cat")]));
    test("score grows with length", () => ${scoring("cat", "catnip")});
    test("a larger board", () => expectSolved(findWords, { board: ["catxx", "xxxxs"], words: ["cat", "at", "cats"] }));`,
    "tests",
  );
  lab.change((it) => {
    it.minimumLength = 3;
    it.sections.at(-1).checks = [
      { id: "remove", title: "Removes words", points: 20 },
      { id: "score", title: "Scores words", points: 5 },
    ];
  });
  return lab;
}

describe("with remove, score and a minimum of three letters", () => {
  let [lab, results] = [];
  const lostIds = (name) => lostBy(results[name]).map(({ id }) => id);

  beforeAll(async () => {
    lab = await newLab();
    results = await resultsOf(
      {
        right: thisYear(),
        "last-year": solutionWith(),
        slip: thisYear(["trie", "this.isWord = false;\n      return", "this.isWord = true;\n      return"]),
        "leaves-nodes": thisYear(["trie", "if (child.isEmpty()) this.children[slot] = null;", ""]),
        endless: thisYear(["trie", "const slot = slotOf(word[0]);", "while (word) {}\nconst slot = slotOf(word[0]);"]),
        "wrong-score": thisYear(["score", "> 7", "> 8"]),
        "four-letters": thisYear(["solver", ">= 3", "> 3"]),
        "gives-up": thisYear([
          "solver",
          "    square.isOnPath = true;",
          "if (word.length < 3) return;\nsquare.isOnPath = true;",
        ]),
      },
      "--rubric",
      lab.rubric,
    );
  });

  test("a right submission earns full marks", () => {
    expect(results.right).toMatchObject({ score: 124, maxScore: 124, handin: { problems: [] } });
  });

  test("last year's answer loses just the new points, and is told what it lacks", () => {
    expect(lostIds("last-year")).toEqual(["solver.short-words", "solver.many-boards", "course.remove", "course.score"]);
    expect(results["last-year"].causes.map(({ text }) => text)).toEqual([
      "Trie has no method remove.",
      "src/score.ts was not handed in.",
      "It gives words that are too short. A word needs at least 3 letters.",
    ]);
  });

  test("a one-line bug in remove is found and credited", () => {
    expect(results.slip).toMatchObject({
      score: 109,
      slips: [{ file: "src/trie.ts", after: expect.stringContaining("this.isWord = false"), credit: 5 }],
    });
  });

  test("a failure is shrunk and put in plain words, and an endless loop is named by its line", () => {
    const { diagnosis, evidence } = checkOf(results["leaves-nodes"], "course.remove");
    expect(diagnosis).toBe("After remove, isEmpty is false when it should be true.");
    expect(evidence.tried).toHaveLength(4);
    expect(checkOf(results["wrong-score"], "course.score").diagnosis).toBe(
      "score gives undefined when it should give a number.",
    );
    expect(checkOf(results.endless, "course.remove")).toMatchObject({
      status: "timed-out",
      location: { file: "src/trie.ts" },
    });
  });

  test("the diagnoses know the minimum", () => {
    expect(results["four-letters"].causes[0].text).toBe(
      "No word shorter than 4 letters is found. A word of 3 letters is long enough.",
    );
    expect(results["gives-up"].causes[0].text).toContain("stops at a path that is too short");
  });

  test("the kit has the stubs, the rule and the public tests, and no answer or hidden input", async () => {
    const kit = Object.fromEntries(
      Object.entries(await kitFor("--rubric", lab.rubric)).map(([path, bytes]) => [path, String(bytes)]),
    );
    expect(kit["src/trie.ts"]).toContain(
      'remove(word: string): boolean {\n    throw new Error("not implemented: Trie.remove");',
    );
    expect(kit["src/score.ts"]).toContain("not implemented: score");
    expect(kit["handout.md"]).toContain("at least 3 letters");
    expect(kit["handout.md"]).not.toContain("no minimum");
    expect(Object.values(kit).join()).not.toMatch(/wasThere|return 11|unmarked ANSWER|hideouts/);
  });

  test("the kit's tests, hand-in check and replay follow the new lab", async () => {
    const { tool, jest } = await borrowedKit("--rubric", lab.rubric);
    const outputOf = async (run) => run.then(({ status, stdout, stderr }) => `${stdout}${stderr}status ${status}`);
    expect(await outputOf(tool({}, "check"))).toMatch(/Trie\.remove.*src\/score\.ts.*Not written yet: score/s);
    expect(await outputOf(tool(solutionWith(), "test", "example"))).toMatch(/Trie has no method remove.*status 1/s);
    expect(await outputOf(tool({}, "test", "shortest"))).toMatch(/at least 3 letters.*status 1/s);
    expect(await outputOf(tool({}, "show", "board=pun", "pun", "up"))).toMatch(
      /“up” is given, but a word needs at least 3/,
    );
    const buggy = thisYear(["score", "2, 3, 5", "2, 4, 5"]);
    expect(await outputOf(tool(buggy, "test", "example"))).toMatch(
      /score gives a number that is too high.*score\("catnip"\).*Expected +3/s,
    );
    expect(await outputOf(tool(thisYear(), "test"))).toMatch(/status 0$/);
    expect(await jest({}, "example")).toMatchObject({ status: 0 });
  });

  test("what is under mustFail must lose points", async () => {
    lab.change((it) => Object.assign(it, { mustFail: "must-fail" }));
    writeFiles(lab.folder, under("must-fail/last-year/", solutionWith()));
    expect(await lab.verify()).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/is valid.*3 public tests.*last-year loses points/s),
    });
    writeFiles(lab.folder, under("must-fail/right/", thisYear()));
    expect(await lab.verify()).toMatchObject({ status: 2, stderr: expect.stringContaining("right must lose points") });
  });
});

test("--strength lists, by line, a change that no check notices", async () => {
  const lab = await course("--part", "2");
  writeFiles(lab.folder, { "solution/src/score.ts": SCORE });
  lab.example(`test("example", () => ${scoring("cat", "cats", "catnip")});`);
  const { status, stdout } = await lab.verify("--strength");
  expect(status).toBe(0);
  expect(stdout).toMatch(/src\/score\.ts:3: if \(word.length > 7\) return 11;\n(.+\n)* {2}changed to: .* return 12;/);
  expect(stdout).not.toContain("[0, 0, 0, 2, 1");
  expect(stdout).not.toContain("node.isWord = false");
});

test("a minimum of four letters works too", async () => {
  const lab = await course("--part", "1");
  lab.change((it) => Object.assign(it, { minimumLength: 4 }));
  expect((await lab.verify()).stderr).toContain("does not pass solver.short-words");
  lab.replace("solution/src/solver.ts", RECORD, WITH_MINIMUM.replace("3", "4"));
  expect(await lab.verify()).toMatchObject({ status: 0 });
});

test("expectSolved is right on any rectangle, whatever else is wrong", async () => {
  const lab = await course("--part", "1");
  lab.example(`test("example", () => expectSolved(findWords, [
    { board: ["abcde", "fghij", "klmno", "prstu", "vwxyz"], words: ["agmtz", "ef", "ejouz", "ae"] },
    { board: ["ab", "cd", "eq"], words: ["adqu", "ae"] }]));`);
  const results = await resultsOf({ right: solutionWith(), wrong: wrong("no-diagonals") }, "--rubric", lab.rubric);
  expect(lostBy(results.right)).toEqual([]);
  expect(checkOf(results.wrong, "course.example").evidence).toMatchObject({
    expected: '["agmtz"]',
    board: { path: [0, 6, 12, 18, 24] },
  });
});

test("a probe that calls a new method costs a submission without it only that check", async () => {
  const lab = await course("--part", "2");
  lab.replace("solution/src/trie.ts", SIZE, REMOVE + SIZE);
  lab.example(`test("example", async () => expect((await submission().call({ file: "src/trie.ts", exportName: "Trie", input: "a",
    probe: (Trie: any, word: string) => new Trie().remove(word) })).value).toBe(false));`);
  const result = await resultOf("solution", "--rubric", lab.rubric);
  expect(result.causes).toMatchObject([{ text: "Trie has no method remove.", points: 1 }]);
});

const check = (body) => (lab) => lab.example(`test("example", () => ${body});`);
const withRemove = (text) => (lab) => {
  lab.replace("solution/src/trie.ts", SIZE, text + SIZE);
  check('expectLikeSolution([...put("a"), ...ask("remove", "a")])')(lab);
};

test.each([
  ["a region that is not closed", withRemove(REMOVE.replace("// #endregion", "")), /trie.ts:\d+: this region has no/],
  ["a misspelt mark", withRemove(REMOVE.replace("stub:", "stubb:")), /trie.ts:\d+: a mark is/],
  ["a method with no marks", withRemove(REMOVE.replace(/.*#.*\n/g, "")), /the code of remove would go to students/],
  ["a method that the solution lacks", withRemove(""), /example.test.ts: .*solution has no method remove/],
  ["a method that a set lacks", check('expectLikeASet(ask("remove", "a"))'), /use expectLikeSolution/],
  ["a search named in quotes", check('expectSolved("findWords", { board: ["a"], words: [] })'), /without quotes/],
  ["calls without their dots", check('expectLikeSolution([put("a")])'), /three dots/],
  ["a file with no marks", check(scoring("a")), /src\/score.ts is not a file that students hand in/],
  ["a check that cannot fail", check("expect(1).toBe(1)"), /rubric.yaml:\d+: course.example was never seen to fail/],
  ["a check that asks nothing", check('expectLikeSolution(put("a"))'), /course.example was never seen to fail/],
  [
    "a hidden helper in a public test",
    (lab) => lab.example('test("a", () => submission());', "tests"),
    /only for hidden checks/,
  ],
  ["an empty handout", (lab) => writeFiles(lab.folder, { "handout.md": " \n" }), /handout.md, which is empty/],
  [
    "a stub that needs an unmarked file",
    (lab) => {
      writeFiles(lab.folder, { "solution/src/help.ts": "export const help = 1;" });
      lab.replace("solution/src/trie.ts", "import {", 'export { help } from "./help.ts";\nimport {');
    },
    /The stub that students get does not compile: src\/trie.ts:1/,
  ],
])("verify names %s", async (_, spoil, message) => {
  const lab = await course("--part", "2");
  spoil(lab);
  expect(await lab.verify()).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("one of our files with no marks keeps our stub", async () => {
  const lab = await course("--part", "2");
  writeFiles(lab.folder, {
    "solution/src/trie.ts": `${lab.read("solution/src/trie.ts").replace(/.*#(end)?region.*\n/g, "")}// ANSWER`,
  });
  expect((await kitFor("--rubric", lab.rubric))["src/trie.ts"]).toEqual((await kitFor())["src/trie.ts"]);
});

test("a course folder of version 2.0 is valid, grades, and gives a kit", async () => {
  const rubric = join("fixtures", "stored", "course-2", "rubric.yaml");
  expect(await grade("verify", "--rubric", rubric)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("101/101"),
  });
  expect(
    checkOf(await resultOf(folderOf(wrong("contains-takes-prefixes")), "--rubric", rubric), "course.example").score,
  ).toBe(0);
  expect(String((await kitFor("--rubric", rubric))["handout.md"])).toContain("## Part 2");
});

test("minimumLength is refused where it would do nothing", async () => {
  const rubric = rubricWith((it) => Object.assign(it, { minimumLength: 3 }), "backtracking");
  expect(await grade("solution", "--rubric", rubric)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is for findWords"),
  });
});
