import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { ASSIGNMENTS, StudentCode } from "#core";
import { IDIOM_IMPORTS, IDIOMS } from "../../fixtures/idioms.ts";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { listPath } from "../src/intake/list.ts";
import { readWork } from "../src/intake/read-work.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { Workspace } from "../src/sandbox/workspace.ts";
import { folderOf, grade, ROOT, run } from "./harness/run.ts";
import { atTopOf } from "./harness/samples.ts";

const lines = Object.values(IDIOMS).map(
  (body) => `console.log(JSON.stringify([await (async () => { ${body} })().catch((error) => "THREW " + error)]));`,
);
const files = { "words.txt": "at\nbat\n" };
const lab = folderOf({
  ...files,
  "src/lookup.ts": IDIOM_IMPORTS + lines.join("\n"),
  "package.json": JSON.stringify({ type: "module", imports: { "#support": "./support/index.ts" } }),
});
const printed = {};

beforeAll(async () => {
  const work = await readWork(await listPath(lab), ASSIGNMENTS[0]);
  const workspace = new Workspace();
  const sandbox = new Sandbox(workspace, 400);
  const inGrader = await new StudentCode(work, sandbox).run({ file: "src/lookup.ts", args: ["words.txt"], files });
  await sandbox.close();
  await workspace.close();
  symlinkSync(join(ROOT, "starter/support"), join(lab, "support"), "junction");
  // As "npm run lookup" starts it.
  const inKit = await run(
    process.execPath,
    [join(ROOT, "node_modules/tsx/dist/cli.mjs"), "src/lookup.ts", "words.txt"],
    { cwd: lab },
  );
  expect([inGrader.stderr, inKit.stderr]).toEqual(["", ""]);
  Object.assign(printed, { grader: inGrader.stdout.split("\n"), kit: inKit.stdout.split("\n") });
});

test.each(Object.keys(IDIOMS).map((name, index) => [name, index]))(
  "%s is the same in the kit and the grader",
  (_, index) => {
    expect(printed.kit[index]).toMatch(/^\[(?!"THREW)/);
    expect(printed.grader[index]).toBe(printed.kit[index]);
  },
);

test.each([
  ["declare const enum Side { Length = 4 }", 1, /error +src\/trie.ts:1: .*declared const enum/],
  ['import "node:child_process";', 0, /warning src\/trie.ts:1: .*start programs/],
])("the hand-in check names what the grader cannot run: %s", async (code, status, message) => {
  expect(await grade("check", folderOf(atTopOf("trie", code, solutionWith())))).toMatchObject({
    status,
    stdout: expect.stringMatching(message),
  });
});
