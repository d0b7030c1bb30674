import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { Lines } from "../src/repair/lines.ts";
import { lineAfter, lineBefore } from "../src/repair/marker-fixes.ts";
import { editBetween, overlaps } from "../src/review/line-edit.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}`);
const applied = (lines, { line, before, after }) =>
  new Lines(lines.join("\n")).with(line, after, before.split("\n").length).split("\n");

describe("the edit between a file and the marker's version", () => {
  const edit = (after) => editBetween("f", ["a", "b", "c"], after);

  test.each([
    [["a", "B", "c"], { line: 2, before: "b", after: "B" }],
    [["a", "c"], { line: 2, before: "b", after: "" }],
    [["a", "new", "b", "c"], { line: 2, before: "b", after: "new\nb" }],
    [["a", "b", "c", "new"], { line: 3, before: "c", after: "c\nnew" }],
    [["A", "b", "C"], { line: 1, before: "a\nb\nc", after: "A\nb\nC" }],
  ])("%j", (after, expected) => expect(edit(after)).toEqual({ file: "f", ...expected }));

  test("no change, over ten lines, and changes that lie far apart are refused", () => {
    const lines = numbered(40);
    const changing = (...numbers) => lines.map((text, index) => (numbers.includes(index + 1) ? `${text}!` : text));
    expect(() => editBetween("f", lines, lines)).toThrow(/Nothing is changed/);
    expect(() => editBetween("f", lines, [...numbered(11), ...lines])).toThrow(/at most 10 lines/);
    expect(editBetween("f", lines, changing(2, 26)).line).toBe(2);
    expect(() => editBetween("f", lines, changing(2, 27))).toThrow(/within 25 lines/);
  });

  test("two edits overlap only if they share a line of one file", () => {
    const first = { file: "f", line: 2, before: "b\nc" };
    const others = [{ line: 1 }, { line: 3 }, { line: 4 }, { line: 3, file: "g" }];
    expect(others.map((it) => overlaps(first, { file: "f", before: "x", ...it }))).toEqual([false, true, false, false]);
  });
});

describe("line numbers under fixes that add or remove lines", () => {
  test("a line that a fix wrote is given the line that it replaced", () => {
    const fix = { file: "f", line: 5, before: "a\nb\nc", after: "a\nx\ny\nz\nc" };
    expect([4, 5, 6, 8, 9, 10].map((line) => lineBefore([fix], { file: "f", line }))).toEqual([4, 5, 6, 6, 7, 8]);
    expect(lineBefore([fix], { file: "g", line: 10 })).toBe(10);
  });

  test("each of the student's lines keeps its number through any fixes", async () => {
    const splice = fc.tuple(fc.nat(25), fc.nat(3), fc.integer({ min: 1, max: 4 }));
    const property = fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
      const original = numbered(40);
      let lines = original;
      const fixes = splices.map(([at, removed, added], index) => {
        const written = numbered(added).map((text) => `fix ${index}, ${text}`);
        const fix = editBetween("f", lines, lines.toSpliced(at, removed, ...written));
        lines = applied(lines, fix);
        return fix;
      });
      for (const [index, text] of lines.entries()) {
        const line = original.indexOf(text) + 1;
        if (line === 0) continue;
        expect(lineBefore(fixes, { file: "f", line: index + 1 })).toBe(line);
        if (!fixes.some(({ before }) => before.split("\n").includes(text)))
          expect(lineAfter(fixes, { file: "f", line })).toBe(index + 1);
      }
    });
    await fc.assert(property, { seed: 1 });
  });
});
