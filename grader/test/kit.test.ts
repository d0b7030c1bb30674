import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { filesIn, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { installedFilesIn } from "../src/model/installation.ts";
import { unzip } from "./harness/archives.ts";
import { folderOf, grade, npm, resultOf, rubricWith, run, start, until } from "./harness/run.ts";
import { atTopOf, inSize, wrong } from "./harness/samples.ts";

const lab = join(folderOf(), "OneDrive - Uni", "Zoë", "lab (1) [final]");
const handin = join(lab, "handin.zip");
let kit = {};

async function kitFor(...args) {
  const path = join(folderOf(), "kit.zip");
  expect(await grade("kit", "--out", path, ...args)).toMatchObject({ status: 0 });
  return (await unzip(path)).files;
}

function withWork(files, ...args) {
  writeFiles(lab, files);
  return npm(lab, "run", "--silent", ...args);
}

beforeAll(async () => {
  kit = await kitFor();
  writeFiles(lab, kit);
  expect(await npm(lab, "install", "--prefer-offline")).toMatchObject({ status: 0 });
});

test("the kit is the starter and the handout, with nothing of the solution or the suites", () => {
  const folders = ["core", "kit", "src", "samples", "support", "tests", "tools"].flatMap((folder) =>
    installedFilesIn(`starter/${folder}`),
  );
  const top = [
    ".gitignore",
    "README.md",
    "handout.md",
    "jest.config.js",
    "package-lock.json",
    "package.json",
    "tsconfig.json",
  ];
  expect(Object.keys(kit).sort()).toEqual([...top, ...folders.map((path) => path.replace("starter/", ""))].sort());
  expect(Object.values(kit).join()).not.toMatch(/#region|isOnPath|findLetter|sample-seed|inconsequentially/);
});

test("the editor finds the types, and the starter has no type error", async () => {
  expect(
    await run(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "."], { cwd: lab }),
  ).toMatchObject({ status: 0, stdout: "" });
});

test("the first run says where to begin, with no red", async () => {
  const { status, stdout } = await withWork(filesIn("starter"), "test");
  expect(status).toBe(1);
  expect(stdout).toMatch(/0 passed, 0 failed, \d+ not started.\nBegin with findWords in src\/solver.ts/);
  expect(stdout).not.toMatch(/✗|Part 3/);
});

test("unfinished work still packs, and the check agrees with the grader's", async () => {
  const here = await withWork(filesIn("starter"), "handin");
  const there = await grade("check", handin);
  expect([here.status, there.status]).toEqual([1, 1]);
  expect(here.stdout).toContain(there.stdout);
  expect(here.stdout).toMatch(/Wrote handin.zip with:.*src\/trie.ts/s);
  expect(await withWork({ "README.md": solutionWith()["README.md"] }, "check")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("4 warnings"),
  });
});

test("a mistake is shown with its board and hint, in one part alone", async () => {
  const { status, stdout } = await withWork(wrong("no-diagonals"), "test", "part1");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✗ steps along diagonals.*R {2}Y {2}E {2}H.*Hint: A square in the middle.*Mend this one first: steps along diagonals/s,
  );
  expect(stdout).not.toContain("Part 2");
});

test("an endless loop fails its own test, and a type error hides none", async () => {
  const { stdout } = await withWork(
    inSize('const n: number = "x"; console.log("here"); while (n) {}'),
    "test",
    "part2",
  );
  expect(stdout).toMatch(
    /✗ size counts the words\n +This ran for over a second.*Your code printed:\n +here.*14 passed, 1 failed/s,
  );
});

test.each(["let = = ;", "process.exit(0);"])(
  "%s in one file is reported, and the other part still runs",
  async (code) => {
    const { status, stdout } = await withWork(atTopOf("solver", code), "test");
    expect(status).toBe(1);
    expect(stdout).toMatch(/src\/solver.ts cannot be loaded.*✓ size counts the words/s);
  },
);

test("watch mode runs again when a file is saved", async () => {
  writeFiles(lab, filesIn("starter"));
  const args = JSON.parse(kit["package.json"]).scripts.test.split(" ").slice(1);
  const { child, ended, output } = start(process.execPath, [...args, "watch", "part3"], { cwd: lab });
  try {
    await until(() => output.stdout.includes("Begin with boggleWordsWithReuse"));
    writeFiles(lab, solutionWith());
    await until(() => output.stdout.includes("public tests only"));
    expect(output.stdout).toContain("12 passed, 0 failed");
  } finally {
    child.kill();
    await ended;
  }
});

test("a rolled board can be played", async () => {
  const { stdout } = await withWork(solutionWith(), "roll", "--", "7");
  expect((await withWork({}, "roll", "--", "--seed", "7")).stdout).toBe(stdout);
  expect(
    (await withWork({ "b.txt": stdout }, "boggle", "--", "node_modules/word-list/words.txt", "b.txt")).stdout,
  ).toMatch(/^([a-z]+\n){10,}$/);
});

test("the whole way: tests pass, the hand-in is accepted, and it earns 100/100", async () => {
  const files = {
    ...atTopOf("trie", 'import "./lib/helper.js";'),
    "src/lib/helper.ts": "export {};",
    "src/trie.js": "throw 1;",
  };
  expect(await withWork(files, "test")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("public tests only"),
  });
  expect(await withWork({}, "handin")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("src/lib/helper.ts"),
  });
  expect(await resultOf(handin)).toMatchObject({ score: 100, handin: { accepted: true, problems: [] } });
});

test("a Part 3 kit takes its words and points from the rubric, and never shows the other parts failing", async () => {
  const rubric = rubricWith((it) => {
    it.handIn = "Due on $& Friday.";
    it.sections[2].checks[0].points = 12;
  }, "backtracking");
  const files = { ...(await kitFor("--rubric", rubric)), "src/backtracking.ts": solutionWith()["src/backtracking.ts"] };
  expect(await withWork(files, "test")).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/Part [12]/) });
  expect(readFileSync(join(lab, "handout.md"), "utf8")).toMatch(
    /is Part 3, for 80 points. Due on \$& Friday.*together \| 12 \|/s,
  );
  expect(await withWork({}, "handin")).toMatchObject({ status: 0 });
  expect(Object.keys((await unzip(handin)).files)).toEqual(["src/backtracking.ts"]);
  expect((await resultOf(handin, "--rubric", rubric)).score).toBe(80);
});
