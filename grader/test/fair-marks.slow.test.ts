import { beforeAll, expect, test } from "@jest/globals";
import { HARD_TO_MARK } from "../../fixtures/wrong/hard-to-mark.ts";
import { checksOf, resultsOf, sectionScores } from "./harness/run.ts";

let results = {};

beforeAll(async () => {
  results = await resultsOf(Object.fromEntries(HARD_TO_MARK.map(({ name, files }) => [name, files])));
});

test.each(HARD_TO_MARK)(
  "$name is within 8 points of its fair mark, for the true cause",
  ({ name, fair, cause, fixed }) => {
    const { score, causes, slips } = results[name];
    expect(Math.abs(score - fair)).toBeLessThanOrEqual(8);
    expect(causes[0].id).toBe(cause);
    expect(slips.map(({ after }) => after)).toEqual(fixed ? [expect.stringContaining(fixed)] : []);
  },
);

test("a search that has to be stopped leaves the other sections their points, and is marked for a person", () => {
  const result = results["unpruned-and-marks-never-match"];
  expect(sectionScores(result)).toMatchObject({ trie: 40, programs: 15, handin: 10 });
  expect(checksOf(result).some(({ isCutShort }) => isCutShort)).toBe(true);
});
