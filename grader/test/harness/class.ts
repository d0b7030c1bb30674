import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@jest/globals";
import { filesIn, solutionWith } from "../../../fixtures/sample-submission.ts";
import { folderOf, GRADE, grade, gradebookIn, ROOT, rubricWith, run } from "./run.ts";

/** Part 3, which is the quickest to grade: right, and with all of `removeDuplicates`' ten points lost. */
export const RIGHT = solutionWith()["src/backtracking.ts"];
export const FIRST_TRY = RIGHT.replace(
  /(export function removeDuplicates.*\{)\n/,
  "$1\n  if (Math.abs(1)) return [];\n",
);

export const part3 = (code, mark = "") => ({ "src/backtracking.ts": `${code}// ${mark}\n` });

export const scoresIn = (out) => Object.fromEntries(gradebookIn(out).map(({ id, score }) => [id, score]));
export const textIn = (...path) => readFileSync(join(...path), "utf8");

/** Every file's checksum, by its path. */
export function snapshotOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const checksum = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return Object.fromEntries(names.map((name) => [name.replaceAll(sep, "/"), checksum(name)]));
}

export function gradeOnBadDisk(faults, ...args) {
  const hook = pathToFileURL(join(ROOT, "grader/test/harness/bad-disk.mjs")).href;
  return run(process.execPath, ["--import", hook, GRADE, ...args], { env: { BAD_DISK: JSON.stringify(faults) } });
}

/** Only `removeDuplicates`, for 10 points, under the title "Lab". It is the quickest rubric to grade. */
export const quickRubric = (change = (_) => {}) =>
  rubricWith((rubric) => {
    Object.assign(rubric, { title: "Lab", slips: false, sections: rubric.sections.slice(-1) });
    change(rubric);
  }, "backtracking");

/** The solution and the starter, with their scores on that rubric. */
export const WORK = {
  right: { code: RIGHT, score: 10 },
  stub: { code: filesIn("starter")["src/backtracking.ts"], score: 0 },
};

/** A new class folder. `run` gives what "grade class" prints, and fails the test unless its status is 0. */
export function classWith(rubric) {
  const out = folderOf();
  let first = ["--rubric", rubric];
  return {
    out,
    async run(...args) {
      const { status, stdout, stderr } = await grade("class", "--out", out, ...first, ...args);
      expect(status === 0 || stderr).toBe(true);
      first = [];
      return stdout;
    },
    adjust: (...lines) => writeFileSync(join(out, "adjustments.csv"), ["id,points,score,reason", ...lines].join("\n")),
    scores: () => scoresIn(out),
  };
}

/** As a checkout with Git for Windows leaves a folder that has no .gitattributes. */
export function toWindowsLineEndings(folder) {
  for (const name of Object.keys(snapshotOf(folder)).filter((it) => !it.endsWith(".zip")))
    writeFileSync(join(folder, name), textIn(folder, name).replace(/\r?\n/g, "\r\n"));
}
