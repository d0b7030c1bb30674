import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "@jest/globals";
import { dump, load } from "js-yaml";
import { writeFiles } from "../../../fixtures/sample-submission.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const GRADE = join(ROOT, "dist", "grade.js");

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "boggle-test-")));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new folder that holds these files. */
export function folderOf(files = {}) {
  return writeFiles(mkdtempSync(join(scratchRoot, "t")), files);
}

export function fileOf(name, content) {
  return join(folderOf({ [name]: content }), name);
}

export function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
}

export function start(program, args, options = {}) {
  const env = { ...process.env, FORCE_COLOR: undefined, ...options.env };
  const child = spawn(program, args, { cwd: ROOT, ...options, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
  return { child, ended, output };
}

export const run = (program, args, options?) => start(program, args, options).ended;
export const grade = (...args) => run(process.execPath, [GRADE, ...args]);

/** Through npm's own script, as there is no `npm` program to spawn on Windows. */
export const npm = (cwd, ...args) =>
  process.env.npm_execpath
    ? run(process.execPath, [process.env.npm_execpath, ...args], { cwd })
    : run("npm", args, { cwd });

export async function resultOf(path, ...args) {
  const { status, stdout, stderr } = await grade(path, "--format", "json", ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export { gradebookIn } from "../../../fixtures/sample-class.ts";

/** Grades many submissions in one class run, and gives each one's result by its name. */
export async function resultsOf(submissions, ...args) {
  const folder = folderOf(
    Object.assign({}, ...Object.entries(submissions).map(([name, files]) => under(`${name}/`, files))),
  );
  const out = folderOf();
  expect(await grade("class", folder, "--out", out, ...args)).toMatchObject({ status: 0 });
  return Object.fromEntries(Object.keys(submissions).map((name) => [name, readJson(out, "results", `${name}.json`)]));
}

export const checksOf = (result) => result.sections.flatMap((section) => section.checks);
export const checkOf = (result, id) => checksOf(result).find((check) => check.id === id);
export const lostBy = (result) => checksOf(result).filter((check) => check.status !== "passed");
export const sectionScores = (result) => Object.fromEntries(result.sections.map(({ id, score }) => [id, score]));

/** The path of a copy of a built-in rubric, after `change` has had its way with it. */
export function rubricWith(change, name = "boggle") {
  const rubric = load(readFileSync(join(ROOT, "grader", "rubrics", `${name}.yaml`), "utf8"));
  change(rubric);
  return fileOf("rubric.yaml", dump(rubric));
}

/** The arguments for a test that is not about slips, as the search for them takes most of the time for wrong work. */
export const withoutSlips = (name = "boggle") => [
  "--rubric",
  rubricWith((it) => Object.assign(it, { slips: false }), name),
];

export async function until(isSo) {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 3000) throw new Error(`Gave up waiting for ${isSo}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
