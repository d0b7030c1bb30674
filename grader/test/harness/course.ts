import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@jest/globals";
import { dump, load } from "js-yaml";
import { writeFiles } from "../../../fixtures/sample-submission.ts";
import { folderOf, grade } from "./run.ts";

const IMPORTS = `import { beforeAll, describe, expect, test } from "@jest/globals";
import { ask, askWith, expectLikeASet, expectLikeSolution, expectSameResults, expectSolved, findWords, put, submission } from "#grader";
`;

/** A folder from "grade init", with ways to change its rubric, its solution and its one check. */
export async function course(...args) {
  const folder = join(folderOf(), "course");
  expect(await grade("init", folder, ...args)).toMatchObject({ status: 0 });
  const rubric = join(folder, "rubric.yaml");
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const change = (edit) => {
    const settings = load(read("rubric.yaml"));
    edit(settings);
    writeFileSync(rubric, dump(settings));
  };
  const replace = (path, from, to) => {
    expect(read(path)).toContain(from);
    writeFiles(folder, { [path]: read(path).replace(from, () => to) });
  };
  const example = (body, where = "suites") =>
    writeFiles(folder, { [`${where}/example.test.ts`]: `${IMPORTS}describe("course", () => {\n${body}\n});` });
  const verify = (...more) => grade("verify", "--rubric", rubric, ...more);
  return { folder, rubric, read, change, replace, example, verify };
}
