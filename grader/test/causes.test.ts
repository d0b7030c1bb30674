import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { blocked, broken, kept, outcomeOf } from "#core";
import { causesOf } from "../src/score/causes.ts";
import { pointsEarned, sumPoints } from "../src/score/score.ts";

const bug = (id, line?) => ({ id, text: `About ${id}.`, location: { file: "src/trie.ts", line } });
const [a, b, c] = ["a", "b", "c"].map((id) => bug(id));
const run = (verdicts) => new Map(Object.entries(verdicts).map(([id, list]) => [id, outcomeOf(list)]));
const checks = [
  { id: "one", points: 3 },
  { id: "two", points: 4 },
  { id: "three", points: 20 },
];

test("a check earns the share of its parts that were kept, and a blocked part earns nothing", () => {
  const outcome = outcomeOf([kept("Seen."), broken(a), blocked(b), kept("Too.")]);
  expect(outcome).toMatchObject({ status: "failed", diagnosis: "About a.", seen: "Seen. Too." });
  expect(pointsEarned(3, outcome)).toBe(1.5);
  expect(outcomeOf([blocked(b)])).toMatchObject({ status: "blocked", diagnosis: "About b." });
});

test("points that need two fixes are a cause of their own, which names both", () => {
  const outcomes = run({ one: [broken(a)], two: [broken(b)], three: [blocked(a, b)] });
  expect(causesOf([outcomes], [], checks)).toMatchObject([
    { id: "several", points: 20, checks: ["three"], needs: [1, 2] },
    { id: "b", points: 4 },
    { id: "a", points: 3 },
  ]);
});

test("causes that vanish with a repair are one cause, at its line, and cost what is left after credit", () => {
  const before = run({ one: [broken(a)], two: [broken(bug("crash", 7))], three: [broken(b)] });
  const after = run({ one: [kept("")], two: [kept("")], three: [kept("")] });
  const slip = { file: "src/trie.ts", line: 7, before: "x", mends: ["one", "two", "three"], regains: 27, credit: 12 };
  expect(causesOf([before, after], [slip], checks)).toMatchObject([
    { id: "crash", points: 15, slip: 0, location: { line: 7 } },
  ]);
});

test("a bug that shows only after a repair says so", () => {
  const before = run({ one: [broken(a)], two: [blocked(a)], three: [blocked(a)] });
  const after = run({ one: [kept("")], two: [broken(b)], three: [kept("")] });
  const slip = { file: "src/trie.ts", line: 2, mends: ["one", "three"], regains: 23, credit: 8 };
  expect(causesOf([before, after], [slip], checks)[1]).toMatchObject({
    points: 4,
    text: "This shows once src/trie.ts:2 is fixed. About b.",
  });
});

test("the causes add up to the points that were lost, largest first", async () => {
  const bugs = fc.subarray([a, b, c], { minLength: 1 });
  const verdict = fc.oneof(
    fc.constant(kept("")),
    bugs.map((it) => broken(...it)),
    bugs.map((it) => blocked(...it)),
  );
  const parts = fc.array(verdict, { minLength: 1, maxLength: 7 });
  const addsUp = (verdicts) => {
    const outcomes = run(verdicts);
    const points = causesOf([outcomes], [], checks).map((it) => it.points);
    const earned = checks.map((it) => pointsEarned(it.points, outcomes.get(it.id)));
    expect(sumPoints([...points, ...earned])).toBe(27);
    expect(points).toEqual(points.toSorted((x, y) => y - x));
  };
  await fc.assert(fc.property(fc.record({ one: parts, two: parts, three: parts }), addsUp), { seed: 1, numRuns: 300 });
});
