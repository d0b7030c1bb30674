import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { DOWNLOAD_KINDS, downloadOf, sampleClass } from "../../fixtures/sample-class.ts";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { renameInZip, tar, zip } from "./harness/archives.ts";
import { fileOf, folderOf, grade, gradebookIn, under } from "./harness/run.ts";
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
  const students = sampleClass(8, ["right", "wrong", "broken", "wrong", "hanging", "broken", "right", "wrong"]);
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
  expect(brief).toEqual([
    ["anon_Ab3x", "anon_Ab3x", "yes", "100"],
    ["11", "sample_a", "yes", "58"],
    ["12", "sample_a", "", "100"],
    ["14", "two", "", ""],
    ["13", "zoë", "", ""],
  ]);
  expect(stdout).toMatch(/two_14_50._trie(-1)?.ts and two_14_50._trie(-1)?.ts.*notes.txt: Not named as Canvas/s);
  expect(readFileSync(join(out, "canvas-import.csv"), "utf8")).toBe(
    "Student,ID,SIS User ID,SIS Login ID,Section,Boggle Lab\r\nsample_a,11,,,,58\r\nsample_a,12,,,,100\r\n",
  );
});

test("Moodle: folders, old folders, flat files and online text, with names that stay text", async () => {
  const tree = {
    "=1+1_1_assignsubmission_file/backtracking.ts": part3,
    "Sample B_2_assignsubmission_file_/backtracking.ts": part3,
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
