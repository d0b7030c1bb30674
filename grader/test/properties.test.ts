import { expect, test } from "@jest/globals";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { printable } from "#core";
import { readAdjustments } from "../src/class/adjustments.ts";
import { fileNameFor } from "../src/class/out-folder.ts";
import { frameSplitter } from "../src/sandbox/frames.ts";
import { sumPoints } from "../src/score/score.ts";

fc.configureGlobal({ seed: 1, numRuns: 300 });

test("frames and printed text are told apart wherever a stream is cut", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "\u0001", "m", "\n") });
  const parts = (pieces, cuts) => {
    const mark = "\u0001mark";
    const seen = { printed: "", frames: [] };
    const split = frameSplitter(
      mark,
      (printed) => Object.assign(seen, { printed: seen.printed + printed }),
      (frame) => seen.frames.push(frame),
    );
    let rest = pieces.map(([printed, frame]) => printed + mark + frame + mark).join("");
    for (const cut of [...cuts, rest.length]) {
      split(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    expect(seen).toEqual({
      printed: pieces.map(([printed]) => printed).join(""),
      frames: pieces.map(([, frame]) => frame),
    });
  };
  fc.assert(fc.property(fc.array(fc.tuple(text, text)), fc.array(fc.nat(9), { maxLength: 40 }), parts));
});

test("points add up exactly", () => {
  const isExact = (hundredths) =>
    sumPoints(hundredths.map((it) => it / 100)) === hundredths.reduce((a, b) => a + b, 0) / 100;
  fc.assert(fc.property(fc.array(fc.integer({ min: -9999, max: 9999 })), isExact));
});

test("printable text has no control character but newline and tab, and stays as it is", () => {
  const isSafe = (text) =>
    !/\p{Cc}/u.test(printable(text).replace(/[\n\t]/g, "")) && printable(printable(text)) === printable(text);
  fc.assert(fc.property(fc.string({ unit: "binary-ascii" }), isSafe));
});

test("different ids get different, harmless file names, even where case is ignored", () => {
  const ids = fc.uniqueArray(fc.string({ unit: fc.constantFrom(..."aAé/.\\ :con"), minLength: 1, maxLength: 4 }));
  const areApart = (all) => {
    const names = all.map(fileNameFor);
    return (
      new Set(names.map((name) => name.toLowerCase())).size === all.length &&
      names.every((name) => /^[\w+-]+$/.test(name) && name !== "con")
    );
  };
  fc.assert(fc.property(ids, areApart));
});

test("adjustments are read as any spreadsheet saves them", () => {
  const rows = fc.array(fc.tuple(fc.integer({ min: -999, max: 999 }), fc.stringMatching(/^[a-z]([a-z ,;"]*[a-z])?$/)), {
    minLength: 1,
  });
  const readsBack = (lines, delimiter, quoted) => {
    const number = (hundredths) => String(hundredths / 100).replace(".", delimiter === ";" ? "," : ".");
    const records = [
      ["ID", "Points", "Reason"],
      ["", "", ""],
      ...lines.map(([points, reason]) => ["42", number(points), reason]),
    ];
    const { byId } = readAdjustments(stringify(records, { delimiter, quoted, record_delimiter: "windows" }), [
      "0042",
      "420",
    ]);
    expect(byId.get("0042")).toEqual(lines.map(([points, reason]) => ({ points: points / 100, reason })));
  };
  fc.assert(fc.property(rows, fc.constantFrom(",", ";", "\t"), fc.boolean(), readsBack));
});

test.each([
  ["id,points,reason\na,two,why", /line 2: the points "two"/],
  ["id,points,reason\na,1,5,why", /line 2: .*decimal comma/],
  ["id;points;reason\na;1,000;why", /line 2: the points/],
  ["id,points,reason\n,1,why", /line 2: there is no id/],
  ["a,1,why", /line 1: .*must name the columns/],
])("adjustments that are unclear are refused: %j", (text, message) => {
  expect(() => readAdjustments(text, ["a"])).toThrow(message);
});
