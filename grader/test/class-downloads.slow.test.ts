import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { DOWNLOAD_KINDS, downloadOf, sampleClass } from "../../fixtures/sample-class.ts";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { renameInZip, tar, unzip, zip } from "./harness/archives.ts";
import { FIRST_TRY } from "./harness/class.ts";
import { fileOf, folderOf, grade, gradebookIn, readJson, under } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const solution = solutionWith();
const part3 = solution["src/backtracking.ts"];

async function gradeClass(path, ...args) {
  const out = join(folderOf(), "out");
  const { status, stdout } = await grade("class", path, "--out", out, ...args);
  expect(status).toBe(0);
  const rows = gradebookIn(out);
  return { out, stdout, rows, brief: rows.map(({ id, name, late, score }) => [id, name, late, score]) };
}

const zipped = async (tree) => fileOf("download.zip", await zip(tree));

describe("a mixed class gets the scores that each submission gets alone", () => {
  const students = sampleClass(3, ["right", "wrong", "broken"]);
  const alone = {};

  beforeAll(async () => {
    for (const { id, files } of students) {
      const { status, stdout } = await grade(folderOf(files), "--format", "json");
      alone[id] = status === 0 ? String(JSON.parse(stdout).score) : "";
    }
  });

  test.each(DOWNLOAD_KINDS)("from %s", async (kind) => {
    const { rows } = await gradeClass(await zipped(await downloadOf(kind, students)));
    expect(Object.fromEntries(rows.map(({ id, score }) => [id, score]))).toEqual(alone);
  });
});

test.each(DOWNLOAD_KINDS)("one student's loose files from %s can be checked alone", async (kind) => {
  const [nobody, student] = [
    { id: "1", name: "Nobody", files: {} },
    { id: "7777", name: "Sample A", files: solution },
  ];
  const tree = Object.entries(await downloadOf(kind, [nobody, student])).filter(([path]) => path.includes("7777"));
  expect((await grade("check", folderOf(Object.fromEntries(tree)))).stdout).toContain("Accepted, with 0 warnings");
});

test("Brightspace: the last attempt counts, in any locale, and an order that is unclear is not guessed", async () => {
  const attempts = {
    "1-77 - Sample - A - Jan 4, 2027 1115 AM/backtracking.ts": FIRST_TRY,
    "1-77 - Sample - A - Jan 4, 2027 1:05 PM/backtracking.ts": part3,
    "2-77 - Sample B - 30 déc. 2026 23 h 15 - backtracking.ts": FIRST_TRY,
    "2-77 - Sample B - 2 janv. 2027 09 h 15 - backtracking.ts": part3,
    "3-77 - Sample C - 01-02-2027 0915/backtracking.ts": FIRST_TRY,
    "3-77 - Sample C - 02-01-2027 0915/backtracking.ts": part3,
    "4-77 - Sample D - Jan 4, 2027 1205 AM/backtracking.ts": part3,
    "4-77 - Sample D - Jan 4, 2027 1205 PM/lab.rar": "",
    "index.html": "",
  };
  const { brief, stdout } = await gradeClass(await zipped(attempts), "--rubric", "backtracking");
  expect(brief.map(([id, name, , score]) => `${id} ${name} ${score}`)).toEqual([
    "1 Sample - A 70",
    "2 Sample B 70",
    "3 Sample C ",
    "4 Sample D 70",
  ]);
  expect(stdout).toMatch(
    /Needs a person \(2\).*do not show which attempt is last.*earlier one counts.*lab\.rar.*give --roster/s,
  );
});

test("Blackboard: the last attempt counts, under the names that its slip gives", async () => {
  const stem = (day) => `Lab_1_2_a_sample_attempt_2027-01-0${day}-09-15-30`;
  const slip = (day) =>
    `Nom : Zoë Sample (a_sample)\r\n\r\n\tNom d'origine : backtracking.ts\r\n\tNom : ${stem(day)}_0f3a.bin\r\n`;
  const attempt = (day, code) => ({ [`${stem(day)}.txt`]: slip(day), [`${stem(day)}_0f3a.bin`]: code });
  const tree = {
    ...attempt(5, part3),
    ...attempt(4, FIRST_TRY),
    "Lab_1_2_no_slip_attempt_2027-01-04-09-15-30_backtracking.ts": part3,
  };
  expect((await gradeClass(await zipped(tree), "--rubric", "backtracking")).brief).toEqual([
    ["no_slip", "no_slip", "", "70"],
    ["a_sample", "Zoë Sample", "", "70"],
  ]);
});

test("Canvas: groups by user id, restores names, flags late work and writes the import file", async () => {
  const { brief, stdout, out } = await gradeClass(
    await zipped({
      "sample_a_LATE_11_501_trie-1.ts": solution["src/trie.ts"],
      "sample_a_LATE_11_502_lookup-0a1b2c3d-0000-4000-8000-00000000abcd.ts": solution["src/lookup.ts"],
      "sample_a_LATE_11_503_README-2.md": solution["README.md"],
      "sample_a_12_504_handin-3.tar.gz": tar(solution),
      "zoë_13_text.html": "<p>Sorry</p>",
      "two_14_505_trie.ts": solution["src/trie.ts"],
      "two_14_506_trie-1.ts": wrong("size-counts-nodes")["src/trie.ts"],
      "LATE_anon_Ab3x_507_handin.zip": await zip(solution),
      "notes.txt": "",
    }),
  );
  const { files, score } = readJson(out, "results/11.json");
  const partial = String(score);
  expect(files.map(({ path }) => path)).toEqual(["src/trie.ts", "src/lookup.ts", "README.md"]);
  const replies = (await unzip(join(out, "feedback.zip"))).files;
  expect(String(replies["sample_a_LATE_11_503_README-2.md"])).toMatch(/^Boggle Lab: sample_a\nStudent view/);
  expect(
    Object.values((await unzip(fileOf("a.zip", replies["LATE_anon_Ab3x_507_handin.zip"]))).files).map(String),
  ).toEqual([expect.stringContaining("100/100")]);
  expect(String(gunzipSync(replies["sample_a_12_504_handin-3.tar.gz"]))).toMatch(/^feedback.html.*100\/100/s);
  expect(brief).toEqual([
    ["anon_Ab3x", "anon_Ab3x", "yes", "100"],
    ["11", "sample_a", "yes", partial],
    ["12", "sample_a", "", "100"],
    ["14", "two", "", ""],
    ["13", "zoë", "", ""],
  ]);
  expect(stdout).toMatch(/two_14_50._trie(-1)?.ts and two_14_50._trie(-1)?.ts.*notes.txt: Not named as Canvas/s);
  expect(readFileSync(join(out, "canvas-import.csv"), "utf8")).toBe(
    `Student,ID,SIS User ID,SIS Login ID,Section,Boggle Lab\r\nsample_a,11,,,,${partial}\r\nsample_a,12,,,,100\r\n`,
  );
});

test("Moodle: folders, old folders, flat files and online text, with names that stay text", async () => {
  const tree = {
    "=1+1_1_assignsubmission_file/backtracking.ts": part3,
    "Sample B_2_assignsubmission_file_/part3.ts": part3,
    "Sample B_2_assignsubmission_onlinetext_/onlinetext.html": "See the file",
    "Sample_C_3_assignsubmission_file_backtracking.ts": part3,
    "Sample D_4_assignsubmission_onlinetext/onlinetext.html": "Hello",
  };
  expect((await gradeClass(folderOf(under("unzipped/", tree)), "--rubric", "backtracking")).brief).toEqual([
    ["1", "'=1+1", "", "70"],
    ["2", "Sample B", "", "70"],
    ["4", "Sample D", "", ""],
    ["3", "Sample_C", "", "70"],
  ]);
});

test("Gradescope: groups, leading zeros, several documents, and folders that the metadata does not match", async () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: Sample A
    :sid: '0012'
    :email: a@example.edu
  - :name: !binary |-
      Wm/Dqw==
    :sid:
    :email: z@example.edu
  :created_at: 2027-01-01 10:00:00.000000000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    score: 1.0
  :history: []
...
submission_2:
  :submitters:
  - :name: Sample B
    :sid: 007
`;
  const tree = {
    "submission_metadata.yml": metadata,
    "submission_1/backtracking.ts": part3,
    "submission_3/backtracking.ts": part3,
  };
  const { brief, stdout } = await gradeClass(
    await zipped(under("assignment_7_export/", tree)),
    "--rubric",
    "backtracking",
  );
  expect(brief).toEqual([
    ["0012", "Sample A", "", "70"],
    ["007", "Sample B", "", ""],
    ["submission_3", "submission_3", "", "70"],
    ["z@example.edu", "Zoë", "", "70"],
  ]);
  expect(stdout).toContain("submission_3: submission_metadata.yml does not say whose this is");
});

test("a plain folder: nothing is passed over in silence, and nobody borrows a neighbour's file", async () => {
  const folder = folderOf({
    "a/backtracking.ts": part3,
    "a/.git/config": "",
    "a.zip": await zip({ "backtracking.ts": part3 }),
    "b.ts": part3,
    "c.zip": "not a zip",
    "d.rar": "",
    ".DS_Store": "",
  });
  mkdirSync(join(folder, "empty"));
  mkdirSync(join(folder, "thief"));
  symlinkSync("../a/backtracking.ts", join(folder, "thief", "backtracking.ts"));
  const { rows, stdout } = await gradeClass(folder, "--rubric", "backtracking");
  expect(rows.map(({ id, status, score }) => `${id} ${status} ${score}`)).toEqual([
    "a graded 70",
    "a#2 graded 70",
    "b graded 70",
    "c ungradable ",
    "empty ungradable ",
    "thief ungradable ",
  ]);
  expect(stdout).toMatch(
    /2 submissions with the id a.*c.zip is cut off.*nothing to grade.*leads outside.*d.rar.*\.DS_Store/s,
  );
});

test("one student's bad entry in the download does not stop the others", async () => {
  const bytes = renameInZip(await zip({ "a/backtracking.ts": part3, "b/up/x.ts": "" }), "b/up/", "b/../");
  expect(
    (await gradeClass(fileOf("all.zip", bytes), "--rubric", "backtracking")).rows.map(({ score }) => score),
  ).toEqual(["70", ""]);
});

test("a class of one is a class, and one submission is not", async () => {
  expect((await gradeClass(folderOf(under("only/", solution)))).brief).toEqual([["only", "only", "", "100"]]);
  expect(await grade("class", "solution", "--out", folderOf())).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/one submission/),
  });
});
