import { describe, test } from "@jest/globals";
import { expectRemovalKeeps, expectUnique, randomLists } from "#grader";

describe("duplicates", () => {
  test("adjacent", () => expectRemovalKeeps("adjacent"));
  test("apart", () => expectRemovalKeeps("apart"));
  test("keeps-the-rest", () => expectRemovalKeeps("keeps-the-rest"));
  test("any-items", () => expectRemovalKeeps("any-items"));
  test("new-array", () => expectRemovalKeeps("new-array"));
  test("many-lists", () => expectUnique(...randomLists()));
});
