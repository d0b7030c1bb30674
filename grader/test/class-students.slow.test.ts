import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { rosterOf } from "../../fixtures/sample-class.ts";
import { writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip, zip } from "./harness/archives.ts";
import { classWith, quickRubric, textIn } from "./harness/class.ts";
import { fileOf, folderOf, gradebookIn, under } from "./harness/run.ts";
import { ann, bo, csv, download, folders, GOOD, NOTHING } from "./harness/students.ts";

describe("a score for handing in nothing", () => {
  async function withBoMissing() {
    const lab = classWith(quickRubric());
    await lab.run(await download("canvas", ann), "--roster", csv(rosterOf("canvas", [ann, bo], "Lab", 10)));
    lab.adjust("12,,0,Nothing handed in");
    return lab;
  }

  test("lapses though it was typed just before the work came, was reworded, or class.json was lost", async () => {
    const { run, adjust, scores, out } = await withBoMissing();
    expect(await run(await download("canvas", ann, bo))).toMatch(/\(12\): The score on line 2 .* no longer applies/);
    adjust("11,1,,Style", "S12,,0,No submission");
    rmSync(join(out, "class.json"));
    expect(await run()).toMatch(/\(12\): The score on line 3 .* no longer applies/);
    expect(scores()).toEqual({ 11: "11", 12: "10" });
  });

  test("can be set again, and is then listed on every run as below what was earned", async () => {
    const { run, adjust, scores } = await withBoMissing();
    await run(folders({ "Bo Sample": GOOD }));
    adjust();
    await run();
    adjust("12,,0,Too late");
    for (const _ of [1, 2]) expect(await run()).toContain("sets their score to 0, below the 10 that their work earned");
    expect(scores()[12]).toBe("0");
  });

  test("lapses when the groups show that a partner handed in for them", async () => {
    const { run, scores } = await withBoMissing();
    await run();
    await run("--groups", csv("id,group", "11,A", "12,A"));
    expect(scores()).toEqual({ 11: "10", 12: "10" });
  });
});

describe("two submissions in one download are never merged", () => {
  test("the same two names in opposite order, until one is named by its id", async () => {
    const { run, scores } = classWith(quickRubric());
    const roster = csv("id,name", "1,Kim Lee");
    expect(await run(folders({ "Kim Lee": GOOD, "Lee Kim": NOTHING }), "--roster", roster)).toMatch(
      /Lee Kim: .*It may be the work of Kim Lee \(1\)/,
    );
    expect(scores()).toEqual({ 1: "", "Kim Lee": "10", "Lee Kim": "0" });
    await run(folders({ 1: GOOD }));
    expect(scores()[1]).toBe("10");
  });

  test.each([[[]], [["--roster", csv("id,name", "ann,Ann Sample")]]])(
    "names that differ in case (%#)",
    async (args) => {
      const { run, scores } = classWith(quickRubric());
      const both = fileOf("all.zip", await zip({ ...under("ann/", GOOD), ...under("ANN/", NOTHING) }));
      expect(await run(both, ...args)).toMatch(/ANN: .*may be .*ann/);
      expect(scores()).toEqual({ ann: "10", ANN: "0" });
    },
  );
});

describe("one student is never split", () => {
  test("by an extension in another letter case or Unicode form", async () => {
    const { run, scores } = classWith(quickRubric());
    const first = folders({ "Zo\u00eb": NOTHING, bo: NOTHING, cy: GOOD });
    await run(first);
    await run(folders({ "Zoe\u0308": GOOD, BO: GOOD }));
    expect(await run(first)).not.toContain("Needs a person");
    expect(scores()).toEqual({ "Zo\u00eb": "10", bo: "10", cy: "10" });
  });

  test("and names that are only alike are listed", async () => {
    const { run } = classWith(quickRubric());
    await run(folders({ "Ann Sample": GOOD, bo: GOOD }));
    expect(await run(folders({ sample_ann: GOOD }))).toContain("This may be the same student as Ann Sample");
  });

  test("git clones match a roster of usernames, and an unknown mary-ann is not ann", async () => {
    const { run, adjust, scores } = classWith(quickRubric());
    const roster = csv(
      "username,first_name,last_name,email,section,github_id,role",
      ...[
        "ann,Ann,Sample,,A,1,student",
        "bo-b,Bo,Sample,,A,2,student",
        "cy,Cy,Sample,,A,3,student",
        "di,Di,Sample,,,4,teacher",
      ],
    );
    adjust("bo-b,-1,,Late");
    const clones = folders({ "cs2-lab-ann": GOOD, "cs2-lab-Bo-B": GOOD, "cs2-lab-mary-ann": NOTHING });
    writeFiles(clones, { "scores.csv": "" });
    expect(await run(clones, "--roster", roster)).toMatch(
      /Needs a person \(1\)\n {2}cs2-lab-mary-ann: .*Not in the roster/,
    );
    await run(folders({ "cs2-lab-cy": GOOD }));
    expect(scores()).toEqual({ ann: "10", "Bo-B": "9", cy: "10", "cs2-lab-mary-ann": "0" });
  });
});

describe("what the platform now holds counts", () => {
  test.each(["moodle", "folders"])("on %s, a return to earlier work is listed until --latest", async (kind) => {
    const { run, scores } = classWith(quickRubric());
    const [a, b] = [await download(kind, ann, bo), await download(kind, { ...ann, files: NOTHING }, bo)];
    for (const it of [a, b, a]) await run(it);
    expect(await run()).toMatch(/11\)?: Either they went back .*--latest/);
    expect(await run(b, "--latest")).not.toContain("went back");
    expect(scores()[11]).toBe("0");
    expect(await run(a, "--latest")).not.toContain("Needs a person");
    expect(await run(a)).not.toContain("Needs a person");
    expect(scores()).toEqual({ 11: "10", 12: "10" });
  });

  test.each(["moodle", "folders"])("on %s, --latest does not undo an extension", async (kind) => {
    const { run, scores } = classWith(quickRubric());
    const first = await download(kind, { ...ann, files: NOTHING }, bo);
    await run(first);
    await run(folders({ 11: GOOD }));
    expect(await run(first, "--latest")).not.toContain("Needs a person");
    expect(scores()[11]).toBe("10");
  });

  const created = (day) => `:created_at: 2027-01-0${day} 09:00:00.000000000 Z`;
  const exported = ({ files, day, history = [], sid = "11" }) =>
    folderOf({
      ...under(`submission_${day}/`, files),
      "submission_metadata.yml": [
        `submission_${day}:`,
        `  :submitters:\n  - :name: Ann Sample\n    :sid: '${sid}'\n    :email: Ann@example.edu`,
        `  ${created(day)}`,
        `  :history: [${history.map((other) => `{ "${created(other).replace(": ", '": "')}" }`)}]`,
      ].join("\n"),
    });

  test("on Gradescope, an older submission that is made active counts, and an old export changes nothing", async () => {
    const { run, scores } = classWith(quickRubric());
    const [first, second] = [exported({ files: GOOD, day: 1 }), exported({ files: NOTHING, day: 2, history: [1] })];
    for (const it of [first, second]) await run(it);
    expect(await run(first)).not.toContain("went back");
    expect(scores()).toEqual({ 11: "0" });
    expect(await run(exported({ files: GOOD, day: 1, history: [2] }))).not.toContain("Needs a person");
    expect(scores()).toEqual({ 11: "10" });
    expect(await run(second)).toContain("Either they went back");
    expect(scores()).toEqual({ 11: "10" });
  });

  test("a Gradescope id that is filled in, and then corrected, stays one student", async () => {
    const { run, adjust, scores } = classWith(quickRubric());
    adjust("Ann@example.edu,-2,,Late");
    const first = exported({ files: GOOD, day: 1, sid: "" });
    await run(first);
    expect(await run(exported({ files: GOOD, day: 1 }))).toContain("No score changed");
    await run(first);
    expect(scores()).toEqual({ 11: "8" });
    await run(exported({ files: GOOD, day: 1, sid: "0011" }));
    expect(scores()).toEqual({ "0011": "8" });
  });
});

describe("work that cannot be graded", () => {
  test("a rostered student's .rar is named, to staff and to the student, even if the roster comes later", async () => {
    const { run, out } = classWith(quickRubric());
    const all = folderOf({ ...under("11/", GOOD), "11.pdf": "", "Bo Sample.rar": "", "notes.txt": "" });
    await run(all);
    for (const args of [["--roster", csv(rosterOf("folders", [ann, bo], "Lab", 10))], [all]]) {
      const stdout = await run(...args);
      expect(stdout).toMatch(/Bo Sample: Bo Sample.rar was handed in.*11.pdf.*notes.txt/s);
      expect(stdout).not.toMatch(/Handed in nothing|later submission/);
    }
    expect(gradebookIn(out).map(({ status }) => status)).toEqual(["graded", "ungradable"]);
    expect(Object.values((await unzip(join(out, "feedback.zip"))).files).join()).toContain(
      "Bo Sample.rar was handed in",
    );
  });

  test("the student's page says that earlier work was graded", async () => {
    const { run, out } = classWith(quickRubric());
    await run(await download("canvas", ann, bo));
    await run(await download("canvas", ann, { ...bo, files: { "lab.rar": "" }, day: 5 }));
    for (const page of ["feedback", "reports"])
      expect(textIn(out, page, "12.html")).toMatch(/last submission cannot be graded.*earlier submission.*lab\.rar/);
    expect(textIn(out, "feedback/11.html")).not.toContain("earlier submission");
  });
});
