import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { filesIn, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { installedFilesIn } from "../src/model/installation.ts";
import { unzip } from "./harness/archives.ts";
import { kitFor } from "./harness/kit.ts";
import { folderOf, grade, npm, resultOf, rubricWith, run, start, until } from "./harness/run.ts";
import { atTopOf } from "./harness/samples.ts";

const lab = join(folderOf(), "OneDrive - Uni", "Zoë", "lab (1) [final]");
const handin = join(lab, "handin.zip");
const STARTER = Object.fromEntries(Object.entries(filesIn("starter")).filter(([path]) => /^(src\/|README)/.test(path)));
let kit = {};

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
  const folders = ["kit", "src", "samples", "support", "tests"].flatMap((folder) =>
    installedFilesIn(`starter/${folder}`),
  );
  const top = [
    ".gitignore",
    ".vscode/launch.json",
    "README.md",
    "handout.md",
    "jest.config.js",
    "package-lock.json",
    "package.json",
    "tsconfig.json",
  ];
  expect(Object.keys(kit).sort()).toEqual(
    [...top, ...folders.map((path) => path.replace("starter/", ""))]
      .filter((path) => !/backtracking/.test(path))
      .sort(),
  );
  expect(Object.values(kit).join()).not.toMatch(/#region|isOnPath|findLetter|sample-seed|inconsequentially/);
});

test("the editor finds the types, and the starter has no type error", async () => {
  expect(
    await run(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "."], { cwd: lab }),
  ).toMatchObject({ status: 0, stdout: "" });
});

test("the first run says where to begin, with no red", async () => {
  const { status, stdout } = await withWork(STARTER, "test");
  expect(status).toBe(1);
  expect(stdout).toMatch(/0 passed, 0 failed, \d+ not started.\nBegin with findWords in src\/solver.ts/);
  expect(stdout).not.toMatch(/✗|Part 3/);
});

test("unfinished work still packs, and the check agrees with the grader's", async () => {
  const here = await withWork(STARTER, "handin");
  const there = await grade("check", handin);
  expect([here.status, there.status]).toEqual([1, 1]);
  expect(here.stdout).toContain(there.stdout);
  expect(here.stdout).toMatch(/Wrote handin.zip with:.*src\/trie.ts/s);
  expect(await withWork({ "README.md": solutionWith()["README.md"] }, "check")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("4 warnings"),
  });
});

test("a student's own tests type-check, and get their lines and output, under npm test and plain jest", async () => {
  const own = `import { readBoard } from "#support";
    import { Trie } from "../src/trie.js";
    test("counts", () => { console.error("seen", readBoard("samples/board-pun.txt")[0]);
      expect(new Trie().size()).toBe(1); });
    test("loops", () => { while (Date) {} });
    test("goes on", () => { for (let n = 0; n < 99; n++) new Trie().add("a"); });`;
  const files = { ...atTopOf("trie", 'export { Board } from "#support";'), "tests/mine.test.ts": own };
  const runs = [
    await withWork(files, "test", "mine"),
    await run(process.execPath, ["node_modules/jest/bin/jest.js", "mine"], { cwd: lab }),
  ];
  const types = await run(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "tests"], { cwd: lab });
  rmSync(join(lab, "tests", "mine.test.ts"));
  expect(types).toMatchObject({ status: 0, stdout: "" });
  for (const { stdout } of runs)
    expect(stdout).toMatch(/mine.test.ts:4.*seen booe.*mine.test.ts:5: This loop never ends.*1 passed, 2 failed/s);
});

test("a filtered run does not end as a whole one does, and one of no test fails", async () => {
  const { status, stdout } = await withWork(solutionWith(), "test", "--", "-t", "diagonals");
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 passed.*only some/s);
  expect(stdout).not.toContain("npm run handin");
  expect(await withWork({}, "test", "nonsense")).toMatchObject({ status: 1 });
});

test("a reader that leaves early, as head does, causes no error", async () => {
  const { child, ended } = start(process.execPath, ["kit/start.js", "test", "size"], { cwd: lab });
  child.stdout.destroy();
  expect((await ended).stderr).toBe("");
});

test("Node can strip the types of the support code and the solution", async () => {
  const files = ["src/boggle.ts", "src/lookup.ts", "src/backtracking.ts"];
  const flags = "--ignoreConfig --noEmit --erasableSyntaxOnly --verbatimModuleSyntax --allowImportingTsExtensions";
  const command = [...flags.split(" "), "--skipLibCheck", "--module", "nodenext", "--types", "node", ...files];
  expect(
    await run(process.execPath, ["node_modules/typescript-native/bin/tsc", ...command], {
      cwd: writeFiles(lab, solutionWith()),
    }),
  ).toMatchObject({ status: 0, stdout: "" });
});

test("the check warns of a changed support/, and says what a file that does not parse costs", async () => {
  const path = "support/board.ts";
  const changed = { ...atTopOf("trie", "const = 1;"), [path]: `${kit[path]}export const mine = 1;` };
  const { status, stdout } = await withWork(changed, "check");
  expect(status).toBe(1);
  expect(stdout).toMatch(/does not compile.*\d+ of the 100 points.*warning support\/board.ts/s);
  const resaved = { ...solutionWith(), [path]: String(kit[path]).replaceAll("\n", "\r\n") };
  expect((await withWork(resaved, "check")).stdout).toContain("0 warnings");
});

test("watch mode runs again when a file is saved", async () => {
  writeFiles(lab, STARTER);
  const args = JSON.parse(kit["package.json"]).scripts.test.split(" ").slice(1);
  const { child, ended, output } = start(process.execPath, [...args, "--watch", "part1"], { cwd: lab });
  try {
    await until(() => output.stdout.includes("Begin with findWords"));
    writeFiles(lab, solutionWith());
    await until(() => output.stdout.includes("only some of the tests"));
    expect(output.stdout).toMatch(/[1-9]\d+ passed, 0 failed, 0 not started/);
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
    "src/scratch.ts": "export {};",
  };
  expect(await withWork(files, "test")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("public tests only"),
  });
  expect(await withWork({}, "handin")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("src/lib/helper.ts"),
  });
  expect(Object.keys((await unzip(handin)).files)).not.toContain("src/scratch.ts");
  expect(await resultOf(handin)).toMatchObject({ score: 100, handin: { accepted: true, problems: [] } });
});

test("a Part 3 kit takes its words and points from the rubric, and never shows the other parts failing", async () => {
  const rubric = rubricWith((it) => {
    it.handIn = "Due on $& Friday.";
    it.sections[2].checks[0].points = 12;
  }, "backtracking");
  for (const folder of ["src", "tests"]) rmSync(join(lab, folder), { recursive: true });
  const files = { ...(await kitFor("--rubric", rubric)), "src/backtracking.ts": solutionWith()["src/backtracking.ts"] };
  expect(await withWork(files, "test")).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/Part [12]/) });
  expect(readFileSync(join(lab, "handout.md"), "utf8")).toMatch(
    /is Part 3, for 80 points. Due on \$& Friday.*together \| 12 \|/s,
  );
  expect(await withWork({}, "handin")).toMatchObject({ status: 0 });
  expect(Object.keys((await unzip(handin)).files)).toEqual(["src/backtracking.ts"]);
  expect((await resultOf(handin, "--rubric", rubric)).score).toBe(80);
});
