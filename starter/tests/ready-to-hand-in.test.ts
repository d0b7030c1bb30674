// The points that belong to no one part.
// Tests of your own go in a new file beside this one. handout.md has an example.
import { describe, test } from "@jest/globals";
import { expectCleanOutput, expectInReadme, expectNoTypeErrors, isSet } from "../kit/public-tests.ts";

describe("Ready to hand in", () => {
  if (isSet("programs.clean-output")) test("nothing prints stray lines on standard output", () => expectCleanOutput());

  if (isSet("handin.types")) test("the code has no type errors", () => expectNoTypeErrors());

  if (isSet("handin.name")) test("the README has your name", () => expectInReadme("Name"));

  if (isSet("handin.known-problems"))
    test("the README has your known problems and design decisions", () =>
      expectInReadme("Known problems and design decisions"));

  if (isSet("handin.honor-code")) test("the README has the honor code", () => expectInReadme("Honor code"));
});
