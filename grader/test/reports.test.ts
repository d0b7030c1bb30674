import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { concernAbout, worklistOf } from "../src/model/concern.ts";
import { causesOf, mistakesIn } from "../src/report/causes.ts";
import { commonestFirst } from "../src/report/mistakes.ts";
import { render } from "../src/report/render.ts";
import { scoreLinesOf } from "../src/report/sum.ts";
import { causesOf as shareOut } from "../src/score/causes.ts";
import { recounted, sumPoints, totalOf, withAdjustments } from "../src/score/score.ts";

const SOURCE = ["function walk() {", "  if (ok) {", "    mark(square);", "  }", "  return 96;", "}"];
const work = [{ path: "src/solver.ts", from: "src/solver.ts", bytes: Buffer.from(SOURCE.join("\r\n")) }];
const at = (line) => ({ file: "src/solver.ts", line });
const check = (id, score, maxScore, status, more = {}) => ({
  id,
  title: `Title ${id}`,
  score,
  maxScore,
  status,
  ...more,
});
const cause = (id, points, checks, more = {}) => ({ id, text: `Cause ${id}.`, points, checks, ...more });

function resultWith(checks, more = {}) {
  const result = {
    formatVersion: 1,
    view: "staff",
    submission: "sample",
    ...totalOf(checks),
    sections: [{ id: "solver", title: "Solver", ...totalOf(checks), checks }],
    slips: [],
    adjustments: [],
    samples: [],
    handin: { accepted: true, problems: [] },
    files: [],
    grader: { version: "2", sha256: "" },
    rubric: { assignment: "boggle", title: "Lab", version: "1" },
    ...more,
  };
  return withAdjustments(result, result.adjustments);
}

const report = (result, format, view, failingInputs = false) =>
  render(result, format, view, { studentView: { failingInputs, onGradescope: "after_published" } }, { work });

function withSlip(slip) {
  return resultWith([check("a", 0, 35, "failed"), check("b", 65, 65, "passed")], {
    slips: [{ mends: ["a"], regains: 35, credit: 20, ...slip }],
    causes: [cause("one", 15, ["a"], { slip: 0, location: at(slip.line) })],
  });
}

const MISSING = { ...at(4), kind: "A line left out", added: "free();", before: "  }", after: "free(); }" };

test("an item has the cause, its cost after credit, its line and its kind of fix", () => {
  const result = withSlip({ ...at(5), kind: "A wrong number", before: SOURCE[4], after: "  return 97;" });
  expect(report(result, "text", "student")).toContain(`Score: 85/100
  Checks: 65/100
  Credit for slips: +20

What to fix
  1. Cause one. (15 points)
     src/solver.ts:5
        5 | return 96;
     A small change at line 5 fixes it: a wrong number. Because the fix is so small, it costs 15 points instead of 35.
`);
  expect(report(result, "text", "staff")).toMatch(/5 - return 96;\n +\+ return 97;\n.*fixes it: a wrong number/);
});

test("a missing line is shown as a gap, and a deleted one as deleted", () => {
  expect(report(withSlip(MISSING), "text", "student")).toMatch(
    /3 \| {3}mark\(square\);\n +\? {3}\(a line is missing here\)\n +4 \| }\n +Adding one line above line 4/,
  );
  expect(report(withSlip(MISSING), "text", "student", true)).toMatch(/\+ {3}free\(\);\n +4 \| }/);
  const deleted = withSlip({ ...at(3), kind: "A line too many", before: SOURCE[2], after: "" });
  expect(report(deleted, "text", "staff")).toMatch(/3 - mark\(square\);\n +Deleting line 3 fixes it/);
});

test.each(["text", "json", "html", "gradescope"])("as %s, a student sees only what the rubric allows", (format) => {
  const hidden = { evidence: { tried: ["INPUT"], expected: "EXPECTED", found: "FOUND", difference: "DIFFERS" } };
  const said = { ...hidden, thrown: "THROWN", output: "PRINTED" };
  const result = resultWith([check("a", 0, 5, "failed", said), check("b", 2, 5, "failed", { seen: "SEEN" })], {
    slips: [{ ...MISSING, added: "FIXED", after: "FIXED }", mends: ["a"], regains: 5, credit: 0 }],
    causes: [cause("one", 8, ["a", "b"], { ...said, slip: 0, location: at(4) })],
    samples: [check("sample", 0, 0, "passed", { seen: "SEEN" })],
  });
  const secretsIn = (...view) =>
    [
      ...new Set(report(result, format, ...view).match(/INPUT|EXPECTED|FOUND|DIFFERS|THROWN|PRINTED|SEEN|FIXED/g)),
    ].sort();
  expect(secretsIn("student")).toEqual([]);
  expect(secretsIn("student", true)).toEqual(["EXPECTED", "FIXED", "INPUT"]);
  expect(secretsIn("staff")).toHaveLength(8);
});

test.each(["text", "html", "gradescope"])("as %s, every hint shows, though its checks share a cause", (format) => {
  const checks = [check("a", 0, 1, "failed", { hint: "FIRST" }), check("b", 0, 1, "failed", { hint: "SECOND" })];
  const result = resultWith([...checks, check("c", 0, 0, "failed", { hint: "THIRD" })], {
    causes: [cause("one", 2, ["a", "b"])],
  });
  expect(report(result, format, "student").match(/FIRST|SECOND|THIRD/g)).toEqual(["FIRST", "SECOND", "THIRD"]);
});

test("what is blocked or passed takes one line, and points that need several fixes name them", () => {
  const many = (status, score) => ["1", "2", "3"].map((id) => check(status + id, score, 2, status));
  const result = resultWith([check("a", 1, 2, "failed"), ...many("blocked", 0), ...many("passed", 2)], {
    causes: [
      cause("several", 6, ["blocked1", "blocked2", "blocked3"], { needs: [1, 2] }),
      cause("one", 1, ["a"], { location: { file: "src/trie.ts", method: "add" } }),
      cause("two", 0, []),
    ],
  });
  const text = report(result, "text", "student");
  expect(text).toContain(`
  1. Cause one. (1 point, 6 more shared)
     src/trie.ts, in add

  2. Cause two. (6 points, shared)

  3. Cause several. (6 points)
     See 1, 2.
`);
  expect(text).toContain(`Solver  7/14
  ✗      1/2  Title a (a partly right; see 1)
  -      0/6  3 checks blocked; see 3
  ✓      6/6  3 checks passed
`);
});

test("bugs that share a large loss come before a small bug", () => {
  const causes = [
    cause("several", 30, [], { needs: [2, 3] }),
    cause("small", 3, []),
    cause("a", 0, []),
    cause("b", 0, []),
  ];
  expect(causesOf({ causes }).map(({ id, needs }) => needs ?? id)).toEqual(["a", "b", "small", [0, 1]]);
});

test("checks that wait for a stub and still earn a part say so", () => {
  const result = resultWith(
    [0, 1, 0].map((score, id) => check(`${id}`, score, 2, "not-started")),
    { causes: [] },
  );
  expect(report(result, "text", "student")).toContain("1/6  2 checks not started, 1 partly right");
});

test("staff see why a check passed", () => {
  const result = resultWith([check("a", 5, 5, "passed", { seen: "SEEN" })], { causes: [] });
  for (const format of ["html", "json", "gradescope"]) expect(report(result, format, "staff")).toContain("SEEN");
  expect(report(result, "text", "staff")).toContain("--only");
  expect(report({ ...result, only: "a" }, "text", "staff")).toContain("SEEN");
});

test("adding a result up again keeps the parts that its checks earned", () => {
  const checks = [check("a", 1.5, 2, "failed"), check("b", 0, 3, "passed")];
  expect(recounted(resultWith(checks, { causes: [] })).score).toBe(4.5);
  expect(recounted(resultWith(checks)).score).toBe(3);
});

test("a comment keeps its lines and its indentation, and cannot steer a terminal", () => {
  const comments = [{ ...at(5), code: "return 96;", points: -1, text: "Try:\n  if (x) {\n\tgo();\n  }\u001b[2J" }];
  expect(report(resultWith([check("a", 5, 5, "passed")], { comments }), "text", "student")).toContain(
    "  src/solver.ts:5 (-1)\n    | return 96;\n    Try:\n      if (x) {\n    \tgo();\n      }\\u001b[2J\n",
  );
});

test("the sum's lines always add up to the score", async () => {
  const points = fc.integer({ min: -6000, max: 3000 }).map((hundredths) => hundredths / 100);
  const addsUp = (earned, comments, adjustments) => {
    const result = resultWith([check("a", earned, 50, "failed")], {
      comments: comments.map((it) => ({ text: "", points: it })),
      adjustments: adjustments.map((it) => ({ reason: "", points: it })),
    });
    expect(sumPoints([earned, ...scoreLinesOf(result).map((change) => change.points)])).toBe(result.score);
  };
  await fc.assert(fc.property(fc.nat(50), fc.array(points), fc.array(points), addsUp), { seed: 20 });
});

test("a result with no causes gets them from its checks and slips, largest first", () => {
  const loop = { summary: "It ran too long.", diagnosis: "This loop never ends.", location: at(2) };
  const result = resultWith(
    [
      check("a", 0, 3, "failed", { summary: "It is wrong." }),
      check("b", 0, 2, "timed-out", loop),
      check("c", 0, 29, "blocked", { blockedBy: "b" }),
      check("d", 0, 35, "failed", { diagnosis: "No word is found." }),
      check("e", 0, 9, "unmarked"),
    ],
    { slips: [{ ...at(5), mends: ["d"], regains: 35, credit: 20 }] },
  );
  expect(causesOf(result)).toMatchObject([
    { text: "This loop never ends.", points: 31, checks: ["b", "c"], location: at(2) },
    { text: "No word is found.", points: 15, slip: 0, location: at(5) },
    { text: "Title a: It is wrong.", points: 3 },
  ]);
});

test("mistakes are counted by id, once for each student, whatever their words", () => {
  const loop = (text) => ({ id: "loop", text });
  const causes = [[{ id: "a", text: "A" }, loop("In add"), loop("In size")], [loop("In size")], [loop("In add")]];
  expect(commonestFirst(causes.map((it) => ({ causes: it })))).toEqual([
    { id: "loop", text: "In add", isVaried: true, students: 3 },
    { id: "a", text: "A", isVaried: false, students: 1 },
  ]);
});

test("a bug that another one hid is the same mistake to the class", () => {
  const runs = ["first", "second"].map(
    (id) => new Map([["a", { status: "failed", losses: [{ share: 1, causes: [{ id, text: `The ${id}.` }] }] }]]),
  );
  const causes = shareOut(runs, [{ ...at(5), mends: [], regains: 1, credit: 0 }], [{ id: "a", points: 2 }]);
  expect(causes[0].text).toContain("src/solver.ts:5");
  expect(mistakesIn({ causes }).map(({ text }) => text)).toEqual(["The second.", "The first."]);
});

test.each([
  ["b\nc\na", /1 - a\n +2 \| b\n +3 \| c\n +\+ a\n/],
  ["c\na\nb", /\+ c\n +1 \| a\n +2 \| b\n +3 - c\n/],
])("a moved line is one line out and one line in (%#)", (after, lines) => {
  expect(report(withSlip({ ...at(1), before: "a\nb\nc", after }), "text", "staff")).toMatch(lines);
});

test("the worklist has one entry for each subject, most serious first, and says an action once", () => {
  const worklist = worklistOf([
    concernAbout("ann", "check-the-work", "One.", "Read."),
    concernAbout("a file", "file-repaired", "Edited."),
    concernAbout("bo", "ungradable", "Empty."),
    concernAbout("ann", "cut-short", "Two.", "Read."),
  ]);
  expect(worklist.map(({ about }) => about)).toEqual(["bo", "ann", "a file"]);
  expect(worklist[1].steps).toEqual([{ reason: "Two. One.", action: "Read." }]);
});

test("points that wait for other fixes are not listed among a class's mistakes", () => {
  const causes = ["solver.no-diagonals", "several", "handin.nothing-works"].map((id) => ({ id, text: id, points: 1 }));
  expect(mistakesIn({ causes }).map(({ id }) => id)).toEqual(["solver.no-diagonals"]);
});
