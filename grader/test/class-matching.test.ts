import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { withAmounts } from "../src/class/lapsed-scores.ts";
import { prefixRemover } from "../src/class/matching/shared-prefix.ts";
import { peopleOf } from "../src/class/people.ts";
import { sha256Of } from "../src/class/record/file-names.ts";
import { asWritten } from "../src/class/record/line-endings.ts";
import { readGroups } from "../src/class/roster/read-groups.ts";
import { readRoster } from "../src/class/roster/read-roster.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

/** The claims of plain downloads, each a list of folder names. */
const claimsIn = (downloads, hasKeys = true) =>
  downloads
    .flatMap((names, key) => names.map((id) => ({ id, downloads: hasKeys ? [`${key}`] : undefined })))
    .map(({ id, downloads }, arrival) => ({
      student: { id, name: id, isLate: false },
      platform: "folders",
      arrival,
      downloads,
    }));
const rowsFor = (claims) =>
  peopleOf(claims, "folders")
    .map(({ submissions }) => submissions.map(({ student }) => student.id).join("+"))
    .sort();

test("whatever their names, folders of one download never share a row, and none is dropped", async () => {
  const names = fc.constantFrom(
    "Kim Lee",
    "Lee Kim",
    "kim",
    "KIM",
    "1",
    "01",
    "c-kim",
    "c-KIM",
    "c-1",
    "Zo\u00eb",
    "Zoe\u0308",
  );
  const roster = readRoster("", Buffer.from("id,name,username\n1,Kim Lee,kim\n2,Zoë,z"), []);
  const areApart = (downloads, hasRoster) => {
    const claims = claimsIn(downloads);
    const people = peopleOf(claims, "folders", hasRoster ? roster : undefined);
    expect(people.flatMap(({ submissions }) => submissions)).toHaveLength(claims.length);
    expect(new Set(people.map(({ id }) => id)).size).toBe(people.length);
    for (const { submissions } of people)
      expect(new Set(submissions.map((it) => it.downloads[0])).size).toBe(submissions.length);
  };
  await fc.assert(fc.property(fc.array(fc.uniqueArray(names), { maxLength: 3 }), fc.boolean(), areApart));
});

test("with no roster, a clone and an extension are one student, and two sections' numbers are not", () => {
  expect(rowsFor(claimsIn([["lab-ann", "lab-bo"], ["Ann"]]))).toEqual(["lab-ann+Ann", "lab-bo"]);
  expect(
    rowsFor(
      claimsIn([
        ["a-1", "a-2"],
        ["b-1", "b-2"],
      ]),
    ),
  ).toEqual(["a-1", "a-2", "b-1", "b-2"]);
});

test("two rows of a format 2 folder stay two, though their names differ only in case", () => {
  expect(rowsFor(claimsIn([["ann", "Ann"]], false))).toEqual(["Ann", "ann"]);
});

test("the prefix of clones ends where the known usernames start", () => {
  const clones = ["lab-st-ann", "lab-st-bo"];
  expect(clones.map(prefixRemover([clones], (id) => id.startsWith("st-")))).toEqual(["st-ann", "st-bo"]);
  expect(prefixRemover([["mary-ann"]], (id) => id === "ann")("mary-ann")).toBe("mary-ann");
});

test("one lapsed amount stands for one line, so a second line with it counts", () => {
  const lines = [5, 0, 0].map((amount, line) => ({ amount, line }));
  expect(withAmounts(lines, [0])).toEqual([{ amount: 0, line: 1 }]);
});

test("a file is known again after git has changed its line endings, and not after an edit", async () => {
  const endings = fc.constantFrom("\n", "\r\n");
  const isKnown = (lines, written, found) => {
    const original = Buffer.from(lines.join(written));
    expect(asWritten(Buffer.from(lines.join(found)), [sha256Of(original)])).toEqual(original);
    expect(asWritten(Buffer.from(`${lines.join(found)} `), [sha256Of(original)])).toBeUndefined();
  };
  await fc.assert(fc.property(fc.array(fc.string({ unit: "grapheme" })), endings, endings, isKnown));
});

test("groups are read under a title, with semicolons, stray spaces and any letter case", () => {
  const text =
    "\uFEFFPairs for the lab\r\n\r\n Student ID ; TEAM \r\n 11 ;Red team\r\n12;red\u00a0 team \r\n13;\r\n14.0;2.0\r\n15;02\r\n";
  expect(
    readGroups("", Buffer.from(text)).map(({ name, members }) => `${name}: ${members.map(({ ids }) => ids)}`),
  ).toEqual(["Red team: 11,12", "Group 2: 14,15"]);
});
