import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { shortcutOf } from "../src/browser/shortcut.ts";
import { followLine } from "../src/class/record/follow-line.ts";
import { withNewComments } from "../src/review/number-keys.ts";
import { checkPoints, commentPoints } from "../src/review/typed-points.ts";

describe("following a line into a resubmission", () => {
  const block = (name, indent = "") => [`if (${name}) {`, `  ${name}();`, "}"].map((line) => indent + line);
  const [a, b, c] = ["a", "b", "c"].map((name) => block(name));

  test("a `}` stays with its block when six lines go in above", () => {
    expect(followLine([...a, ...b], [...block("x"), ...block("y"), ...a, ...b], 5)).toBe(11);
  });

  test("a `}` stays with its block when another block is put inside it", () => {
    expect(followLine(a, [a[0], a[1], ...block("x", "  "), a[2]], 2)).toBe(5);
  });

  test("a `}` is gone when another block takes the place of its own", () => {
    expect(followLine([...a, ...b], [...a, ...c], 5)).toBeUndefined();
  });

  test("new indentation or a move loses no line, and a change does", () => {
    expect(followLine(a, ["try {", ...block("a", "  "), "} finally {}"], 2)).toBe(3);
    expect(followLine([...a, ...b, ...c], [...b, ...c, ...a], 1)).toBe(7);
    expect(followLine(a, [a[0], "  other();", a[2]], 1)).toBeUndefined();
  });

  test("when blocks are added and deleted, a line is never found in another block", async () => {
    const fates = fc.array(fc.constantFrom("kept", "added", "deleted"), { minLength: 1, maxLength: 12 });
    const property = fc.property(fates, (all) => {
      const linesWithout = (fate) =>
        all.flatMap((it, n) => (it === fate ? [] : block(`f${n}`).map((text, at) => ({ text, id: `${n}:${at}` }))));
      const [before, after] = [linesWithout("added"), linesWithout("deleted")];
      const [old, now] = [before, after].map((lines) => lines.map(({ text }) => text));
      for (const [index, { id }] of before.entries())
        expect(followLine(old, now, index) ?? -1).toBe(after.findIndex((line) => line.id === id));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test.each([
  ["-2", -2],
  [" − 1,5 ", -1.5],
  ["+2", 2],
  ["－２", -2],
  ["-.5", -0.5],
  ["-0", 0],
  ["0", 0],
  ["", 0],
])("a comment's points %j are %d", (typed, points) => expect(commentPoints(typed)).toBe(points));

test("points that could mean two things are refused", () => {
  expect(() => commentPoints("2")).toThrow("Type -2 to take points off, or +2 to add them.");
  for (const typed of ["-1 5", "-1,000", "-1e1", "-"]) expect(() => commentPoints(typed)).toThrow(/one number/);
  expect(() => checkPoints("1 5", 20)).toThrow(/one number/);
});

test.each([
  ["C", "KeyC", "c"],
  ["с", "KeyC", "c"],
  ["ξ", "KeyJ", "j"],
  ["c", "KeyI", "c"],
  ["&", "Digit1", "1"],
  ["ě", "Digit2", "2"],
  ["3", "Numpad3", "3"],
  [",", "KeyM", ","],
  ["Enter", "NumpadEnter", "Enter"],
])("the key %s at %s is the shortcut %s", (key, code, shortcut) =>
  expect(shortcutOf({ key, code, shiftKey: false })).toBe(shortcut),
);

test("a number key is given again only when all nine have been used", () => {
  const reusables = (ids, withdrawn) =>
    new Map([...ids].map((id) => [id, { text: id, points: 0, isWithdrawn: id === withdrawn }]));
  expect(withNewComments([..."xy"], reusables("axy", "x")).join("")).toBe("xya");
  expect(withNewComments([..."bcdefghij"], reusables("abcdefghijk", "c")).join("")).toBe("badefghij");
});
