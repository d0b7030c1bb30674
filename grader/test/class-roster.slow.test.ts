import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { downloadOf, rosterOf } from "../../fixtures/sample-class.ts";
import { writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { FIRST_TRY, part3, RIGHT, scoresIn, textIn } from "./harness/class.ts";
import { fileOf, folderOf, grade } from "./harness/run.ts";

const TITLE = "Backtracking Lab";
const HALF_OFF = "id,points,reason\n11,-0.5,Style\n";
const student = (id, name) => ({ id, name, files: part3(RIGHT) });
const ann = student("11", "Ann Sample");

async function gradeWith(tree, roster, adjustments = "", ...more) {
  const out = folderOf({ "adjustments.csv": adjustments });
  const args = ["--out", out, "--rubric", "backtracking", "--roster", fileOf("export.csv", roster)];
  return { out, ...(await grade("class", folderOf(tree), ...args, ...more)) };
}

test("Moodle's teams, from a worksheet in German, share a grade and a page but no one's own adjustment", async () => {
  const row = (id, name, team) => `Teilnehmer/in${id};${name};Abgegeben;${team};;70,00;-;`;
  const worksheet = [
    "\uFEFFID;Vollständiger Name;Status;Gruppe;Bewertung;Bestwertung;Zuletzt geändert;Feedback",
    ...[
      row(1, "Ann Sample", "Team A"),
      row(2, "Bo Sample", "Team A"),
      row(7, "Cy Sample", "Default group"),
      row(8, "Di Sample", "Team B"),
    ],
  ];
  const tree = {
    "Team A_7_assignsubmission_file/backtracking.ts": RIGHT,
    "Default group_assignsubmission_file/backtracking.ts": FIRST_TRY,
  };
  const { out, stdout } = await gradeWith(
    tree,
    worksheet.join("\n"),
    "id,points,reason\nTeam A,-1.5,Late\n1,-5,Private\n7,1,Whose\n",
  );
  expect(scoresIn(out)).toEqual({ 1: "63.5", 2: "68.5", 7: "60", 8: "" });
  expect(stdout).toContain("line 4: No one student has the id 7");
  expect(textIn(out, "moodle-import.csv").split("\r\n").slice(0, -1)).toEqual(
    worksheet.map((line, index) => line.replace(";;", `;${["", "63,5", "68,5", "60", ""][index]};`)),
  );
  const { files } = await unzip(join(out, "feedback.zip"));
  expect(Object.keys(files)).toEqual(["Team A_7_assignsubmission_file_/feedback.html"]);
  expect(Object.values(files).join()).toMatch(/Team A.*68.5\/70.*Late/s);
  expect(Object.values(files).join()).not.toMatch(/Private|Ann/);

  await grade("class", folderOf({ "2/backtracking.ts": FIRST_TRY, "Team B/backtracking.ts": RIGHT }), "--out", out);
  expect(scoresIn(out)).toEqual({ 1: "63.5", 2: "58.5", 7: "60", 8: "70" });
});

test("Canvas: the export's separator and names are kept, and the excused are left alone", async () => {
  const roster = [
    "LastName;FirstName;ID;SIS Login ID;Integration ID;Section;Backtracking Lab (2);Backtracking Lab 2 (3)",
    "    Points Possible;;;;;;100,00;5,00",
    ...["=Sample;Ann;11;ann;;A;N/A;5,00", "Sample;Bo;12;bo;;A;EX;", "Sample;Cy;13;cy;;A;;4,00"],
  ];
  const tree = await downloadOf("canvas", [ann, student("12", "Bo Sample"), student("99", "Gone Sample")]);
  const { out, stdout } = await gradeWith(tree, roster.join("\n"), HALF_OFF, "--no-scale");
  expect(textIn(out, "canvas-import.csv")).toBe(
    "LastName;FirstName;ID;SIS Login ID;Integration ID;Section;Backtracking Lab (2)\r\n'=Sample;Ann;11;ann;;A;69,5\r\n",
  );
  expect(stdout).toMatch(
    /\(99\): .*Not in the roster.*excused.*Handed in nothing \(1\).*not scaled from the rubric's 70 to the column's 100/s,
  );
});

test("Brightspace: names that fit two people are listed, and never matched", async () => {
  const twins = [student("12", "Bo Sample"), student("13", "Bo Sample")];
  const tree = await downloadOf("brightspace", [student("11", "Zoë O'Sample"), twins[0]]);
  const { out, stdout } = await gradeWith(
    tree,
    rosterOf("brightspace", [student("11", "Zoe OSample"), ...twins], TITLE, 70),
  );
  expect(textIn(out, "brightspace-import.csv").split("\r\n").slice(1)).toEqual(["#0011,OSample,Zoe,70,#", ""]);
  expect(stdout).toContain("may be the work of Sample, Bo (0012) or Sample, Bo (0013)");
  writeFiles(out, { "adjustments.csv": "id,score,reason\n0013,70,Matched by hand\n" });
  await grade("class", "--out", out);
  expect(textIn(out, "brightspace-import.csv")).toContain("#0013,Sample,Bo,70,#");
});

test("Blackboard's UTF-16 export with tabs fills in grades for a folder of clones", async () => {
  const roster = Buffer.from(`\uFEFF${rosterOf("blackboard", [ann], TITLE, 70).replaceAll('","', '"\t"')}`, "utf16le");
  const { out } = await gradeWith({ "s11/src/backtracking.ts": RIGHT }, roster, HALF_OFF);
  expect(textIn(out, "blackboard-import.csv")).toContain("\r\nSample,Ann,11,S11,69.5\r\n");
});

test.each([
  [rosterOf("canvas", [ann], "Lab 9", 70), /no column for "Backtracking Lab".*Quiz; Lab 9/],
  [rosterOf("canvas", [student("50", "Other Sample")], TITLE, 70), /none of the students who handed in/],
  [rosterOf("canvas", [ann, ann], TITLE, 70), /line 5: the id 11 is there twice/],
  [rosterOf("moodle", [ann], TITLE, 70), /from Moodle, and the submissions are from Canvas/],
  ["just,some\nother,file", /not a platform's gradebook export/],
])("a roster that does not fit stops the run (%#)", async (roster, why) => {
  expect(await gradeWith(await downloadOf("canvas", [ann]), roster)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(why),
  });
});

test.each([
  ["brightspace", "Total,,,18,,"],
  ["blackboard", "Total,,23,,,18.00,"],
])("a row of totals in a %s roster is nobody, though a student may be named Total", async (kind, total) => {
  const roster = rosterOf(kind, [ann, student("12", "Bo Total")], TITLE, 70) + total;
  const { stdout } = await gradeWith(await downloadOf(kind, [ann]), roster);
  expect(stdout).toMatch(/1 of 2 graded.*Handed in nothing \(1\)\n {2}Total, Bo/s);
});
