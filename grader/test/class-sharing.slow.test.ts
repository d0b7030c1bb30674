import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { whileLocked } from "../src/class/record/lock.ts";
import { classWith, gradeOnBadDisk, quickRubric, RIGHT, scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { startReview } from "./harness/review.ts";
import { folderOf, GRADE, grade, run, start, until } from "./harness/run.ts";
import { ann, bo, download, folders, GOOD, NOTHING } from "./harness/students.ts";

describe("one writer at a time", () => {
  test("runs that start together lose nobody", async () => {
    const { run, out, scores } = classWith(quickRubric());
    await run(folders({ a: NOTHING, b: GOOD, c: GOOD, d: GOOD }));
    const outputs = await Promise.all([{ a: GOOD }, { e: GOOD }, { f: GOOD }].map((work) => run(folders(work))));
    expect(outputs.join()).not.toMatch(/edited|damaged/);
    expect(scores()).toEqual({ a: "10", b: "10", c: "10", d: "10", e: "10", f: "10" });
    expect(existsSync(join(out, ".lock"))).toBe(false);
  });

  test("a run waits for the lock and says so, and a killed run holds nobody up", async () => {
    const { run, out } = classWith(quickRubric());
    await run(folders({ a: GOOD }));
    const before = snapshotOf(out);
    const waiting = await whileLocked(out, async () => {
      const started = start(process.execPath, [GRADE, "class", folders({ b: GOOD }), "--out", out]);
      await until(() => started.output.stderr.includes("Waiting for another grade command"));
      expect(snapshotOf(out)).toEqual({ ...before, ".lock": expect.anything() });
      return started;
    });
    expect(await waiting.ended).toMatchObject({ status: 0 });
    await gradeOnBadDisk({ folder: out, killAt: 1 }, "class", "--out", out);
    expect(existsSync(join(out, ".lock"))).toBe(true);
    expect(await grade("class", "--out", out)).toMatchObject({ status: 0, stderr: "" });
  });

  test("late work and a new rubric are graded while marks are being given", async () => {
    const { run, out, scores } = classWith(quickRubric());
    await run(folders({ a: GOOD, b: GOOD }));
    const { save, get, stop } = await startReview(out);
    let isDone = false;
    const retitled = quickRubric((rubric) => Object.assign(rubric, { seed: "another" }));
    const running = run(folders({ c: GOOD }), "--rubric", retitled).finally(() => {
      isDone = true;
    });
    const statuses = [];
    while (!isDone && statuses.length < 200)
      statuses.push((await save("a", { kind: "comment", text: "Good", points: "+1", isReusable: false })).status);
    const [stdout, list, ended] = [await running, await get("all"), await stop()];
    expect(new Set(statuses)).toEqual(new Set([200]));
    expect(list).toContain("0 of 3 read");
    expect(ended).toMatchObject({ status: 0, stderr: "" });
    expect(stdout + ended.stdout).not.toMatch(/edited|damaged|missing/);
    expect(scores()).toEqual({ a: String(10 + statuses.length), b: "10", c: "10" });
  });
});

describe("a class folder survives git", () => {
  const git = async (cwd, ...args) => {
    const settings = [
      "user.name=Sample",
      "user.email=sample@example.edu",
      "commit.gpgsign=false",
      "core.autocrlf=true",
    ];
    expect(await run("git", [...settings.flatMap((it) => ["-c", it]), ...args], { cwd })).toMatchObject({ status: 0 });
  };
  const withEndings = (ending) => ({ "src/backtracking.ts": RIGHT.replaceAll("\n", ending) });

  test.each([true, false])("cloned as on Windows, where it has its .gitattributes: %s", async (hasAttributes) => {
    const { run, out } = classWith(quickRubric());
    await run(folders({ a: withEndings("\n"), b: withEndings("\r\n") }));
    if (!hasAttributes) rmSync(join(out, ".gitattributes"));
    const clone = folderOf();
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Grades"], ["clone", ".", clone]])
      await git(out, ...args);
    expect(textIn(clone, "submissions/a/1/src/backtracking.ts").includes("\r\n")).toBe(!hasAttributes);

    const fixed = quickRubric((rubric) => {
      rubric.sections[0].checks[0].points -= 1;
    });
    expect((await grade("class", "--out", clone, "--rubric", fixed)).stdout).not.toContain("Needs a person");
    expect(scoresIn(clone)).toEqual({ a: "9", b: "9" });
    expect(existsSync(join(clone, "kept"))).toBe(false);
  });

  test("a result that is out of other points, and cannot be graded again, is not uploaded", async () => {
    const { run, out } = classWith(quickRubric());
    await run(await download("canvas", ann, bo));
    for (const name of ["work/11", "submissions/11/1/src"]) rmSync(join(out, name), { recursive: true });
    const fixed = quickRubric((rubric) => {
      rubric.sections[0].checks[0].points -= 1;
    });
    expect(await run("--rubric", fixed)).toContain("not in canvas-import.csv, as it is out of 10");
    expect(textIn(out, "canvas-import.csv").split("\r\n").slice(1)).toEqual(["bosample,12,,,,9", ""]);
  });
});
