import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { load } from "js-yaml";
import { edited, filesIn, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { course } from "./harness/course.ts";
import { checkOf, checksOf, folderOf, grade, lostBy, resultOf, resultsOf, rubricWith, under } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const probing = (probe) =>
  `test("example", async () => {\nconst { value } = await submission().call({ file: "src/trie.ts", exportName: "Trie", input: "ab", probe: ${probe} });\nexpect(value).toBe(true); });`;

async function kitOf(rubric) {
  const path = join(folderOf(), "kit.zip");
  expect(await grade("kit", "--out", path, "--rubric", rubric)).toMatchObject({ status: 0 });
  return Object.fromEntries(Object.entries((await unzip(path)).files).map(([name, bytes]) => [name, String(bytes)]));
}

test.each([
  [[], 100],
  [["--part", "1"], 53],
  [["--rubric", "backtracking"], 70],
])("init %j writes a valid course", async (args, points) => {
  const { rubric, folder } = await course(...args);
  expect(await grade("verify", "--rubric", rubric)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${points}/${points}`),
  });
  expect(load(readFileSync(rubric, "utf8")).seed).toMatch(/^[\da-f-]{36}$/);
  expect(await grade("init", folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was written"),
  });
});

test("a kit asks only for what is set, in the course's own words", async () => {
  const { folder, rubric, change } = await course("--part", "2");
  const handout = readFileSync(join(folder, "handout.md"), "utf8");
  writeFileSync(
    join(folder, "handout.md"),
    `${handout}\nOffice hours are on Fridays.\n`.replaceAll("-->\n", "--> \r\n"),
  );
  change((it) => {
    it.pledge = "On my honour.";
    for (const check of it.sections.flatMap(({ checks }) => checks))
      if (/^(size|known-problems)$/.test(check.id)) check.points = 0;
  });
  const kit = await kitOf(rubric);
  expect(kit["handout.md"]).toMatch(/On my honour.*## Part 2.*Fridays/s);
  expect(kit["handout.md"]).not.toMatch(/## Part [13]|solver\.ts|`size\(\)`|Known problems|<!-- (end )?if/);
  expect(kit["README.md"]).toMatch(/## Name.*## Honor code.*On my honour/s);
  expect(kit["README.md"]).not.toContain("Known problems");
  expect(Object.keys(kit).filter((path) => path.startsWith("src/"))).toEqual(["src/trie.ts", "src/lookup.ts"]);
  expect(Object.values(kit).join()).not.toMatch(new RegExp(`${load(readFileSync(rubric, "utf8")).seed}|banana`));

  const withReadme = (text) => folderOf({ ...filesIn("starter"), ...solutionWith(), "README.md": text });
  expect((await grade("check", withReadme(kit["README.md"]), "--rubric", rubric)).stdout).toContain("2 errors");
  expect(await grade("check", withReadme("Name: Sample\nHonor code: On my honour."), "--rubric", rubric)).toMatchObject(
    { status: 0 },
  );
});

test("size, toString's format and short words cost nothing once they are dropped", async () => {
  const rubric = rubricWith((it) => {
    for (const section of it.sections)
      section.checks = section.checks.filter(({ id }) => !/^(size|short-words)$/.test(id));
    it.sections[1].checks.find(({ id }) => id === "to-string").points = 0;
  });
  const stub = (name) => `throw new Error("not implemented: Trie.${name}");`;
  const results = await resultsOf(
    {
      other: edited(wrong("three-letter-minimum"), [
        ["trie", 'join(", ")', 'join(" ")'],
        ["trie", "return count;", "return 0;"],
      ]),
      unwritten: solutionWith(
        ["trie", "return count;", stub("size")],
        ["trie", 'return `[${this.toList().join(", ")}]`;', stub("toString")],
      ),
    },
    "--rubric",
    rubric,
  );
  expect(Object.values(results).map(({ score, maxScore, handin }) => [score, maxScore, handin.problems])).toEqual([
    [96, 96, []],
    [96, 96, []],
  ]);
});

test("the rubric alone orders checks, and hooks run as in jest", async () => {
  const { rubric, change, example } = await course("--part", "2");
  example(`let calls = 0;\nconst order: string[] = [];\nbeforeAll(() => { calls++; });
    test("example", () => expect([calls, order]).toEqual([1, ["second"]]));
    test.each(["second"])("%s", (name) => void order.push(name));`);
  change((it) => {
    const checks = [
      { id: "second", title: "Second", points: 1 },
      { id: "example", title: "First", points: 1 },
    ];
    it.sections = [{ id: "course", title: "Ours", checks }, it.sections[0]];
  });
  const result = await resultOf("solution", "--rubric", rubric);
  expect(
    checksOf(result)
      .slice(0, 2)
      .map(({ id }) => id),
  ).toEqual(["course.second", "course.example"]);
  expect(lostBy(result)).toEqual([]);
});

test.each([
  ["a syntax error", "test(;", /example.test.ts:4: Unexpected/],
  [
    "an import from outside",
    'require("../rubric.yaml");',
    /example.test.ts:4: "..\/rubric.yaml" is not a file of the suites/,
  ],
  ["a throw on loading", "missing();", /example.test.ts:4: this file cannot be loaded: missing is not defined/],
  [
    "a throw in a test",
    'test("example", () => {\n(null as any).length; });',
    /example.test.ts:5: the check course.example broke/,
  ],
  [
    "a TypeError in a probe",
    probing("(Trie, word) => word.lenght.valueOf()"),
    /example.test.ts:5: .*probe's own code threw TypeError/,
  ],
  ["a probe that reaches outside", probing("() => submission()"), /can use only its arguments/],
  ["a missing test", "", /rubric.yaml:\d+: no suite has a test for course.example/],
  [
    "a check that the solution fails",
    probing("(Trie, word) => new Trie().contains(word)"),
    /rubric.yaml:\d+: the solution in solution does not pass course.example/,
  ],
])("%s is reported as the course's mistake, with its place", async (_, body, message) => {
  const { rubric, example } = await course("--part", "2");
  example(body);
  const { status, stderr } = await grade("verify", "--rubric", rubric);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toContain("grader itself failed");
});

test("kit, gradescope and class refuse a course on which the starter earns points", async () => {
  const { rubric, example, change } = await course("--part", "2");
  example('test("example", () => expect(1).toBe(1));');
  change((it) => delete it.sections.at(-1).checks[0].needs);
  const out = folderOf();
  const download = folderOf(under("a/", solutionWith()));
  for (const args of [
    ["kit", "--out", join(out, "k.zip")],
    ["gradescope", "--out", join(out, "g.zip")],
    ["class", download, "--out", out],
  ]) {
    expect(await grade(...args, "--rubric", rubric)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("starter earns points for course.example"),
    });
  }
});

test("a course's own solution is verified, and the autograder gets it and the checks as they are, but no public test", async () => {
  const { folder, rubric, change } = await course("--part", "2");
  change((it) => Object.assign(it, { solution: "ours" }));
  writeFiles(folder, under("ours/", wrong("size-counts-nodes")));
  expect((await grade("verify", "--rubric", rubric)).stderr).toContain("the solution in ours does not pass trie.size");
  writeFiles(folder, under("ours/", solutionWith()));
  await grade("gradescope", "--out", join(folder, "g.zip"), "--rubric", rubric);
  const { files } = await unzip(join(folder, "g.zip"));
  expect(files["suites/example.test.ts"]).toEqual(readFileSync(join(folder, "suites/example.test.ts")));
  expect(Object.keys(files)).toContain("ours/src/trie.ts");
  expect(Object.keys(files).filter((path) => /^(tests|solution)\//.test(path))).toEqual([]);
});

test("a change to any file that a check uses is graded again, and a missing method is the student's", async () => {
  const { folder, rubric, example } = await course("--part", "2");
  example(
    probing("(Trie, word) => new Trie().add(word) && !new Trie().size()").replace(
      '"ab"',
      'require("./data/word.ts").word',
    ),
  );
  const download = folderOf({
    ...under("a/", solutionWith()),
    ...under("b/", solutionWith(["trie", "size(): number", "count(): number"])),
  });
  const out = folderOf();
  const gradeWith = async (word) => {
    writeFiles(folder, { "suites/data/word.ts": `export const word = "${word}";` });
    await grade("class", download, "--out", out, "--rubric", rubric);
    return ["a", "b"].map((name) => JSON.parse(readFileSync(join(out, "results", `${name}.json`), "utf8")));
  };
  const [first, second] = [await gradeWith("ab"), await gradeWith("cd")];
  expect(first.map((result) => checkOf(result, "course.example").status)).toEqual(["passed", "crashed"]);
  expect(second[0].rubric.sha256).not.toBe(first[0].rubric.sha256);
});
