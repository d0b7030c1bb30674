import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { solutionWith } from "../../../fixtures/sample-submission.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { report } from "./measure.ts";

const RUNS = 20;

/** The unpruned solver is the submission that comes nearest to the limits on time. */
export async function steadiness(): Promise<void> {
  const unpruned = WRONG_SOLVERS.find(({ name }) => name === "no-pruning")?.edits ?? [];
  const hogs = Array.from({ length: 2 * availableParallelism() }, () => spawn(process.execPath, ["-e", "for (;;) {}"]));
  try {
    for (const [name, files] of Object.entries({
      "The solution": solutionWith(),
      "An unpruned solver": solutionWith(...unpruned),
    })) {
      const scores = new Set<number>();
      for (let run = 0; run < RUNS; run++)
        scores.add(JSON.parse(await node([GRADE, folderOf(files), "--format", "json"])).score);
      report(`${name}, ${RUNS} times with every core busy`, `scores: ${[...scores].join(", ")}`);
      if (scores.size > 1) process.exitCode = 1;
    }
  } finally {
    for (const hog of hogs) hog.kill();
  }
}
