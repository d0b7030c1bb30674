import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { rosterOf } from "../../fixtures/sample-class.ts";
import { unzip } from "./harness/archives.ts";
import { classWith, quickRubric, RIGHT, textIn } from "./harness/class.ts";
import { startReview } from "./harness/review.ts";
import { folderOf, grade, gradebookIn } from "./harness/run.ts";
import { ann, bo, csv, cy, download, folders, GOOD, NOTHING } from "./harness/students.ts";

const rowsOf = (out, name) => textIn(out, name).trim().split("\r\n").slice(1);
const feedbackIn = async (out) => (await unzip(join(out, "feedback.zip"))).files;

describe("a column with another maximum", () => {
  test("gets no import file until staff choose, and the choice holds for that maximum alone", async () => {
    const { run, adjust, out } = classWith(quickRubric());
    const roster = (max) => ["--roster", csv(rosterOf("canvas", [ann], "Lab", max))];
    await run(await download("canvas", ann));
    adjust("11,-0.5,,Style");
    expect(await run(...roster(3))).toMatch(/out of 3, and the rubric out of 10.*--scale.*--no-scale.*Upload nothing/s);
    expect(existsSync(join(out, "canvas-import.csv"))).toBe(false);
    for (const [args, score] of [
      [["--scale"], 2.85],
      [[], 2.85],
      [["--no-scale"], 9.5],
      [[], 9.5],
    ]) {
      expect(await run(...args)).not.toContain("Needs a person");
      expect(rowsOf(out, "canvas-import.csv")).toEqual([`"Sample, Ann",11,S11,user11,Section A,${score}`]);
    }
    await run(...roster(20));
    expect(existsSync(join(out, "canvas-import.csv"))).toBe(false);
  });
});

describe("groups", () => {
  const CANVAS_GROUPS = [
    "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id",
    ...[
      '"Sample, Ann",11,S11,user11,A,Pair 1,7,',
      '"Sample, Bo",12,S12,user12,A,Pair 1,7,',
      '"Sample, Cy",13,S13,user13,A,,,',
    ],
  ];

  test("on Canvas, one hand-in and one set of marks serve both, and their page holds nothing personal", async () => {
    const { run, adjust, scores, out } = classWith(quickRubric());
    adjust("Pair 1,-1,,One day late", "12,-2,,Private matter");
    const work = folderOf({ "pair1_12_4000_backtracking.ts": RIGHT });
    const roster = csv(rosterOf("canvas", [ann, bo, cy], "Lab", 10));
    expect(await run(work, "--roster", roster, "--groups", csv(...CANVAS_GROUPS))).toMatch(
      /Pair 1: Its members' scores differ: .*\(11\) has 9; .*\(12\) has 7.*individually.*Handed in nothing \(1\)/s,
    );
    const { save, get, stop } = await startReview(out);
    await save("11", { kind: "comment", text: "Say why", points: "-1", isReusable: false });
    await save("11", { kind: "done" });
    const list = await get("all");
    await stop();
    expect(list).toContain("2 of 2 read");
    expect(scores()).toEqual({ 11: "8", 12: "6", 13: "" });
    const files = await feedbackIn(out);
    expect(Object.keys(files)).toEqual(["pair1_12_4000_backtracking.ts"]);
    expect(Object.values(files).join()).toMatch(/Pair 1.*8\/10.*One day late.*Say why/s);
    expect(Object.values(files).join()).not.toMatch(/Private|Bo|Ann/);
  });

  test.each([
    ["canvas", CANVAS_GROUPS],
    [
      "moodle",
      [
        "First name,Last name,Email address,Groups",
        "Ann,Sample,user11@example.edu,A",
        "Bo,Sample,user12@example.edu,A",
      ],
    ],
    [
      "blackboard",
      ['"Group Code","User Name","Student Id","First Name","Last Name"', "g_1,11,,Ann,Sample", "g_1,12,,Bo,Sample"],
    ],
    [
      "brightspace",
      [
        "OrgDefinedId,Last Name,First Name,Lab Groups,End-of-Line Indicator",
        "#0011,Sample,Ann,A,#",
        "#0012,Sample,Bo,A,#",
      ],
    ],
    ["gradescope", ["Email;Team", "user11@example.edu;1", "user12@example.edu;1"]],
    ["folders", ["id,group", "11,a", "12,A"]],
  ])("are read for %s, with a roster or without", async (kind, lines) => {
    const roster = ["--roster", csv(rosterOf(kind, [ann, bo], "Lab", 10))];
    // This Gradescope export has no emails, so only the roster links it to the list.
    for (const args of kind === "gradescope" ? [roster] : [roster, []]) {
      const { run, scores } = classWith(quickRubric());
      expect(await run(await download(kind, ann), "--groups", csv(...lines), ...args)).not.toContain("Needs a person");
      expect(Object.values(scores())).toEqual(["10", "10"]);
    }
  });

  test("different work from two members is listed until the group's own folder settles it", async () => {
    const { run, scores } = classWith(quickRubric());
    const groups = csv("id,group", "11,Pair 1", "12,Pair 1", "99,Pair 1");
    const roster = csv(rosterOf("moodle", [ann, bo], "Lab", 10));
    expect(
      await run(await download("moodle", ann, { ...bo, files: NOTHING }), "--groups", groups, "--roster", roster),
    ).toMatch(/Pair 1: Its members handed in different work.*groups.csv, line 4: No one student has the id 99/s);
    expect(await run(folders({ "pair 1": GOOD }))).not.toContain("different work");
    expect(scores()).toEqual({ 11: "10", 12: "10" });
  });

  test.each([
    [["id,group", "11,A", "11,B"], /line 3: 11 is in both A and B/],
    [["id,group", ",A"], /line 2: there is no id/],
    [["id,group", "11,"], /nobody in a group/],
    [["11,A", "12,A"], /columns id and group/],
  ])("a list that is unclear stops the run (%#)", async (lines, why) => {
    const out = join(folderOf(), "new");
    const ended = await grade("class", folders({ 11: GOOD }), "--out", out, "--groups", csv(...lines));
    expect(ended).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
    expect(existsSync(out)).toBe(false);
  });
});

describe("Moodle", () => {
  const HEADER =
    "ID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert";
  const row = (id, name, { status = "Zur Bewertung abgegeben", team = "", grade = "", isOpen = "Ja" } = {}) =>
    `Teilnehmer/in${id};${name};${status};${team};${grade};10,00;${isOpen};-`;

  test("the run ends with the upload steps; locked grades are left alone, and late work is named", async () => {
    const { run, out } = classWith(quickRubric());
    const worksheet = csv(
      HEADER,
      row(11, ann.name, {
        status: "Zur Bewertung abgegeben - 2 Stunden 5 Minuten später - Bewertet",
        grade: "4,00",
        isOpen: "Nein",
      }),
      row(12, bo.name, { status: "Zur Bewertung abgegeben - Verlängerung bis Montag, 4. Januar 2027, 09:00" }),
    );
    const stdout = await run(await download("moodle", ann, { ...bo, files: NOTHING }), "--roster", worksheet);
    expect(stdout).toMatch(
      /\(11\): .*locked.*Handed in late \(1\)\n {2}Ann Sample \(11\): 2 Stunden 5 Minuten später\n/s,
    );
    expect(stdout).toMatch(
      /1\. .*fresh worksheet.*\n.*2\. .*moodle-import.csv, with the semicolon.*modified more recently.*\n.*3\. .*grade of 0.*Bo Sample \(12\).*\n.*4\. .*feedback.zip\.\n$/,
    );
    expect(rowsOf(out, "moodle-import.csv").map((line) => line.split(";")[4])).toEqual(["4,00", "0"]);
    expect(gradebookIn(out).map(({ late }) => late)).toEqual(["yes", ""]);
  });

  test("a team member's extension is not sent under a number that is another team's", async () => {
    const { run, out } = classWith(quickRubric());
    const worksheet = csv(HEADER, row(1, ann.name, { team: "Team A" }), row(7, bo.name, { team: "Team B" }));
    await run(folders({ "Team A_7_assignsubmission_file": NOTHING }), "--roster", worksheet);
    expect(await run(folders({ "Bo Sample": GOOD }))).toMatch(/Bo Sample \(7\): feedback.zip cannot reach them/);
    expect(Object.keys(await feedbackIn(out))).toEqual(["Team A_7_assignsubmission_file_/feedback.html"]);
  });

  test("an anonymous download fits its named worksheet", async () => {
    const { run, out } = classWith(quickRubric());
    const work = folders({ Teilnehmerin_11_assignsubmission_file: GOOD });
    expect(await run(work, "--roster", csv(HEADER, row(11, ann.name)))).not.toContain("Needs a person");
    expect(gradebookIn(out)).toMatchObject([{ id: "11", name: "Ann Sample", score: "10" }]);
  });
});

test("late work is named from Canvas's download and from Gradescope's grades", async () => {
  const onCanvas = folderOf({ "ann_LATE_11_1_backtracking.ts": RIGHT, "bo_12_2_backtracking.ts": RIGHT });
  expect(await classWith(quickRubric()).run(onCanvas)).toContain("Handed in late (1)\n  ann (11)\n");
  const grades = csv("Name,SID,Email,Lateness (H:M:S)", "Ann Sample,11,,00:00:00", "Bo Sample,12,,13:29:30");
  expect(await classWith(quickRubric()).run(await download("gradescope", ann, bo), "--roster", grades)).toContain(
    "Handed in late (1)\n  Bo Sample (12): 13:29:30 late\n",
  );
});

describe("Blackboard", () => {
  const roster = (column) => ["--roster", csv(`Nom,Prénom,Utilisateur,Code,"Lab [${column}] |5"`, "Sample,Ann,a_s,1,")];

  test("a French download is read, a Percentage column gets percentages, and a Letter column nothing", async () => {
    const { run, adjust, out } = classWith(quickRubric());
    const stem = "Lab_a_s_Tentative_2027-01-04-09-15-30";
    adjust("a_s,-0.5,,Style");
    const work = folderOf({ [`${stem}.txt`]: "Nom : Ann Sample (a_s)\n", [`${stem}_backtracking.ts`]: RIGHT });
    for (const column of ["Total des pts : 10 Pourcentage", "Total Pts: 10 Percentage"]) {
      await run(work, ...roster(column));
      expect(rowsOf(out, "blackboard-import.csv")).toEqual(["Sample,Ann,a_s,1,95"]);
    }
    expect(await run(...roster("Total Pts: 10 Letter"))).toContain("is shown as Letter");
    expect(existsSync(join(out, "blackboard-import.csv"))).toBe(false);
  });
});

describe("Brightspace", () => {
  test("demo accounts that share an id stop nothing", async () => {
    const { run, out } = classWith(quickRubric());
    const demos = ["One", "Two"].map((name) => ({ id: "0", name: `Demo ${name}` }));
    await run(await download("brightspace", ann), "--roster", csv(rosterOf("brightspace", [...demos, ann], "Lab", 10)));
    expect(rowsOf(out, "brightspace-import.csv")).toEqual(["#0011,Sample,Ann,10,#"]);
  });

  test("an export without points is named as that", async () => {
    const roster = csv(
      "OrgDefinedId,Last Name,First Name,Lab Scheme Symbol,End-of-Line Indicator",
      "#0011,Sample,Ann,,#",
    );
    const args = ["--out", folderOf(), "--rubric", quickRubric(), "--roster", roster];
    expect((await grade("class", await download("brightspace", ann), ...args)).stderr).toContain(
      '"Points grade" ticked',
    );
  });
});
