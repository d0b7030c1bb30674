import { describe, test } from "@jest/globals";
import { expectInReadme, expectNoTypeErrors } from "#grader";

describe("handin", () => {
  test("types", () => expectNoTypeErrors());
  test("name", () => expectInReadme("Name"));
  test("known-problems", () => expectInReadme("Known problems and design decisions"));
  test("honor-code", () => expectInReadme("Honor code"));
});
