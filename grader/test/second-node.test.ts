import { cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { part3, RIGHT } from "./harness/class.ts";
import { folderOf, ROOT, run, under } from "./harness/run.ts";

/** The path of another release of Node, which .ci/run installs. In CI the test fails without one. */
const { SECOND_NODE, CI } = process.env;

(SECOND_NODE || CI ? test : test.skip)("each Node grades with the other's bytecode beside it", async () => {
  expect((await run(SECOND_NODE, ["--version"])).stdout.trim()).not.toBe(process.version);
  const root = folderOf();
  for (const name of ["package.json", "dist", "grader/rubrics", "starter/support"])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const bytecodeFiles = () => readdirSync(join(root, "dist")).filter((name) => name.endsWith(".bytecode"));
  const work = folderOf(part3(RIGHT));
  const expectToGrade = async (node, script) =>
    expect(await run(node, [join(root, "dist", script), work, "--rubric", "backtracking"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("70/70"),
    });

  const [own] = bytecodeFiles();
  expect(own).toContain(process.version);
  await expectToGrade(SECOND_NODE, "keep-bytecode.js");
  expect(bytecodeFiles()).toHaveLength(2);
  await expectToGrade(SECOND_NODE, "grade.js");
  // A class run also loads the lock's native code, and the bytecode again in each thread.
  const args = ["class", folderOf(under("a/", part3(RIGHT))), "--out", folderOf(), "--rubric", "backtracking"];
  expect(await run(SECOND_NODE, [join(root, "dist", "grade.js"), ...args])).toMatchObject({ status: 0 });
  rmSync(join(root, "dist", own));
  await expectToGrade(process.execPath, "grade.js");
});
