import { cpSync, symlinkSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { gradebookIn, madeDistinct } from "../../../fixtures/sample-class.ts";
import { type Files, solutionWith, writeFiles } from "../../../fixtures/sample-submission.ts";
import { installed } from "../../src/model/installation.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { median, peakMemory, report, secondsFor } from "./measure.ts";

const CLASS_SIZE = 60;
const PAIRS = 7;

/** The solution as CommonJS can take it, and on its own Trie. */
const SUBMISSION = solutionWith(
  ["boggle", "{ ProvidedTrie, ", "{ "],
  ["boggle", '"./solver.ts";', '"./solver";\nimport { Trie } from "./trie";'],
  ["boggle", "new ProvidedTrie", "new Trie"],
  ["lookup", "./trie.ts", "./trie"],
);

let made = 0;
const nextSubmission = (): Files => madeDistinct(SUBMISSION, made++);

/** A folder that is used again for each submission, so that ts-jest's cache holds all but the student's files. */
async function warmPlainJest(): Promise<() => Promise<unknown>> {
  const jest = { preset: "ts-jest", moduleNameMapper: { "^#support$": "<rootDir>/support.ts" } };
  const compilerOptions = {
    strict: true,
    target: "es2022",
    module: "commonjs",
    skipLibCheck: true,
    types: ["node", "jest"],
    paths: { "#support": ["./support.ts"] },
  };
  const cwd = folderOf({
    "package.json": JSON.stringify({ jest }),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  cpSync(installed("grader/scripts/bench/plain-jest"), cwd, { recursive: true });
  symlinkSync(installed("node_modules"), join(cwd, "node_modules"), "junction");
  const env = { LEXICON: installed("node_modules/word-list/words.txt") };
  const gradeNext = (): Promise<unknown> =>
    node([installed("node_modules/jest/bin/jest.js")], { cwd: writeFiles(cwd, nextSubmission()), env });
  await gradeNext();
  return gradeNext;
}

function compare(what: string, ours: number, theirs: number): void {
  report(what, `${ours.toFixed(2)} s against ${theirs.toFixed(2)} s: ${(theirs / ours).toFixed(1)}×`);
}

export async function oneSubmission(): Promise<void> {
  const plainJest = await warmPlainJest();
  const [ours, theirs]: number[][] = [[], []];
  for (let pair = 0; pair < PAIRS; pair++) {
    const folder = folderOf(nextSubmission());
    theirs.push(await secondsFor(plainJest));
    ours.push(await secondsFor(() => node([GRADE, folder])));
  }
  compare("One submission, against plain jest", median(ours), median(theirs));
  report("One submission, memory of all processes", await peakMemory([GRADE, folderOf(nextSubmission())], 5));
}

export async function wholeClass(): Promise<void> {
  const lanes = await Promise.all(Array.from({ length: availableParallelism() }, warmPlainJest));
  const queue = Array(CLASS_SIZE).keys();
  const drain = async (gradeNext: () => Promise<unknown>): Promise<void> => {
    for (const _ of queue) await gradeNext();
  };
  const theirs = await secondsFor(() => Promise.all(lanes.map(drain)));

  const [folder, out] = [folderOf(), folderOf()];
  for (let student = 0; student < CLASS_SIZE; student++) writeFiles(join(folder, `s${student}`), nextSubmission());
  const ours = await secondsFor(() => node([GRADE, "class", folder, "--out", out]));
  if (gradebookIn(out).some(({ score }) => score !== "100")) throw new Error("A right submission lost points.");
  compare(`A class of ${CLASS_SIZE}, against plain jest`, ours, theirs);
}
