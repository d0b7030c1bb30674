import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@jest/globals";
import { generatedFiles } from "../scripts/generated-files.ts";
import { installed, installedFilesIn } from "../src/model/installation.ts";
import { checksOf } from "../src/model/rubric.ts";
import { loadRubric } from "../src/rubric/load.ts";

const read = (path) => readFileSync(installed(path), "utf8");

test.each(generatedFiles())('%s is as "npm run starter" would write it', (path, content) => {
  expect(read(path)).toBe(content);
});

test.each(["boggle", "backtracking"])("every check of %s has a hint, and its points are in the handout", (name) => {
  for (const { hint, title, points } of loadRubric(name).sections.flatMap(checksOf)) {
    expect(hint).toMatch(/\w/);
    expect(read("handout.md").replaceAll("\\", "")).toContain(`| ${title} | ${points} |`);
  }
});

const STAGES = ["rubric", "intake", "sandbox", "checks", "score", "report"];
const MAY_IMPORT = {
  model: [],
  browser: [],
  ...Object.fromEntries(STAGES.map((stage) => [stage, ["model"]])),
  report: ["model", "score"],
  repair: ["model", "checks", "sandbox", "score"],
  pipeline: ["model", ...STAGES, "repair"],
  packaging: ["model", "rubric", "score"],
  class: ["model", ...STAGES, "pipeline"],
  review: ["model", "score", "report", "class"],
  cli: ["model", ...STAGES, "pipeline", "packaging", "class", "review"],
};

function importsOf(path) {
  const specifiers = [...read(path).matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)].map(([, specifier]) => specifier);
  return specifiers.map((specifier) => posix.join(posix.dirname(path), specifier));
}

test("imports run one way, and only the CLI prints", () => {
  const layerOf = (path) => path.split("/")[2];
  const breaches = installedFilesIn("grader/src").flatMap((path) => {
    const allowed = [layerOf(path), ...MAY_IMPORT[layerOf(path)]].map((layer) => `grader/src/${layer}/`);
    const bad = importsOf(path).filter((target) => !allowed.some((it) => target.startsWith(it)));
    const prints = layerOf(path) !== "cli" && /console\.\w+\(/.test(read(path));
    return [...bad, ...(prints ? ["console"] : [])].map((target) => `${path} -> ${target}`);
  });
  expect(breaches).toEqual([]);
});

test("the suites use neither the solution nor the grader's insides, and the starter uses nothing outside itself", () => {
  const outside = (folder, allowed) =>
    installedFilesIn(folder)
      .flatMap(importsOf)
      .filter((target) => !allowed.test(target));
  expect(outside("grader/suites", /^(grader\/suites|fixtures\/hidden)\//)).toEqual([]);
  expect(outside("grader/core", /^grader\/core\//)).toEqual([]);
  for (const folder of ["kit", "support", "tests"]) expect(outside(`starter/${folder}`, /^starter\//)).toEqual([]);
});

test("the kit and the grader use the same type checker and types", () => {
  const versions = (lock) =>
    ["typescript-native", "@types/node", "word-list"].map(
      (name) => JSON.parse(read(lock)).packages[`node_modules/${name}`].version,
    );
  expect(versions("starter/package-lock.json")).toEqual(versions("package-lock.json"));
});
