import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { folderOf, gradebookIn, npm, ROOT, run, under } from "./harness/run.ts";

test("from npm's tarball and by the docs, a course sets a new version of the lab, reinstalls, hands out and grades", async () => {
  const course = folderOf({
    "package.json": "{}",
    ...under("class/last-year/", solutionWith()),
  });
  await npm(ROOT, "pack", "--ignore-scripts", "--pack-destination", course);
  const tarball = readdirSync(course).find((name) => name.endsWith(".tgz"));
  expect(await npm(course, "install", "--prefer-offline", "--ignore-scripts", `./${tarball}`)).toMatchObject({
    status: 0,
  });
  const grade = async (...args) => {
    const { status, stdout, stderr } = await npm(course, "exec", "--no", "--", "grade", ...args);
    expect({ status, stderr: status === 0 ? "" : stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };

  await grade("init", "lab");
  const docs = readFileSync(join(course, "node_modules/boggle-lab-kit/docs/course.md"), "utf8");
  const [remove, score, checks, listing, tests] = [...docs.matchAll(/```(?:ts|yaml)\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const replace = (path, from, to) =>
    writeFileSync(join(course, path), readFileSync(join(course, path), "utf8").replace(from, to));
  replace("lab/solution/src/trie.ts", /(?= {2}\/\*\* The number of words)/, `${remove}\n`);
  replace("lab/solution/src/solver.ts", "node.containsEmptyString()", "$& && word.length >= 3");
  replace("lab/rubric.yaml", / +- id: example.*/s, listing);
  writeFiles(course, {
    "lab/solution/src/score.ts": score,
    "lab/suites/example.test.ts": checks,
    "lab/tests/example.test.ts": tests,
  });
  expect([checks, listing, tests].join("").split("\n").length).toBeLessThan(40);
  cpSync(join(course, "lab/solution"), join(course, "class/this-year"), { recursive: true });
  rmSync(join(course, "node_modules"), { recursive: true });
  expect(await npm(course, "ci", "--prefer-offline", "--ignore-scripts")).toMatchObject({ status: 0 });

  const typeCheck = () =>
    run(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "lab"], { cwd: course });
  expect(await typeCheck()).toMatchObject({ status: 0, stdout: "" });
  const rubric = ["--rubric", "lab/rubric.yaml"];
  expect(await grade("verify", ...rubric)).toContain("109/109");
  for (const [command, names] of Object.entries({
    kit: [".gitignore", "package-lock.json", "kit/core/index.ts", "src/score.ts", "tests/example.test.ts"],
    gradescope: ["setup.sh", "package-lock.json", "suites/example.test.ts"],
  })) {
    await grade(command, "--out", `${command}.zip`, ...rubric);
    expect(Object.keys((await unzip(join(course, `${command}.zip`))).files)).toEqual(expect.arrayContaining(names));
  }
  await grade("class", "class", "--out", "grades", ...rubric);
  expect(gradebookIn(join(course, "grades")).map((row) => row.course)).toEqual(["0", "10"]);

  writeFiles(course, { "lab/suites/typo.ts": 'import { ask } from "#grader"; ask(1);' });
  expect((await typeCheck()).stdout).toMatch(/typo.ts.*Argument of type '1'/);
});
