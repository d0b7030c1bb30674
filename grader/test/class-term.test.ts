import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { DOWNLOAD_KINDS, downloadOf, rosterOf } from "../../fixtures/sample-class.ts";
import { unzip, zip } from "./harness/archives.ts";
import { FIRST_TRY, gradeOnBadDisk, part3, RIGHT, scoresIn, snapshotOf, textIn } from "./harness/class.ts";
import { fileOf, folderOf, grade, rubricWith, under } from "./harness/run.ts";

const [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map((name, index) => ({
  id: `${11 + index}`,
  name: `${name} Sample`,
}));

const rubricWhere = (change) =>
  rubricWith((it) => {
    Object.assign(it, { title: "Lab 5", seed: "private-seed" });
    change(it);
  }, "backtracking");

const moodleRow = (id, name, grade) =>
  `Participant ${id},${name} Sample,user${id}@example.edu,Submitted,${grade},70.00,-,- Noted`;
const UPLOADS = {
  canvas: {
    lines: [
      "Student,ID,SIS User ID,SIS Login ID,Section,Lab 5 (90210)",
      '"Sample, Ann",11,S11,user11,Section A,72.5',
      '"Sample, Bo",12,S12,user12,Section A,67.5',
      '"Sample, Cy",13,S13,user13,Section A,65',
      '"Sample, Di",14,S14,user14,Section A,0',
    ],
    feedback: ["annsample_11_4000_handin.zip", "bosample_12_4000_backtracking.ts", "cysample_13_4000_handin.zip"],
  },
  moodle: {
    lines: [
      "Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade),Feedback comments",
      ...[moodleRow(11, "Ann", 72.5), moodleRow(12, "Bo", 67.5), moodleRow(13, "Cy", 65), moodleRow(14, "Di", 0)],
    ],
    feedback: [ann, bo, cy, di].map(({ id, name }) => `${name}_${id}_assignsubmission_file_/feedback.html`),
  },
  brightspace: {
    lines: [
      "OrgDefinedId,Last Name,First Name,Lab 5 Points Grade <Numeric MaxPoints:70>,End-of-Line Indicator",
      ...["#0011,Sample,Ann,72.5,#", "#0012,Sample,Bo,67.5,#", "#0013,Sample,Cy,65,#", "#0014,Sample,Di,0,#"],
    ],
    feedback: [ann, bo, cy].map(({ id, name }) => `${id}-77 - ${name} - Jan 4, 2027 915 AM/feedback.html`),
  },
  blackboard: {
    lines: [
      "Last Name,First Name,Username,Student ID,Lab 5 [Total Pts: 70 Score] |555123",
      ...["Sample,Ann,11,S11,72.5", "Sample,Bo,12,S12,67.5", "Sample,Cy,13,S13,65", "Sample,Di,14,S14,0"],
    ],
  },
};

test.each(DOWNLOAD_KINDS.map((kind, seed) => [kind, seed]))(
  "a term on %s, killed along the way",
  async (kind, seed) => {
    const out = folderOf();
    const chances = fc.sample(fc.noBias(fc.integer({ min: 0, max: 999 })), { seed, numRuns: 10 });
    /** Each of these runs is first killed, half-way through one of the writes that it is sure to make. */
    const runKilled = async (writes, ...args) => {
      const killAt = 1 + (chances.pop() % writes);
      expect(await gradeOnBadDisk({ folder: out, killAt }, "class", "--out", out, ...args)).not.toMatchObject({
        status: 0,
      });
      const { status, stdout, stderr } = await grade("class", "--out", out, ...args);
      expect(status === 0 || stderr).toBe(true);
      expect(stdout).not.toMatch(/edited|damaged/);
      return stdout;
    };
    const scores = () => Object.values(scoresIn(out)).join();
    const students = [
      { ...ann, files: part3(RIGHT) },
      { ...bo, files: part3(FIRST_TRY) },
      { ...cy, files: part3(FIRST_TRY) },
    ];
    const download = fileOf("submissions.zip", await zip(await downloadOf(kind, students)));
    const roster = fileOf("export.csv", rosterOf(kind, [ann, bo, cy, di], "Lab 5", 70));

    const first = await runKilled(
      85,
      download,
      "--rubric",
      rubricWhere(() => {}),
      "--roster",
      roster,
    );
    expect(scores()).toBe("70,60,60,");
    expect(first).toMatch(/Handed in nothing \(1\)\n.*Di/);
    expect(first).not.toContain("Needs a person");

    expect(await runKilled(25, folderOf(under("Cy Sample/", part3(RIGHT, "extension"))))).not.toContain(
      "Needs a person",
    );
    expect(scores()).toBe("70,60,70,");
    const before = snapshotOf(out);
    expect((await grade("class", download, "--out", out)).stdout).toContain("No score changed");
    expect(snapshotOf(out)).toEqual(before);

    appendFileSync(join(out, "adjustments.csv"), "12,7.5,Dispute upheld\n");
    const fixed = rubricWhere((it) => {
      it.sections[2].checks[0].points += 2.5;
    });
    expect(await runKilled(45, "--rubric", fixed)).toMatch(/another look\n.*\(12\): \+7.5, Dispute upheld/);
    expect(scores()).toBe("72.5,67.5,72.5,");

    writeFileSync(
      join(out, "adjustments.csv"),
      "id,points,score,reason\n12,7.5,,Dispute upheld\n13,-7.5,,Late\n14,,0,Nothing came\n",
    );
    const last = await runKilled(25);
    expect(scores()).toBe("72.5,67.5,65,0");
    expect(textIn(out, "work/13/src/backtracking.ts")).toContain("// extension");
    expect(existsSync(join(out, "kept"))).toBe(false);
    if (kind === "moodle") expect(last).toMatch(/Moodle will skip the score 72.5.*fresh worksheet/s);

    const { lines, feedback = ["11.html", "12.html", "13.html", "14.html"] } = UPLOADS[kind] ?? {};
    if (lines) expect(textIn(out, `${kind}-import.csv`)).toBe(`${lines.join("\r\n")}\r\n`);
    const { files } = await unzip(join(out, "feedback.zip"));
    expect(Object.keys(files)).toEqual(feedback);
    expect(String(files[feedback[1]])).toMatch(/Student view.*Dispute upheld/s);
    expect(String(files[feedback[1]])).not.toMatch(/Staff view|Expected|private-seed/);
  },
);
