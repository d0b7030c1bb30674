import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { DOWNLOAD_KINDS, downloadOf, rosterOf } from "../../fixtures/sample-class.ts";
import { unzip, zip } from "./harness/archives.ts";
import {
  classWith,
  FIRST_TRY,
  gradeOnBadDisk,
  part3,
  quickRubric,
  RIGHT,
  scoresIn,
  snapshotOf,
  textIn,
  toWindowsLineEndings,
  WORK,
} from "./harness/class.ts";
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
    const chances = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 999 })), { seed, numRuns: 10 });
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
    expect(await runKilled(45, "--rubric", fixed, "--no-scale")).toMatch(
      /another look\n.*\(12\): \+7.5, Dispute upheld/,
    );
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

const student = fc.constantFrom(ann, bo, cy, di);
const work = fc.constantFrom(...Object.keys(WORK));
const events = fc.oneof(
  fc.record({ type: fc.constantFrom("upload", "email"), student, work }),
  fc.record({ type: fc.constantFrom("points", "score", "reword"), student, amount: fc.integer({ min: 0, max: 3 }) }),
);
const steps = fc.record({
  events: fc.array(events, { minLength: 1, maxLength: 3 }),
  damage: fc.constantFrom("cut short", "deleted", "deleted", "line endings"),
  target: fc.constantFrom(
    /^class.json/,
    /^results/,
    /submission.json/,
    /result.json/,
    /^(gradebook|checksums|work|feedback)/,
  ),
  pick: fc.nat(),
  killAt: fc.integer({ min: 1, max: 40 }),
});

function damageIn(out, { damage, target, pick }) {
  const names = Object.keys(snapshotOf(out)).filter((name) => target.test(name) && !name.startsWith("kept"));
  const path = join(out, names.sort()[pick % names.length]);
  if (damage === "line endings") toWindowsLineEndings(out);
  else if (damage === "deleted") rmSync(path);
  else writeFileSync(path, readFileSync(path).subarray(0, 40));
}

/** What staff have typed, and what that should come to. A score that is typed before there is work lapses with it. */
function adjustmentsAfter(lines, { type, student, amount }, hasWork) {
  if (type === "reword") return lines.map((line) => ({ ...line, reason: `${line.reason} again` }));
  if (type !== "points" && type !== "score") return lines;
  return [...lines, { id: student.id, type, amount, reason: "Agreed", lapses: type === "score" && !hasWork }];
}

function expectedScore(lines, earned) {
  const counted = lines.filter(({ lapses }) => !lapses || earned === undefined);
  const start = counted.findLast(({ type }) => type === "score")?.amount ?? earned;
  const points = counted.filter(({ type }) => type === "points").reduce((total, { amount }) => total + amount, 0);
  return start === undefined ? "" : String(start + points);
}

test.each(DOWNLOAD_KINDS.map((kind, seed) => [kind, seed]))(
  "a random term on %s ends the same with kills and damage as without",
  async (kind, seed) => {
    const roster = fileOf("export.csv", rosterOf(kind, [ann, bo, cy, di], "Lab", 10));
    const onPlatform = new Map([ann, bo].map((it) => [it, { ...it, files: part3(RIGHT, "first"), day: 1 }]));
    const download = async () => folderOf(await downloadOf(kind, [...onPlatform.values()]));
    const [calm, rough] = [classWith(quickRubric()), classWith(quickRubric())];
    for (const { run } of [calm, rough]) await run(await download(), "--roster", roster);
    const earned = { 11: 10, 12: 10 };
    let lines = [];

    for (const [index, step] of (await fc.sample(fc.noBias(steps), { seed, numRuns: 6 })).entries()) {
      // All of a step's lines are typed before its work comes.
      for (const event of step.events) lines = adjustmentsAfter(lines, event, event.student.id in earned);
      const rows = lines.map(({ id, type, amount, reason }) => [
        id,
        ...(type === "points" ? [amount, ""] : ["", amount]),
        reason,
      ]);
      for (const { adjust } of [calm, rough]) adjust(...rows.map(String));
      const args = [];
      const handin = step.events.find((event) => event.work);
      if (handin) {
        const files = part3(WORK[handin.work].code, `step ${index}`);
        earned[handin.student.id] = WORK[handin.work].score;
        if (handin.type === "upload") onPlatform.set(handin.student, { ...handin.student, files, day: index + 2 });
        args.push(handin.type === "upload" ? await download() : folderOf(under(`${handin.student.name}/`, files)));
      }
      await calm.run(...args);
      damageIn(rough.out, step);
      await gradeOnBadDisk({ folder: rough.out, killAt: step.killAt }, "class", "--out", rough.out, ...args);
      await rough.run(...args);
      expect(textIn(rough.out, "gradebook.csv")).toBe(textIn(calm.out, "gradebook.csv"));
      expect(Object.values(calm.scores()).sort()).toEqual(
        [ann, bo, cy, di]
          .map(({ id }) =>
            expectedScore(
              lines.filter((line) => line.id === id),
              earned[id],
            ),
          )
          .sort(),
      );
    }
  },
);
