import { appendFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { part3, RIGHT, scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { startReview } from "./harness/review.ts";
import { folderOf, grade, gradebookIn, ROOT, readJson, under } from "./harness/run.ts";

describe("a folder of format 1", () => {
  const stored = (name) => textIn(ROOT, "fixtures/stored/format-1", name);
  const formatOne = (result = stored("result.json")) =>
    folderOf({ "class.json": stored("class.json"), "results/sample.json": result, "gradebook.csv": "edited" });
  const other = () => folderOf({ "other/backtracking.ts": RIGHT });

  test("opens whole, and its results are kept and flagged until their work is seen", async () => {
    const out = formatOne();
    const rubric = join(ROOT, "fixtures/stored/format-1/rubric.yaml");
    expect((await grade("class", other(), "--out", out, "--rubric", rubric)).stdout).toMatch(
      /sample: Some of its files are not stored.*kept\//s,
    );
    expect(readJson(out, "results/sample.json")).toEqual({
      ...JSON.parse(stored("result.json")),
      slips: [],
      concerns: [expect.stringContaining("not stored")],
    });
    expect(textIn(out, "feedback/sample.html")).toMatch(/61\/70.*What to fix.*−\d+ points/s);
    expect(scoresIn(out)).toEqual({ other: "70", sample: "61" });
    expect(readdirSync(join(out, "kept"))).toContainEqual(expect.stringMatching(/^gradebook/));
    appendFileSync(join(out, "adjustments.csv"), "sample,1,Style\n");
    await grade("class", "--out", out);
    expect(scoresIn(out).sample).toBe("62");
    expect((await grade("class", folderOf({ "sample/backtracking.ts": RIGHT }), "--out", out)).stdout).not.toContain(
      "Needs",
    );
    expect(scoresIn(out).sample).toBe("71");
  });

  test.each([
    ["edited", (text) => text.replace('"score": 33', '"score": 533'), "61", /sample.json was edited/],
    ["cut short", (text) => text.slice(0, 99), "", /last score was 61/],
  ])("names a result that was %s", async (_, spoil, score, message) => {
    const out = formatOne(spoil(stored("result.json")));
    expect((await grade("class", other(), "--out", out, "--rubric", "backtracking")).stdout).toMatch(message);
    expect(scoresIn(out).sample).toBe(score);
  });

  test("asks for its rubric, unless that was a built-in one", async () => {
    const ownRubric = formatOne(stored("result.json").replace("35635a73", "00000000"));
    expect(await grade("class", "--out", ownRubric)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--rubric"),
    });
    expect((await grade("class", "--out", formatOne())).stdout).toContain("Backtracking Lab: 1 of 1 graded");
  });
});

describe("a folder of format 2", () => {
  const STORED = join(ROOT, "fixtures/stored/format-2");
  const copyOf = (stored) => {
    const out = folderOf();
    cpSync(stored, out, { recursive: true });
    return out;
  };

  test("opens whole", async () => {
    const out = copyOf(STORED);
    const { status, stdout } = await grade("class", "--out", out);
    expect({ status, scores: scoresIn(out) }).toEqual({ status: 0, scores: { 11: "63" } });
    expect(stdout).not.toContain("Needs a person");
  });

  test("keeps its marks, its adjustments and its lapsed score", async () => {
    const stored = `${STORED}-marked`;
    const out = copyOf(stored);
    const withoutNotes = (folder) => gradebookIn(folder).map((row) => ({ ...row, notes: undefined }));
    const { status, stdout } = await grade("class", "--out", out);
    expect({ status, rows: withoutNotes(out) }).toEqual({ status: 0, rows: withoutNotes(stored) });
    expect(stdout).toMatch(/No score changed.*\(13\): The score on line 3 .* no longer applies.*notes.txt/s);
    expect(textIn(out, "canvas-import.csv")).toBe(textIn(stored, "canvas-import.csv"));
    expect(snapshotOf(join(out, "marks"))).toEqual(snapshotOf(join(stored, "marks")));
    expect(existsSync(join(out, "kept"))).toBe(false);

    rmSync(join(out, "class.json"));
    await grade("class", folderOf(under("14/", part3(RIGHT))), "--out", out);
    expect(scoresIn(out)).toEqual({ 11: "11.5", 12: "12.6", 13: "14", 14: "" });
  });

  test("opens for marking as it is", async () => {
    const out = copyOf(`${STORED}-marked`);
    const { get, stop } = await startReview(out);
    const pages = [await get("all"), await get("student?id=11"), await get("student?id=13")];
    expect(await stop()).toMatchObject({ status: 0 });
    expect(pages.join()).toMatch(/3 of 3 read.*11\.5\/14.*Say why.*14\/14/s);
    expect(scoresIn(out)).toEqual({ 11: "11.5", 12: "12.6", 13: "14", 14: "0" });
  });
});
