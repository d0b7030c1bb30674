// The grader drives jest's runner directly. This holds the suites to being ordinary jest all the same.
import { expect, test } from "@jest/globals";
import { folderOf, run } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

const jest = (...args) =>
  run(process.execPath, ["node_modules/jest/bin/jest.js", "-c", "grader/suites/jest.config.js", "-i", ...args]);

test("the suites of both assignments pass on the solution under the ordinary jest command", async () => {
  expect(await jest()).toMatchObject({ status: 0, stderr: expect.stringMatching(/Test Suites: 9 passed/) });
});

test("and fail, with the diagnosis, on a wrong submission", async () => {
  const options = `--testEnvironmentOptions=${JSON.stringify({ submission: folderOf(wrong("no-diagonals")) })}`;
  expect(await jest(options, "solver")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/never steps diagonally.*2 failed/s),
  });
});
