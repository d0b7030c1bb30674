import { expect, test } from "@jest/globals";
import { checkOf, resultsOf, withoutSlips } from "./harness/run.ts";
import { atTopOf } from "./harness/samples.ts";

test("in a class, which shares a type checker, no submission sees what another declares", async () => {
  const declaration = "declare global { var secret: number; }";
  const use = "export const read = () => secret;";
  const results = await resultsOf(
    {
      "a-declares": atTopOf("trie", `${declaration} ${use}`),
      "b-uses": atTopOf("trie", use),
      "c-declares-otherwise": atTopOf("trie", `${declaration.replace("number", "string")} ${use}`),
      "d-does-not-parse": atTopOf("lookup", "let = = ;"),
    },
    ...withoutSlips(),
    "--jobs",
    "1",
  );
  const statuses = Object.values(results).map((result) => checkOf(result, "handin.types").status);
  expect(statuses).toEqual(["passed", "failed", "passed", "blocked"]);
  expect(checkOf(results["b-uses"], "handin.types").diagnosis).toContain("Cannot find name 'secret'");
});
