import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import { unzip } from "./harness/archives.ts";
import { folderOf, gradebookIn, npm, ROOT, run, under } from "./harness/run.ts";
import { wrong } from "./harness/samples.ts";

test("from npm's tarball and by the docs, a course sets Part 2, adds a check, reinstalls, hands out and grades", async () => {
  const course = folderOf({
    "package.json": "{}",
    ...under("class/a/", solutionWith()),
    ...under("class/b/", wrong("contains-takes-prefixes")),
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

  await grade("init", "lab", "--part", "2");
  const docs = readFileSync(join(course, "node_modules/boggle-lab-kit/docs/course.md"), "utf8");
  const [check, listing] = ["ts", "yaml"].map(
    (kind) => new RegExp(`## Add a check.*?\`\`\`${kind}\n(.*?)\`\`\``, "s").exec(docs)[1],
  );
  writeFiles(course, { "lab/suites/prefixes.test.ts": check });
  writeFileSync(join(course, "lab/rubric.yaml"), listing, { flag: "a" });
  rmSync(join(course, "node_modules"), { recursive: true });
  expect(await npm(course, "ci", "--prefer-offline", "--ignore-scripts")).toMatchObject({ status: 0 });

  const typeCheck = () =>
    run(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "lab"], { cwd: course });
  expect(await typeCheck()).toMatchObject({ status: 0, stdout: "" });
  const rubric = ["--rubric", "lab/rubric.yaml"];
  expect(await grade("verify", ...rubric)).toContain("61/61");
  for (const [command, names] of Object.entries({
    kit: [".gitignore", "package-lock.json", "kit/core/index.ts"],
    gradescope: ["setup.sh", "package-lock.json", "suites/prefixes.test.ts"],
  })) {
    await grade(command, "--out", `${command}.zip`, ...rubric);
    expect(Object.keys((await unzip(join(course, `${command}.zip`))).files)).toEqual(expect.arrayContaining(names));
  }
  await grade("class", "class", "--out", "grades", ...rubric);
  expect(gradebookIn(join(course, "grades")).map((row) => row.course)).toEqual(["3", "0"]);

  writeFiles(course, { "lab/suites/typo.ts": 'import { ask } from "#grader"; ask("contain");' });
  expect((await typeCheck()).stdout).toMatch(/typo.ts.*"contain"/);
});
