import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { solutionWith } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { folderOf, gradebookIn, npm, ROOT, under } from "./harness/run.ts";

test("every command works from npm's tarball, installed elsewhere", async () => {
  const packed = folderOf();
  await npm(ROOT, "pack", "--pack-destination", packed);
  const course = folderOf({
    "package.json": "{}",
    ...under("class/a/", solutionWith()),
    ...under("class/b/", solutionWith()),
  });
  expect(
    await npm(course, "install", "--prefer-offline", "--ignore-scripts", join(packed, readdirSync(packed)[0])),
  ).toMatchObject({ status: 0 });
  const grade = async (...args) => {
    const { status, stdout, stderr } = await npm(course, "exec", "--no", "--", "grade", ...args);
    expect({ status, stderr: status === 0 ? "" : stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };

  expect(await grade("class/a")).toContain("Score: 100/100");
  await grade("class", "class", "--out", "grades");
  expect(gradebookIn(join(course, "grades")).map(({ score }) => score)).toEqual(["100", "100"]);
  for (const [command, names] of Object.entries({
    kit: [".gitignore", "package-lock.json"],
    gradescope: ["setup.sh", "package-lock.json"],
  })) {
    await grade(command, "--out", "made.zip");
    expect(Object.keys((await unzip(join(course, "made.zip"))).files)).toEqual(expect.arrayContaining(names));
  }
});
