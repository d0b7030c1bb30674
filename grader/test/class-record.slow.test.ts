import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { downloadOf } from "../../fixtures/sample-class.ts";
import { filesIn, solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { FIRST_TRY, gradeOnBadDisk, part3, RIGHT, scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { folderOf, GRADE, grade, gradebookIn, rubricWith, run, under } from "./harness/run.ts";

const student = (id, files, day = 4) => ({
  id: String(id),
  name: `Sample ${"abcdefghijklmnopqrstuvwxyz"[id]}`,
  files,
  day,
});
const downloadWith = async (students, kind = "canvas") => folderOf(await downloadOf(kind, students));
const CLASS = [FIRST_TRY, RIGHT, RIGHT, RIGHT, RIGHT].map((code, index) => student(index + 1, part3(code)));
const SCORES = { 1: "60", 2: "70", 3: "70", 4: "70", 5: "70" };
const graded = folderOf();
let download = "";

beforeAll(async () => {
  download = await downloadWith(CLASS);
  await grade("class", download, "--out", graded, "--rubric", "backtracking");
  expect(scoresIn(graded)).toEqual(SCORES);
});

/** A copy of the graded class, with these files written over it. */
function gradedClass(edits = {}) {
  const out = folderOf();
  cpSync(graded, out, { recursive: true });
  writeFiles(out, edits);
  const again = async (...args) => {
    const { status, stdout, stderr } = await grade("class", "--out", out, ...args);
    expect(status === 0 || stderr).toBe(true);
    return stdout;
  };
  return { out, again };
}

describe("which submission counts", () => {
  test("only new work is graded, and changes are listed drops first", async () => {
    const { again } = gradedClass();
    const stdout = await again(await downloadWith([student(1, part3(RIGHT), 5), student(3, part3(FIRST_TRY), 5)]));
    expect(stdout).toMatch(/3 from stored results.*drops first\n.*\(3\): 70 -> 60\n.*\(1\): 60 -> 70\n\nWritten/s);
  });

  test("the platform's order beats the order of the runs, and a student may go back to earlier work", async () => {
    const { out, again } = gradedClass();
    expect(await again(await downloadWith([student(2, part3(FIRST_TRY), 3)]))).toContain(
      "(2): this download has earlier work",
    );
    expect(scoresIn(out)).toEqual(SCORES);
    await again(await downloadWith([student(1, part3(RIGHT), 5)]));
    await again(await downloadWith([student(1, part3(FIRST_TRY), 6)]));
    expect(scoresIn(out)).toEqual(SCORES);
  });

  test("ungradable work replaces no grade, and a name that fits nobody is not uploaded", async () => {
    const { out, again } = gradedClass();
    const stdout = await again(folderOf({ "2/lab.rar": "", ...under("stranger/", part3(RIGHT)), "3.rar": "" }));
    expect(stdout).toMatch(
      /\(2\): A later submission cannot be graded.*lab.rar.*3.rar.*stranger: The score is not in canvas-import/s,
    );
    expect(scoresIn(out)).toEqual({ ...SCORES, stranger: "70" });
    expect(textIn(out, "canvas-import.csv")).not.toContain("stranger");
    expect(await again()).toContain("3.rar");
    expect(await again(folderOf(under("3/", part3(RIGHT))))).not.toContain("3.rar");
  });

  test("when the grader fails, old grades stay, a new student gets none, and the next run grades them", async () => {
    const { out, again } = gradedClass();
    const later = await downloadWith([student(1, part3(RIGHT), 5), student(6, part3(RIGHT))]);
    const unusable = join(out, "class.json", "below");
    const env = { TMPDIR: unusable, TEMP: unusable };
    expect(await run(process.execPath, [GRADE, "class", later, "--out", out], { env })).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("(1): The earlier grade is kept"),
    });
    expect(scoresIn(out)).toEqual({ ...SCORES, 6: "" });
    expect(textIn(out, "feedback/6.html")).not.toContain(unusable);
    await again();
    expect(scoresIn(out)).toEqual({ ...SCORES, 1: "70", 6: "70" });
  });

  test("files that are missing or cannot run need a person", async () => {
    const { "src/trie.ts": trie, "README.md": readme } = solutionWith();
    const out = folderOf();
    await grade("class", folderOf(under("a/", solutionWith())), "--out", out);
    const later = { "a/trie.ts": `import "lodash";\n${trie}`, "a/README.docx": readme, "a/solver.ts.txt": "" };
    expect((await grade("class", folderOf(later), "--out", out)).stdout).toMatch(
      /Needs a person.*README\.docx.*solver\.ts\.txt.*earlier submission.*scored 100.*"lodash"/s,
    );
    expect(readdirSync(join(out, "work/a"), { recursive: true })).toHaveLength(2);
    expect(textIn(out, "submissions/a/1/README.md")).toBe(readme);
  });
});

describe("another assignment stops the run before anything is written", () => {
  const everyone = (files, first = 1) => CLASS.map((_, index) => student(first + index, files, 9));
  const parts1And2 = { ...solutionWith(), "src/backtracking.ts": filesIn("starter")["src/backtracking.ts"] };
  const retitled = () => ["--rubric", rubricWith((it) => Object.assign(it, { title: "Week 2" }), "backtracking")];

  test.each([
    ["title", async () => retitled(), /its title is "Week 2"/],
    ["rubric", async () => ["--rubric", "boggle"], /backtracking assignment/],
    ["part of the lab", async () => [await downloadWith(everyone(parts1And2))], /no work on src\/backtracking.ts/],
    ["lab", async () => [await downloadWith(everyone({ "graph.ts": "export class Graph {}" }))], /no work on/],
    ["kind of work", async () => [await downloadWith(everyone({ "essay.pdf": "" }))], /no work on/],
    ["week", async () => [await downloadWith(everyone(part3(RIGHT, "week 2")))], /nearly every/],
    ["course", async () => [await downloadWith(everyone(part3(RIGHT), 10))], /students are not those/],
    ["platform", async () => [await downloadWith(CLASS, "moodle")], /from Moodle/],
  ])("another %s", async (_, make, why) => {
    const { out } = gradedClass();
    expect(await grade("class", "--out", out, ...(await make()))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(why),
    });
    expect(snapshotOf(out)).toEqual(snapshotOf(graded));
  });

  test("but not the whole class after its first student", async () => {
    const out = folderOf();
    const crowd = Array.from({ length: 20 }, (_, id) => student(id, part3(RIGHT)));
    await grade("class", await downloadWith(crowd.slice(0, 1), "moodle"), "--out", out, "--rubric", "backtracking");
    expect((await grade("class", await downloadWith(crowd, "moodle"), "--out", out)).stdout).toContain(
      "20 of 20 graded",
    );
  });

  test("unless it is forced", async () => {
    const { out, again } = gradedClass();
    await again(await downloadWith(everyone(part3(RIGHT), 10)), ...retitled(), "--force");
    expect(await again()).toContain("Week 2: 10 of 10 graded");
    expect(textIn(out, "canvas-import.csv")).toContain("Week 2");
  });

  test("a forgotten --rubric does not start a folder, and a folder that is not the grader's is left alone", async () => {
    const [fresh, foreign] = [folderOf(), folderOf({ "gradebook.csv": "mine" })];
    expect(await grade("class", download, "--out", fresh)).toMatchObject({ status: 2 });
    expect((await grade("class", download, "--out", foreign, "--force")).stderr).toContain("left as it is");
    expect([...readdirSync(fresh), ...readdirSync(foreign)]).toEqual(["gradebook.csv"]);
  });
});

describe("edits and damage", () => {
  const withoutKept = (out) =>
    Object.entries(snapshotOf(out)).filter(([name]) => !/^(kept|submissions)|checksums/.test(name));
  const inflated = (text) => text.replace('"score": 60', '"score": 565');

  test.each([
    ["gradebook.csv", (text) => text.replace("60", "65")],
    ["feedback/1.html", (text) => `${text}<p>Well done</p>`],
    ["results/1.json", (text) => text.slice(0, 200)],
    ["results/1.json", inflated],
    ["class.json", () => ""],
    ["submissions/1/1/result.json", inflated],
    ["submissions/1/1/submission.json", (text) => text.slice(0, 200)],
    ["submissions/1/1/src/backtracking.ts", () => RIGHT],
  ])("%s is named, kept and repaired (%#)", async (name, spoil) => {
    const spoilt = spoil(textIn(graded, name));
    const { out, again } = gradedClass({ [name]: spoilt });
    const stdout = await again();
    expect(stdout).toContain(`${name}: It was edited or damaged`);
    if (spoilt) expect(textIn(out, /kept as (\S+)\./.exec(stdout)[1])).toBe(spoilt);
    expect(scoresIn(out)).toEqual(SCORES);
    expect(await again(download)).not.toContain("Needs a person");
    expect(withoutKept(out)).toEqual(withoutKept(graded));
  });

  test("lost submissions come back from the outputs, and a student is dropped only with their result", async () => {
    const { out, again } = gradedClass();
    for (const name of ["submissions", "results/5.json", "work/4"]) rmSync(join(out, name), { recursive: true });
    expect(await again()).toMatch(/Needs a person.*\(4\): Some of its files are not stored/s);
    expect(scoresIn(out)).toEqual({ ...SCORES, 5: undefined });
    expect(existsSync(join(out, "feedback/5.html"))).toBe(false);
    expect(textIn(out, "submissions/1/1/src/backtracking.ts")).toBe(CLASS[0].files["src/backtracking.ts"]);
  });

  test("a class folder inside the download is not taken for a student", async () => {
    const folder = folderOf({ ...under("a/", part3(RIGHT)), ...under("b/", part3(RIGHT)) });
    for (const _ of [1, 2]) await grade("class", folder, "--out", join(folder, "grades"), "--rubric", "backtracking");
    expect(scoresIn(join(folder, "grades"))).toEqual({ a: "70", b: "70" });
  });
});

describe("adjustments", () => {
  test("take percentages and scores, stop at 0, and are never rewritten", async () => {
    const text =
      "id;points;score;reason\n1;-10%;;Late\n2;-200;;<b>Copied</b>\n3;;50,5;Agreed\n3;1;;Tests\nnobody;1;;Typo\n";
    const { out, again } = gradedClass({ "adjustments.csv": text });
    expect(await again()).toContain("line 6: No one student has the id nobody");
    expect(scoresIn(out)).toEqual({ ...SCORES, 1: "53", 2: "0", 3: "51.5" });
    expect(gradebookIn(out)[0]).toMatchObject({ adjustment: "-7", notes: "Adjusted -7: Late (-10% of 70)" });
    expect(textIn(out, "feedback/3.html")).toMatch(/51.5\/70.*Score set to 50.5. Agreed/s);
    expect(textIn(out, "adjustments.csv")).toBe(text);
  });

  test("a score that stood in for ungradable work does not hide the work that comes later", async () => {
    const { out, again } = gradedClass({ "adjustments.csv": "id,score,reason\n6,5,Only a PDF\n" });
    await again(await downloadWith([student(6, { "lab.pdf": "" })]));
    expect(textIn(out, "canvas-import.csv")).toContain(",6,,,,5\r\n");
    expect(await again(folderOf(under("6/", part3(RIGHT))))).toContain("no longer applies");
    await again();
    expect(scoresIn(out)[6]).toBe("70");
  });

  test.each([
    [{ "adjustments.csv": "id,points,reason\n1,lots,Oops\n" }, /adjustments.csv, line 2/],
    [{ "adjustments.csv": Buffer.from("id,points,reason\n1,1,Très bien\n", "latin1") }, /line 2: .*CSV UTF-8/],
    [{ "adjustments.xlsx": "PK" }, /adjustments.xlsx is not read/],
  ])("that cannot be read stop the run (%#)", async (edits, why) => {
    const { out } = gradedClass(edits);
    const before = snapshotOf(out);
    expect(await grade("class", download, "--out", out)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(why),
    });
    expect(snapshotOf(out)).toEqual(before);
  });
});

describe("as on Windows", () => {
  test("locks that last a moment, and OneDrive's false links, change nothing", async () => {
    const folder = folderOf(under("download/a/", part3(RIGHT)));
    const args = ["class", join(folder, "download"), "--out", join(folder, "out"), "--rubric", "backtracking"];
    expect(await gradeOnBadDisk({ folder, isLocking: true, isOneDrive: true }, ...args)).toMatchObject({ status: 0 });
    expect(scoresIn(join(folder, "out"))).toEqual({ a: "70" });
  });

  test("a gradebook that is open in Excel is named, and holds up nothing else", async () => {
    const { out, again } = gradedClass({ "adjustments.csv": "id,points,reason\n1,1,Style\n" });
    expect(await gradeOnBadDisk({ folder: out, staysLocked: "gradebook.csv" }, "class", "--out", out)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("gradebook.csv: It is out of date"),
    });
    expect(textIn(out, "canvas-import.csv")).toContain(",61\r\n");
    expect(await again()).not.toContain("Needs a person");
    expect(scoresIn(out)[1]).toBe("61");
  });
});
