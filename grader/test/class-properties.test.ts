import { expect, test } from "@jest/globals";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { readingsOf } from "../src/class/platforms/dates.ts";
import { readAdjustments } from "../src/class/read-adjustments.ts";
import { fileNameFor, storedPaths } from "../src/class/record/file-names.ts";
import { chooseSubmission } from "../src/class/record/submission.ts";
import { finderOf } from "../src/class/roster/names.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const awkward = fc.string({ unit: fc.constantFrom(..."aAé/.\\ :con"), minLength: 1, maxLength: 4 });

test("different ids get different, harmless file names, even where case is ignored", async () => {
  const areApart = (all) => {
    const names = all.map(fileNameFor);
    return (
      new Set(names.map((name) => name.toLowerCase())).size === all.length &&
      names.every((name) => /^[\w+-]+$/.test(name) && name !== "con")
    );
  };
  await fc.assert(fc.property(fc.uniqueArray(awkward), areApart));
});

test("a submission's files are stored apart, under names that Windows allows", async () => {
  const areSafe = (names) => {
    const paths = storedPaths(names.map((name) => ({ path: `src/${name}` }))).map((path) => path.toLowerCase());
    expect(new Set(paths).size).toBe(names.length);
    expect(paths.filter((path) => /[\\:]|[. ](\/|$)|\/con(\.|$)/.test(path))).toEqual([]);
  };
  await fc.assert(fc.property(fc.array(awkward), areSafe));
});

test.each(["en-US", "en-GB", "fr-CA", "es", "de", "nl", "pt-BR", "sv"])(
  "a date in %s is read rightly",
  async (locale) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });
    const isRead = (minutes, colon) => {
      const time = Date.UTC(2027, 0, 1, 0, minutes);
      expect(readingsOf(format.format(time).replace(":", colon))).toContain(time);
    };
    await fc.assert(fc.property(fc.nat(525_000), fc.constantFrom(":", "", "_"), isRead));
  },
);

test("an upload that is read again for more parts keeps its place before an extension", () => {
  const sent = (arrival, platform, stamp, ...paths) => ({
    arrival,
    platform,
    stamp,
    files: paths.map((path) => ({ path, sha256: platform })),
  });
  const [upload, emailed, again] = [
    sent(1, "canvas", 5, "a"),
    sent(2, "folders", undefined, "a"),
    sent(3, "canvas", 5, "a", "b"),
  ];
  expect(chooseSubmission([upload, again]).counted).toBe(again);
  expect(chooseSubmission([upload, emailed, again]).counted).toBe(emailed);
});

test("a typed id finds its student as a spreadsheet leaves it, and an exact one wins", () => {
  const find = finderOf(["0042", "420", "ann", "Ann"].map((id) => ({ id, name: "", aliases: [] })));
  expect(
    ["42", "'042.0", "ann", "ANN"].map((typed) =>
      find(typed)
        .map(({ id }) => id)
        .join(),
    ),
  ).toEqual(["0042", "0042", "ann", "ann,Ann"]);
});

test("adjustments are read as any spreadsheet saves them", async () => {
  const reasons = fc.stringMatching(/^[a-z]([a-z ,;"\n]*[a-z])?$/);
  const rows = fc.array(fc.tuple(fc.integer({ min: -999, max: 999 }), fc.boolean(), reasons), { minLength: 1 });
  const readsBack = (lines, delimiter, quoted) => {
    const number = (hundredths) => String(hundredths / 100).replace(".", delimiter === ";" ? "," : ".");
    const records = [
      ["ID", "Points", "Reason"],
      ["", "", ""],
      ...lines.map(([points, isPercent, reason]) => ["42", number(points) + (isPercent ? "%" : ""), reason]),
    ];
    expect(
      readAdjustments(stringify(records, { delimiter, quoted, quoted_match: "\n", record_delimiter: "windows" })),
    ).toMatchObject(
      lines.map(([points, isPercent, reason]) => ({
        id: "42",
        amount: points / 100,
        isPercent,
        reason: reason.replaceAll("\n", " "),
      })),
    );
  };
  await fc.assert(fc.property(rows, fc.constantFrom(",", ";", "\t"), fc.boolean(), readsBack));
});

test("a reason typed with commas and quotes is read whole", () => {
  expect(readAdjustments('id,points,reason\na,1,Long lines, and "x" as a name,,')[0].reason).toBe(
    'Long lines, and "x" as a name',
  );
});

test.each([
  ["id,points,reason\na,two,why", /line 2: the points "two"/],
  ["id,points,reason\na,1,5,why", /line 2: .*decimal comma/],
  ["id,points,reason\nann,-1,5", /line 2: .*decimal comma/],
  ["id,reason,points\nann,why,-1,5", /line 2: .*more cells/],
  ["id,points,score,reason\nann,-1,5,why", /line 2: .*both points and a score/],
  ["id,score,reason\nann,-1,why", /line 2: a score has no sign/],
  ['id,points,reason\r\n\r\na,1,"open\r\nb,2,shut', /line 3: a quote is opened/],
  ['id,points,reason\na,1,"open\nb,2,"shut"\n', /line 2: a quote is opened/],
  ['id,points,reason\na,1,"open\nb,two,"shut"\n', /line 2: a quote is opened/],
  ["id;points;reason\na;1,000;why", /line 2: the points/],
  ["id,points,reason\n,1,why", /line 2: there is no id/],
  ["a,1,why", /line 1: .*must name the columns/],
])("adjustments that are unclear are refused: %j", (text, message) => {
  expect(() => readAdjustments(text)).toThrow(message);
});
