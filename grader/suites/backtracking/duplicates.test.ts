import { describe, test } from "@jest/globals";
import { expectNewArray, expectUnique, OBJECTS, seeded, submission } from "#grader";

const randomLists = seeded("lists", (random) =>
  Array.from({ length: 40 }, (_, index) =>
    Array.from({ length: random(4 + 3 * index) }, () => `w${random(2 + index)}`),
  ),
);

describe("duplicates", () => {
  test("adjacent", () => expectUnique(["pun", "pun", "node"], ["a", "b", "b", "b"]));
  test("apart", () => expectUnique(["pun", "node", "pun", "dude", "node", "pun"]));
  test("keeps-the-rest", () => expectUnique([], ["one"], ["at", "a", "At", "", "constructor", "__proto__", "a", "a"]));
  test("any-items", async () => {
    await expectUnique([3, 3, 10, 0, 0, "3"], [false, false, null, true], [OBJECTS[0], ...OBJECTS]);
    // Sorting by text does not bring these together. Other repeats that stand apart are charged for once.
    if (submission().hasPassed("duplicates.apart")) await expectUnique([1, "1", 1]);
  });
  test("new-array", () => expectNewArray(["b", "b", "a"], ["b", "a"], []));
  test("many-lists", () => expectUnique(...randomLists()));
});
