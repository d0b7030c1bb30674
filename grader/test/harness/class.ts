import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { solutionWith } from "../../../fixtures/sample-submission.ts";
import { GRADE, gradebookIn, ROOT, run } from "./run.ts";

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
