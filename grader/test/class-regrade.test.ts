import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { downloadOf, sampleClass } from "../../fixtures/sample-class.ts";
import { solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import {
  folderOf,
  GRADE,
  grade,
  gradebookIn,
  ROOT,
  readJson,
  rubricWith,
  run,
  start,
  under,
  until,
} from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const scoresIn = (out) => Object.fromEntries(gradebookIn(out).map(({ id, score }) => [id, score]));

async function gradedClass() {
  const folder = folderOf({
    ...under("a/", wrong("no-diagonals")),
    ...under("b/", solutionWith()),
    ...under("c/", solutionWith()),
  });
  const out = folderOf();
  const again = (...args) => grade("class", folder, "--out", out, ...args);
  await again();
  expect(scoresIn(out)).toEqual({ a: "95", b: "100", c: "100" });
  return { folder, out, again };
}

test("a stored result is reused only while its files and rubric are the same, and changes are listed drops first", async () => {
  const { folder, again } = await gradedClass();
  expect((await again()).stdout).toMatch(/3 from stored results.*No score changed/s);
  writeFiles(folder, { ...under("a/", solutionWith()), ...under("c/", wrong("size-counts-nodes")) });
  expect((await again()).stdout).toMatch(/1 from stored results.*drops first\n {2}c: 100 -> 99\n {2}a: 95 -> 100\n/s);
  expect(
    (
      await again(
        "--rubric",
        rubricWith((it) => Object.assign(it, { seed: 2 })),
      )
    ).stdout,
  ).not.toContain("stored");
});

test("a result from another grader, or a damaged one, is graded again", async () => {
  const { out, again } = await gradedClass();
  const stored = readJson(out, "results/a.json");
  writeFileSync(
    join(out, "results/a.json"),
    JSON.stringify({ ...stored, sections: [], grader: { version: "1.0.0", sha256: "other" } }),
  );
  writeFileSync(join(out, "results/b.json"), "{");
  expect((await again()).stdout).toContain("1 from stored results");
  expect(readJson(out, "results/a.json")).toEqual(stored);
});

test("a grader fault replaces no grade, and gives a new student none", async () => {
  const { folder, out } = await gradedClass();
  writeFiles(folder, { ...under("b/", wrong("size-counts-nodes")), ...under("d/", solutionWith()) });
  const unusable = join(folder, "a", "README.md", "below");
  const { status, stdout } = await run(process.execPath, [GRADE, "class", folder, "--out", out], {
    env: { TMPDIR: unusable, TEMP: unusable },
  });
  expect(status).toBe(2);
  expect(stdout).toContain("b: The earlier grade is kept");
  expect(scoresIn(out)).toEqual({ a: "95", b: "100", c: "100", d: "" });
  expect(readFileSync(join(out, "feedback/d.html"), "utf8")).not.toContain(unusable);
});

test("a student who is missing from a later download keeps their grade, and is listed", async () => {
  const { folder, out, again } = await gradedClass();
  rmSync(join(folder, "a"), { recursive: true });
  expect((await again()).stdout).toContain("a: Not in this download");
  expect(scoresIn(out).a).toBe("95");
});

test("adjustments survive a regrade, count once, and show in the gradebook and the feedback", async () => {
  const { folder, out, again } = await gradedClass();
  const text =
    "id,points,reason\na,+2.5,Dispute upheld\nb,-3,Style: <b>long</b> lines, mostly\nb,1,Tests\nnobody,1,Typo\n";
  writeFileSync(join(out, "adjustments.csv"), text);
  expect((await again()).stdout).toContain("line 5: No one student has the id nobody");
  writeFiles(folder, under("b/", wrong("size-counts-nodes")));
  await again();
  expect(scoresIn(out)).toEqual({ a: "97.5", b: "97", c: "100" });
  expect(gradebookIn(out)[1]).toMatchObject({
    trie: "39",
    adjustment: "-2",
    notes: expect.stringContaining("lines, mostly"),
  });
  expect(readFileSync(join(out, "feedback/a.html"), "utf8")).toMatch(/97.5\/100.*\+2.5: Dispute upheld/s);
  expect(readFileSync(join(out, "adjustments.csv"), "utf8")).toBe(text);

  writeFileSync(join(out, "adjustments.csv"), "id,points,reason\na,lots,Oops\n");
  expect(await again()).toMatchObject({ status: 2, stderr: expect.stringContaining("adjustments.csv, line 2") });
  expect(scoresIn(out).a).toBe("97.5");
});

test("after a kill, the same command goes on from where it was", async () => {
  const args = [
    GRADE,
    "class",
    folderOf(await downloadOf("folders", sampleClass(12, ["right"]))),
    "--out",
    folderOf(),
    "--jobs",
    "1",
  ];
  const out = args[4];
  const { child, ended } = start(process.execPath, args);
  await until(() => existsSync(join(out, "feedback/1001.html")));
  child.kill("SIGKILL");
  await ended;
  expect((await run(process.execPath, args)).stdout).toMatch(/12 of 12 graded \(\d+ from stored results\)/);
  expect(new Set(Object.values(scoresIn(out)))).toEqual(new Set(["100"]));
});

test("a folder that is not its own is left alone", async () => {
  const { folder, again } = await gradedClass();
  const foreign = folderOf({ "gradebook.csv": "mine" });
  expect(await grade("class", folder, "--out", foreign)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("left as it is"),
  });
  expect(readdirSync(foreign)).toEqual(["gradebook.csv"]);
  expect(await again("--rubric", "backtracking")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("boggle assignment"),
  });
});

test("an output folder inside the download is not taken for a student", async () => {
  const folder = folderOf({ ...under("a/", solutionWith()), ...under("b/", solutionWith()) });
  for (const _ of [1, 2]) await grade("class", folder, "--out", join(folder, "grades"));
  expect(scoresIn(join(folder, "grades"))).toEqual({ a: "100", b: "100" });
});

test("a folder and a rubric stored in format 1 open whole", async () => {
  const stored = (name) => readFileSync(join(ROOT, "fixtures/stored/format-1", name), "utf8");
  const out = folderOf({ "class.json": stored("class.json"), "results/sample.json": stored("result.json") });
  const rubric = join(ROOT, "fixtures/stored/format-1/rubric.yaml");
  const folder = folderOf({ "other/backtracking.ts": solutionWith()["src/backtracking.ts"] });
  expect(await grade("class", folder, "--out", out, "--rubric", rubric)).toMatchObject({ status: 0 });
  expect(readJson(out, "results/sample.json")).toEqual(JSON.parse(stored("result.json")));
  expect(scoresIn(out)).toEqual({ other: "70", sample: "61" });
});
