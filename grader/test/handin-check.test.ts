import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { missingReadmeParts } from "#core";
import { filesIn, solutionWith } from "../../fixtures/sample-submission.ts";
import { folderOf, grade } from "./harness/run.ts";
import { atTopOf, wrong } from "./harness/samples.ts";

async function check(files, ...args) {
  const { status, stdout } = await grade("check", folderOf(files), "--format", "json", ...args);
  const { accepted, problems } = JSON.parse(stdout);
  expect(status).toBe(accepted ? 0 : 1);
  return problems.map(({ severity, file, message }) => `${severity} ${file} ${message}`);
}

const { "README.md": readme, ...sources } = solutionWith();

test.each([
  ["the solution", solutionWith(), []],
  ["wrong work", wrong("no-diagonals"), []],
  [
    "stubs",
    { ...solutionWith(), "src/solver.ts": filesIn("starter")["src/solver.ts"] },
    [/^warning src\/solver.ts Not written yet: findWords/],
  ],
  ["a stub in a comment", atTopOf("trie", '// throw new Error("not implemented"); import "lodash";'), []],
  ["a type error", atTopOf("trie", "const n: number = [].foo;"), [/^warning src\/trie.ts TS2339/]],
  ["a syntax error", atTopOf("trie", "const = 1;"), [/^error src\/trie.ts This file does not compile/]],
  [
    "one file",
    { "README.md": readme, "src/trie.ts": sources["src/trie.ts"] },
    [/^warning src\/solver.ts/, /^warning/, /^warning/],
  ],
  [
    "an npm package",
    atTopOf("trie", 'import "lodash";'),
    [/^error src\/trie.ts The import "lodash" is an npm package/],
  ],
  [
    "a path to the support code",
    atTopOf("trie", 'import type { Board } from "../support/board.ts";'),
    [/^error.*"#support" instead/],
  ],
  [
    "an import in a helper",
    { ...atTopOf("trie", 'import "./a";'), "src/a.ts": 'export * from "../../x";' },
    [/^error src\/a.ts.*outside src/],
  ],
  [
    "a changed support/",
    { ...solutionWith(), "support/dice.ts": "export {};" },
    [/^warning support\/dice.ts.*changed/],
  ],
  ["no README", sources, [/^error undefined There is no README/]],
  [
    "a README part missing",
    { ...sources, README: "Name: Sample\nHonor code: kept" },
    [/^error README The part "Known problems/],
  ],
])("%s", async (_, files, expected) => {
  expect(await check(files)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("a file that does not parse is told what that can cost, and where a lost brace belongs", async () => {
  const files = atTopOf("trie", "function lost() {\n  if (Date) {\n    return;\n}");
  const { stdout } = await grade("check", folderOf(files));
  // The Trie's 40 points, and the 4 for types.
  expect(stdout).toMatch(/the \{ on line 2\..*44 of the 100 points/);
});

test("Part 3 needs no README, and can have no helper", async () => {
  expect(await check(sources, "--rubric", "backtracking")).toEqual([]);
  expect(await check(atTopOf("backtracking", 'import "./trie";'), "--rubric", "backtracking")).toEqual([
    expect.stringMatching(/^error.*not handed in/),
  ]);
});

test("it runs no student code", async () => {
  const path = join(folderOf(), "ran");
  expect(
    await check(
      atTopOf("trie", `import fs from "node:fs"; fs.writeFileSync(${JSON.stringify(path)}, ""); while (fs) {}`),
    ),
  ).toEqual([expect.stringMatching(/^warning.*write files/)]);
  expect(existsSync(path)).toBe(false);
});

describe("a README", () => {
  const missing = (text) => missingReadmeParts([{ text }]);

  test.each([
    "Name: Sample\nKnown problems and design decisions: None\nHonor code: I kept it.",
    "**Name:** Sample\n\n**Known Problems & Design Decisions**\n- none\n\n**Honour Code**\n> I kept it.",
    "Name\n====\n样本\n\nKNOWN PROBLEMS\n---\nNone\n\nHonor code statement\n---\nKept",
    "# Lab\r\n## 1. Name: Sample\r\n## 2. Known problems and design decisions\r\n### Bugs\r\nNone\r\n## 3. Honor code\r\nKept\r\n",
    filesIn("starter")["README.md"].replace(/\]/g, "] None"),
  ])("is whole: %j", (text) => {
    expect(missing(text)).toEqual([]);
  });

  test("gets nothing for the template's prompts, comments, rules or another heading's text", () => {
    expect(missing(filesIn("starter")["README.md"])).toHaveLength(3);
    expect(
      missing("## Name\n<!-- Sample -->\n---\n## Notes\nSome\n## Known problems\nNone\n## Honor code\nKept"),
    ).toEqual(["Name"]);
  });
});
