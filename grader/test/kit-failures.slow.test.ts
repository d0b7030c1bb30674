import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { filesIn, rightSubmissions, solutionWith } from "../../fixtures/sample-submission.ts";
import { borrowedKit } from "./harness/kit.ts";
import { rubricWith } from "./harness/run.ts";
import { atTopOf, inFindWords, inSize, wrong } from "./harness/samples.ts";

const GUARD = "if (/[^a-z]/.test(word)) return false;";
const lineOf = (files, name, text) =>
  `src/${name}.ts:${files[`src/${name}.ts`].split("\n").findIndex((line) => line.includes(text)) + 1}`;

let kit = null;
beforeAll(async () => {
  kit = await borrowedKit();
});

/** What stands first on the screen. */
async function firstFailure(files, ...words) {
  const { status, stdout } = await kit.tool(files, "test", ...words);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^✗/);
  return { stdout, first: stdout.split(/^(?=\S)/m)[0] };
}

test.each([
  ["one-diagonal-lost", "solver", /^✗ steps along all four diagonals.*down-left.*Board .*Lexicon /s],
  ["last-row-unreachable", "solver", /^✗ reaches every edge.*last row/s],
  ["no-pruning", "solver", /^✗ drops a path/],
  ["listing-misses-z", "trie", /^✗ the iterator.*trie\.add\("z"\).*Expected .*"z"/s],
])("%s is named first, with its input", async (name, word, pattern) => {
  expect((await firstFailure(wrong(name), word)).first).toMatch(pattern);
});

test("a given word that is empty is tried in Part 3", async () => {
  const files = solutionWith(
    ["backtracking", "wanted !== undefined &&", "wanted &&"],
    ["backtracking", "wanted === undefined ||", "!wanted ||"],
  );
  const part3 = await borrowedKit("--rubric", "backtracking");
  expect((await part3.tool(files, "test")).stdout).toMatch(/Given word ""/);
});

test("a failure shows what its own run printed on either stream, and nothing of the others'", async () => {
  const files = wrong("one-diagonal-lost");
  files["src/solver.ts"] = files["src/solver.ts"].replace(
    "const found =",
    'console.log("out", board[0]); console.error("err", board[0]); const found =',
  );
  const { first } = await firstFailure(files, "diagonals");
  expect(first.match(/│.*/g)).toEqual(["│ out bcde", "│ err bcde"]);
});

test("a crash has its line and the compiler's error", async () => {
  const files = solutionWith(["trie", "return this.isWord;", "return isWord;"]);
  const { first } = await firstFailure(files, "trie");
  expect(first).toContain(`${lineOf(files, "trie", "return isWord;")}: return isWord;`);
  expect(first).toContain("'this.isWord'");
});

test("a file that does not parse gives its first error alone, and the other part still runs", async () => {
  const files = solutionWith(["trie", GUARD, "if (/[^a-z]/.test(word)) { return false;"]);
  const { stdout, first } = await firstFailure(files);
  expect(first).toMatch(/does not compile/);
  expect(first).toContain(`the { on line ${lineOf(files, "trie", "{ return false;").split(":")[1]}.`);
  expect(stdout).toMatch(/✓ 20 of 20 pass.* 1 failed/s);
  expect(stdout.split("\n").length).toBeLessThan(24);
});

test.each([
  ["a method", "trie", inSize("const all = []; while (all) all.push(new Trie())"), "while (all)"],
  ["a search that prints", "solver", inFindWords('while (board) console.log("x")'), "while (board)"],
  ["a file's top level", "solver", atTopOf("solver", "while (Date) {}"), "while (Date)"],
  ["a program", "lookup", atTopOf("lookup", "while (Date) {}"), "while (Date)"],
])("an endless loop in %s is stopped by its line", async (_, name, files, loop) => {
  const { first, stdout } = await firstFailure(files, name === "solver" ? "solver" : "trie");
  expect(first).toMatch(/loop never ends|Loading .* ran out of steps/);
  expect(first).toContain(lineOf(files, name, loop));
  expect(stdout).toContain(" 1 failed");
});

test.each([
  ["process.exit(0);", /process\.exit/],
  ["await new Promise(() => {});", /never finished/],
  ['require("node:fs");', /require is not defined/],
  ['import "chalk";', /npm package/],
  ['import { writeFileSync } from "node:fs"; writeFileSync("x", "");', /Access/],
])("%s fails as it would in the grader", async (code, pattern) => {
  expect((await firstFailure(atTopOf("solver", code), "solver")).first).toMatch(pattern);
});

test("re-exported types, top-level await and trailing spaces pass, as in the grader", async () => {
  const files = atTopOf(
    "trie",
    'export { Board } from "#support"; await 0;',
    solutionWith(["lookup", "console.log(word)", 'console.log(word + " ")']),
  );
  expect(await kit.jest(files, "trie")).toMatchObject({ status: 0 });
  expect((await kit.tool({}, "run", "lookup", "samples/words-small.txt", "bat")).stdout).toMatch(/\]\nbat \n$/);
});

test("a timer that is left running holds nothing up, as in the grader", async () => {
  const files = atTopOf("solver", "setInterval(() => {}, 1000); setTimeout(() => {}, 60_000);");
  expect(await kit.tool(files, "test", "solver")).toMatchObject({ status: 0 });
});

test.each(["listening-programs", "run-directly-programs"])("%s pass", async (name) => {
  expect(await kit.tool(rightSubmissions()[name], "test", "the program")).toMatchObject({ status: 0 });
});

test("the debugger's script replays the first failure on the student's own file", async () => {
  await firstFailure(wrong("one-diagonal-lost"), "diagonals");
  const replayed = await kit.node(inFindWords("console.log(board[0])"), "--import", "tsx", ".cache/first-failure.ts");
  expect(replayed.stdout).toMatch(/^bcde\n\[ '\w+' \]/);
});

test("a Part 2 kit without size, toString or the programs asks for none of them", async () => {
  const dropped = await borrowedKit(
    "--rubric",
    rubricWith((it) => {
      it.sections = it.sections.filter(({ id }) => id === "trie");
      it.sections[0].checks = it.sections[0].checks.filter(({ id }) => id !== "size" && id !== "to-string");
      for (const check of it.sections[0].checks) check.needs = check.needsOneOf = undefined;
    }),
  );
  expect(readFileSync(join(dropped.folder, "handout.md"), "utf8")).not.toMatch(/findWords|size\(\)|lookup/);
  const starter = await dropped.jest({});
  expect(starter.stdout).toMatch(/Begin with Trie.add in src\/trie.ts/);
  const trie = solutionWith(
    ["trie", "let count =", 'throw new Error("not implemented: Trie.size"); let count ='],
    ["trie", 'join(", ")', 'join(";")'],
  )["src/trie.ts"];
  const runs = [await dropped.tool({ "src/trie.ts": trie }, "test"), await dropped.jest({})];
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  for (const { stdout } of [starter, ...runs]) expect(stdout).not.toMatch(/findWords|Part 1|size|toString|lookup/);
});

test("without short words and toString, a minimum length passes and lookup needs no toString", async () => {
  const dropped = await borrowedKit(
    "--rubric",
    rubricWith((it) => {
      for (const check of it.sections.flatMap(({ checks }) => checks))
        if (check.id === "short-words" || check.id === "to-string") check.points = 0;
    }),
  );
  const files = wrong("three-letter-minimum");
  files["src/trie.ts"] = files["src/trie.ts"].replace(
    "return `[",
    'throw new Error("not implemented: Trie.toString"); `[',
  );
  expect(await dropped.jest(files)).toMatchObject({ status: 0, stdout: expect.stringContaining("✓ prints the trie") });
});

test("a Trie that is half written is told what comes next, with no red", async () => {
  const solved = solutionWith()["src/trie.ts"];
  const trie = solved.replace("return this.toList().values();", 'throw new Error("not implemented: Trie.iterator");');
  const { stdout } = await kit.tool({ ...filesIn("starter"), "src/trie.ts": trie }, "test", "trie");
  expect(stdout).toMatch(/✓ tells a word.*Go on with Trie.iterator in src\/trie.ts/s);
  expect(stdout).not.toContain("✗");
});
