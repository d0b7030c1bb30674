import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "@jest/globals";
import { downloadOf, rosterOf } from "../../fixtures/sample-class.ts";
import { loadRubric } from "../src/rubric/load.ts";
import { part3, RIGHT, scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { startReview } from "./harness/review.ts";
import { fileOf, folderOf, grade, gradebookIn, ROOT, readJson, resultOf, rubricWith, under } from "./harness/run.ts";

/** Only `duplicates`, for 10 points, which is the quickest to grade. */
const rubricOf = (style) =>
  rubricWith((rubric) => {
    const { checks, ...section } = rubric.sections.at(-1);
    rubric.title = "Lab";
    rubric.sections = [
      { ...section, checks },
      {
        id: "style",
        title: "Style",
        checks: [{ id: "names", title: "Clear names", points: 4, byHand: true, ...style }],
      },
    ];
  }, "backtracking");

const FILE = "src/backtracking.ts";
const LINE = RIGHT.split("\n").findIndex((line) => line.includes("function removeDuplicates")) + 1;
const students = ["11", "12", "13"].map((id) => ({ id, name: `Sample S${id}`, files: part3(RIGHT) }));
const graded = folderOf();
const running = [];
const copy = () => {
  const out = folderOf();
  cpSync(graded, out, { recursive: true });
  return out;
};
const review = async (...args) => running[running.push(await startReview(...args)) - 1];
const comment = (text, points, more = {}) => ({ kind: "comment", text, points, isReusable: false, ...more });
const imported = (out) =>
  textIn(out, "canvas-import.csv")
    .trim()
    .split("\r\n")
    .filter((line) => /Sample/.test(line));
const rowOf = (out, id) => gradebookIn(out).find((row) => row.id === id);
const wordsIn = (...path) =>
  textIn(...path)
    .replace(/<style>.*<\/style>/s, "")
    .replace(/(\s|<[^>]*>)+/g, " ");
let firstRun = null;

beforeAll(async () => {
  const roster = fileOf("grades.csv", rosterOf("canvas", students, "Lab", 14));
  const download = folderOf(await downloadOf("canvas", students));
  firstRun = await grade("class", download, "--out", graded, "--rubric", rubricOf({}), "--roster", roster);
});
afterEach(() => Promise.all(running.splice(0).map((it) => it.stop())));

test("until a check is marked by hand, the student is unfinished and in no upload", () => {
  expect(firstRun).toMatchObject({ status: 0, stdout: expect.stringMatching(/3 unfinished.*grade review/) });
  expect(rowOf(graded, "11")).toMatchObject({ status: "unfinished", score: "", duplicates: "10" });
  expect(imported(graded)).toEqual([]);
  expect(readJson(graded, "results/11.json")).toMatchObject({ status: "unfinished", isUnfinished: true });
  expect(wordsIn(graded, "feedback/11.html")).toMatch(/Unfinished, score so far.{0,9}10 ?\/ ?14.*not yet marked/s);
  expect(readJson(graded, "results/11.json").causes).toEqual([]);
});

test("elsewhere such a check shows as not yet marked", async () => {
  const [work, rubric] = [folderOf(part3(RIGHT)), rubricOf({})];
  expect((await grade(work, "--rubric", rubric)).stdout).toMatch(/0\/4 {2}Clear names \(not yet marked\)/);
  const { tests, score } = await resultOf(work, "--rubric", rubric, "--format", "gradescope");
  expect(score).toBe(10);
  expect(tests.at(-1).name).toBe("Style: Clear names (not yet marked)");
  expect(tests.filter(({ status }) => status === "failed")).toEqual([]);
  expect((await grade("verify", "--rubric", rubric)).stdout).toMatch(/earns 10\/10.*by hand.*style\.names \(4\)/s);
  expect((await grade("verify", "--rubric", rubricOf({ seconds: 2 }))).stderr).toMatch(/cannot have needs or seconds/);
});

test("grade init shows one, which works once its #s are gone", async () => {
  const course = join(folderOf(), "course");
  await grade("init", course);
  const path = join(course, "rubric.yaml");
  const byHand = () => loadRubric(path).sections.flatMap(({ checks }) => checks.filter((check) => check.byHand));
  expect(byHand()).toEqual([]);
  writeFileSync(path, textIn(path).replace(/^( +)# (?=- | )/gm, "$1"));
  expect(byHand()).toMatchObject([{ id: "style", points: 2 }]);
  const { handoutFor } = await import("../src/packaging/handout.ts");
  const handout = handoutFor(textIn(course, "handout.md"), [loadRubric(path)]);
  expect(handout).toMatch(/\| Clear names and comments \(marked by hand\) \| 2 \|\n\| \*\*Total\*\* \| \*\*102\*\*/);
});

test("marks reach every output, outlive a regrade, and are flagged when the code changes", async () => {
  const out = copy();
  const { save, stop } = await review(out);
  await save("11", { kind: "check", id: "style.names", points: "2,5" });
  await save("11", comment("Say why", "−1", { isReusable: true, place: { file: FILE, line: LINE } }));
  const [{ reuses: id }] = readJson(out, "marks/11.json").comments;
  await save("11", { kind: "reuse", id, place: { file: FILE, line: 1 } });
  await save("12", { kind: "reuse", id });
  await save("12", { kind: "done" });
  const was = JSON.stringify({ text: "Say why", points: -1 });
  await save("13", { kind: "edit-reusable", id, text: "Say why", points: "-2", was });
  expect((await save("13", { kind: "edit-reusable", id, text: "Late", points: "-9", was })).status).toBe(409);
  expect(await stop()).toMatchObject({ status: 0, stderr: "" });
  expect(scoresIn(out)).toEqual({ 11: "10.5", 12: "12", 13: "" });
  expect(imported(out)).toEqual([expect.stringMatching(/,10\.5$/), expect.stringMatching(/,12$/)]);
  for (const page of ["feedback", "reports"])
    expect(wordsIn(out, page, "11.html")).toContain(`-2 Say why ${FILE}:${LINE}`);

  const again = folderOf(under("11/", part3(`// A new first line\n${RIGHT.slice(RIGHT.indexOf("\n"))}`)));
  const { stdout } = await grade("class", again, "--out", out, "--rubric", rubricOf({ points: 8 }));
  expect(stdout).toMatch(/\(11\): The work has changed since it was marked/);
  expect(scoresIn(out)).toEqual({ 11: "13", 12: "16", 13: "" });
  expect(rowOf(out, "11").comments).toBe(
    `${FILE}:${LINE + 1}: Say why (-2) | ${FILE}, on a line that has since changed: Say why`,
  );
  const later = await review(out);
  await later.save("11", { kind: "done" });
  await later.stop();
  expect(rowOf(out, "11")).toMatchObject({ score: "13", notes: "" });
  expect(existsSync(join(out, "kept"))).toBe(false);
});

test("shares cover the class once, and merge by copying files; a bad merge gives no grade", async () => {
  const out = copy();
  const seen = [];
  for (const share of ["1/2", "2/2"]) {
    const own = copy();
    const { get, save, stop } = await review(own, "--share", share);
    for (const [, id] of (await get("all")).matchAll(/student\?id=(\d+)/g)) {
      seen.push(id);
      await save(id, comment(`From ${share}`, "-1", { isReusable: true }));
      await save(id, { kind: "done" });
    }
    await stop();
    cpSync(join(own, "marks"), join(out, "marks"), { recursive: true });
  }
  expect(seen.sort()).toEqual(["11", "12", "13"]);
  writeFileSync(join(out, "marks/11.json"), `\uFEFF${textIn(out, "marks/11.json").replaceAll("\n", "\r\n")}`);
  await grade("class", "--out", out);
  expect(scoresIn(out)).toEqual({ 11: "13", 12: "13", 13: "13" });

  cpSync(join(out, "marks/12.json"), join(out, "marks/12 (conflicted copy).json"));
  writeFileSync(join(out, "marks/13.json"), `<<<<<<< HEAD\n${textIn(out, "marks/13.json")}`);
  rmSync(join(out, "marks/reusable"), { recursive: true });
  const before = snapshotOf(join(out, "marks"));
  const { save, stop } = await review(out);
  expect(await save("13", { kind: "done" })).toMatchObject({ status: 400, text: expect.stringMatching(/half merged/) });
  await stop();
  expect(snapshotOf(join(out, "marks"))).toEqual(before);
  expect(gradebookIn(out)).toMatchObject([
    { score: "13", notes: expect.stringMatching(/counts as it was when it was given/) },
    { score: "", status: "unfinished", notes: expect.stringMatching(/conflicted copy/) },
    { score: "", status: "unfinished", notes: expect.stringMatching(/half merged/) },
  ]);
});

test("a comment on a } follows its own } through two resubmissions", async () => {
  const out = copy();
  const lines = RIGHT.split("\n");
  const line = lines.indexOf("}", LINE) + 1;
  const first = await review(out);
  await first.save("11", comment("Here", "", { place: { file: FILE, line } }));
  await first.stop();
  let code = RIGHT;
  for (const round of [1, 2]) {
    code = `${["a", "b"].map((name) => `export function ${name}${round}() {\n  return 1;\n}\n`).join("")}${code}`;
    await grade("class", folderOf(under("11/", part3(code))), "--out", out);
    expect(rowOf(out, "11").comments).toBe(`${FILE}:${line + 6 * round}: Here`);
    const later = await review(out);
    await later.save("11", { kind: "done" });
    await later.stop();
  }
});

test("a comment that version 2.0 stored follows its line, and can be edited", async () => {
  const out = folderOf();
  cpSync(join(ROOT, "fixtures/stored/format-2-marked"), out, { recursive: true });
  const moved = `// Moved down\n${textIn(out, "work/11", FILE)}`;
  await grade("class", folderOf(under("11/", { [FILE]: moved })), "--out", out);
  expect(rowOf(out, "11").comments).toBe(`${FILE}:2: Say why (-1)`);
  const { save, stop } = await review(out);
  await save("11", comment("Say how", "-2", { id: "0" }));
  await stop();
  expect(rowOf(out, "11").comments).toBe(`${FILE}:2: Say how (-2)`);
});

test("the outputs follow what others change, up to the moment of Ctrl+C, and number keys stay", async () => {
  const [out, other] = [copy(), copy()];
  const theirs = await review(other);
  await theirs.save("12", comment("Theirs, and older", "-2", { isReusable: true }));
  await theirs.save("12", { kind: "done" });
  const { get, save, settled, stop } = await review(out);
  await save("11", comment("Mine", "-1", { isReusable: true }));
  await save("11", { kind: "done" });
  await settled();
  cpSync(join(other, "marks"), join(out, "marks"), { recursive: true });
  await settled();
  expect(scoresIn(out)).toEqual({ 11: "13", 12: "12", 13: "" });
  expect(await get("student?id=13")).toMatch(/<kbd>1<\/kbd> Mine.*<kbd>2<\/kbd> Theirs/);
  writeFileSync(join(out, "adjustments.csv"), "id,points,score,reason\n11,-3,,Late\n");
  expect(await stop()).toMatchObject({ status: 0 });
  expect(imported(out)).toEqual([expect.stringMatching(/,10$/), expect.stringMatching(/,12$/)]);
  expect(await (await review(out)).get("student?id=13")).toContain("<kbd>1</kbd> Mine");
});

test("a partner's marks can be copied, where the files are the same", async () => {
  const out = copy();
  const { get, save, stop } = await review(out);
  expect((await save("12", { kind: "copy" })).status).toBe(409);
  await save("11", comment("Say why", "-1"));
  await save("11", { kind: "done" });
  expect(await get("student?id=12")).toContain("(11) handed in the same files");
  await save("12", { kind: "copy" });
  await stop();
  expect(scoresIn(out)).toEqual({ 11: "13", 12: "13", 13: "" });
});

test("a Moodle team is marked once", async () => {
  const worksheet = [
    "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade),Feedback comments",
    ...["Ann", "Bo"].map((name, index) => `Participant ${index + 1},${name} Sample,Submitted,Team A,,14.00,-,`),
  ];
  const download = folderOf(under("Team A_7_assignsubmission_file/", part3(RIGHT)));
  const [out, roster] = [folderOf(), fileOf("grades.csv", worksheet.join("\n"))];
  await grade("class", download, "--out", out, "--rubric", rubricOf({}), "--roster", roster);
  const { get, save, stop } = await review(out);
  await save("1", comment("Say why", "-1"));
  await save("1", { kind: "done" });
  expect(await get("next")).toContain("2 of 2 read");
  await stop();
  expect(scoresIn(out)).toEqual({ 1: "13", 2: "13" });
});

test("a score that staff set is the last word, and other adjustments wait for the marks", async () => {
  const out = copy();
  writeFileSync(join(out, "adjustments.csv"), "id,points,score,reason\n11,,3,Agreed\n12,-1,,Late\n");
  await grade("class", "--out", out);
  expect(scoresIn(out)).toEqual({ 11: "3", 12: "", 13: "" });
});

test("wrong addresses, bad marks and wrong folders are refused", async () => {
  const out = copy();
  const { address, save } = await review(out);
  const { origin, port } = new URL(address);
  const statusOf = (url, headers = {}) =>
    new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));
  expect(await statusOf(`${address}all`)).toBe(200);
  for (const url of [origin, `${origin}/all`, `${address.slice(0, -2)}/all`]) expect(await statusOf(url)).toBe(403);
  expect(await statusOf(`${address}all`, { host: `example.test:${port}` })).toBe(403);
  for (const change of [
    ...["5", "-1", "two", "1.234"].map((points) => ({ kind: "check", id: "style.names", points })),
    { kind: "check", id: "duplicates.removes", points: "1" },
    comment(" ", "-1"),
    ...["2", "-1 5", "1,000", "--2"].map((points) => comment("Say why", points)),
    comment("Here", "", { isReusable: true, place: { file: FILE, line: 9999 } }),
  ])
    expect((await save("11", change)).status).toBe(400);
  expect(existsSync(join(out, "marks"))).toBe(false);
  expect(await grade("review", folderOf())).toMatchObject({ status: 2, stderr: expect.stringMatching(/not a class/) });
  expect((await grade("review", out, "--share", "3/2")).stderr).toMatch(/--share must be/);
  expect((await grade("review", out, "--port", port)).stderr).toMatch(/Cannot use port/);
});
