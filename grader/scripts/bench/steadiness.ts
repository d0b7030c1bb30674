// Also a check: every known submission must get the same result, diagnoses and repairs included, however it is disturbed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pause, SLOW_MONITOR, starve } from "../../../fixtures/disturbances.ts";
import { type Files, rightSubmissions, solutionWith, writeFiles } from "../../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../../fixtures/wrong/backtracking.ts";
import { WRONG_PROGRAMS } from "../../../fixtures/wrong/programs.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { TEXTBOOK_BUGS, textbookWith } from "../../../fixtures/wrong/textbook.ts";
import { WRONG_TRIES } from "../../../fixtures/wrong/trie.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { report } from "./measure.ts";

const right = Object.entries(rightSubmissions());
const KNOWN: Record<string, (readonly [string, Files])[]> = {
  boggle: [
    ...right.filter(([name]) => !name.startsWith("part3")),
    ...[...WRONG_SOLVERS, ...WRONG_TRIES, ...WRONG_PROGRAMS].map(
      ({ name, edits }) => [name, solutionWith(...edits)] as const,
    ),
    ...TEXTBOOK_BUGS.map(({ name, edits }) => [`textbook-${name}`, textbookWith(...edits)] as const),
  ],
  backtracking: [
    ...right.filter(([name]) => name.startsWith("part3")),
    ...WRONG_BACKTRACKING.map(({ name, edits }) => [name, solutionWith(...edits)] as const),
  ],
};

/** All three at once: pauses throughout, a slow monitor throughout, and spells of 3% of a core. */
async function disturb(pid: number, ended: Promise<unknown>): Promise<void> {
  await Promise.all([pause(pid, ended, { running: 15_000, stopped: 2000, times: 1000 }), starve(pid, ended, 20)]);
}

export async function steadiness(): Promise<void> {
  for (const [rubric, submissions] of Object.entries(KNOWN)) {
    const folder = folderOf();
    for (const [name, files] of submissions) writeFiles(join(folder, name), files);
    const results = async (isDisturbed: boolean): Promise<string[]> => {
      const out = folderOf();
      let pid = 0;
      const args = [
        ...(isDisturbed ? ["--import", SLOW_MONITOR] : []),
        GRADE,
        "class",
        folder,
        "--out",
        out,
        "--rubric",
        rubric,
      ];
      const ended = node(args, { onStart: (started) => (pid = started) });
      await Promise.all([ended, isDisturbed && disturb(pid, ended)]);
      return submissions.map(([name]) => readFileSync(join(out, "results", `${name}.json`), "utf8"));
    };
    const [calm, disturbed] = [await results(false), await results(true)];
    const changed = submissions.filter((_, index) => calm[index] !== disturbed[index]).map(([name]) => name);
    report(
      `${submissions.length} known submissions of ${rubric}, disturbed`,
      `${changed.length} results differ ${changed.join(" ")}`,
    );
    if (changed.length > 0) process.exitCode = 1;
  }
}
