import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesIn, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { folderOf, grade, readJson, rubricWith, run, under } from "./harness/run.ts";
import { inFindWords, wrong } from "./harness/samples.ts";

(process.platform === "win32" ? describe.skip : describe)("the autograder, laid out as Gradescope does", () => {
  const root = folderOf();
  const results = join(root, "results", "results.json");
  let zip = null;

  async function submit(files) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    writeFiles(join(root, "submission"), files);
    const { status } = await run("bash", [join(root, "run_autograder")], { cwd: root });
    return status === 0 ? readJson(results) : undefined;
  }

  const seenAtOnce = ({ output, tests }) =>
    JSON.stringify([output, tests.filter(({ visibility }) => visibility === "visible")]);

  beforeAll(async () => {
    const path = join(folderOf(), "autograder.zip");
    const rubric = rubricWith((it) => Object.assign(it.sections[3].checks[0], { points: 14 }));
    await grade("gradescope", "--out", path, "--rubric", rubric);
    zip = await unzip(path);
    writeFiles(root, { ...under("source/", zip.files), run_autograder: zip.files.run_autograder });
    expect(
      await run("bash", [join(root, "source", "setup.sh")], { env: { npm_config_prefer_offline: "true" } }),
    ).toMatchObject({ status: 0 });
  });

  test("has executable scripts at its top, and no solution", () => {
    for (const name of ["setup.sh", "run_autograder"]) {
      expect(zip.modes[name]).toBe(0o755);
      expect(String(zip.files[name])).toMatch(/^#![^\r]*$/);
    }
    expect(Object.values(zip.files).join()).not.toContain("isOnPath = true");
  });

  test("ships no bytecode, and makes its own", () => {
    const isBytecode = (name) => name.endsWith(".bytecode");
    expect(Object.keys(zip.files).filter(isBytecode)).toEqual([]);
    expect(readdirSync(join(root, "source", "dist")).filter(isBytecode)).toHaveLength(1);
  });

  test("grades by the chosen rubric, and holds the points back until they are published", async () => {
    const report = await submit(wrong("no-diagonals"));
    expect(report).toMatchObject({ score: 101, output_format: "text", stdout_visibility: "hidden" });
    const [unscored, scored] = [report.tests.slice(0, 3), report.tests.slice(3)];
    expect(unscored.map(({ status, visibility, score }) => [status, visibility, score])).toEqual([
      ["passed", "visible", undefined],
      ["failed", "visible", undefined],
      ["passed", "visible", undefined],
    ]);
    expect(new Set(scored.map(({ visibility }) => visibility))).toEqual(new Set(["after_published"]));
    expect(scored.reduce((total, { score = 0 }) => total + score, 0)).toBe(101);
    expect(JSON.stringify(scored)).toMatch(/What to fix.*never steps diagonally/);
    expect(JSON.stringify(scored)).not.toMatch(/Tried|gsah/);
    expect(seenAtOnce(report)).not.toMatch(/diagonal|100/);
  });

  test("shows at once what was thrown on the public sample, and never on a hidden board", async () => {
    const report = await submit(inFindWords("if (board) throw new Error(`saw ${board[0]}`)"));
    expect(seenAtOnce(report)).toMatch(/src\/solver.ts:\d+.*saw booe/);
    expect(JSON.stringify(report).match(/saw \w+/g)).toEqual(["saw booe"]);
  });

  test("shows at once a file that does not compile, and says that the scored checks are hidden", async () => {
    const report = await submit(solutionWith(["lookup", "const trie =", "const trie = ="]));
    expect(report.tests[0]).toMatchObject({
      status: "failed",
      visibility: "visible",
      output: expect.stringMatching(/lookup.ts:\d+: .*does not compile/),
    });
    expect(report.output).toContain("scored checks are hidden until grades are published");
  });

  test("tells the student at once when there is nothing to grade", async () => {
    expect(seenAtOnce(await submit({ "lab.pdf": "" }))).toContain("nothing to grade");
  });

  test("knows an untouched stub from real work, whatever has been done to its own starter", async () => {
    writeFiles(join(root, "source", "starter"), solutionWith());
    expect(await submit({ ...filesIn("starter"), ...under("mine/", solutionWith()) })).toMatchObject({ score: 110 });
  });

  test("writes no results when its own lexicon is missing", async () => {
    rmSync(join(root, "source/node_modules/word-list/words.txt"));
    expect(await submit(solutionWith())).toBeUndefined();
    expect(existsSync(results)).toBe(false);
  });
});
