import { ASSIGNMENTS, type Reply, type Request, StudentCode, type Work } from "#core";
import {
  expectLikeASet,
  expectRightAtScale,
  expectSolved,
  findWords,
  randomCalls,
  randomPuzzles,
  realWordCalls,
} from "#grader";
import { type Files, solutionWith } from "../../../fixtures/sample-submission.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { Sitting } from "../../src/checks/sitting.ts";
import { setSubmission } from "../../src/checks/submission.ts";
import { listPath } from "../../src/intake/list.ts";
import { readWork } from "../../src/intake/read-work.ts";
import { installed } from "../../src/model/installation.ts";
import { loadRubric } from "../../src/rubric/load.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { Workspace } from "../../src/sandbox/workspace.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { median, medianSeconds, report, secondsFor } from "./measure.ts";

const ENDLESS: [string, string, Files][] = [
  ["the solver", "boggle", solutionWith(["solver", "right <= 1; right++", "right <= 1; right--"])],
  [
    "the Trie",
    "boggle",
    solutionWith(["trie", "let node: Trie = this;", "let node: Trie = this; while (word.length > 0) node = this;"]),
  ],
  [
    "Part 3",
    "backtracking",
    solutionWith([
      "backtracking",
      "const node =",
      "let side = letters; while (side && side.letter !== square.letter) side = letters; const node =",
    ]),
  ],
];

function secondsToGrade(files: Files, rubric: string, runs: number): Promise<number> {
  const folder = folderOf(files);
  return medianSeconds(runs, () => node([GRADE, folder, "--rubric", rubric]));
}

export async function loops(): Promise<void> {
  const right: Record<string, number> = {};
  for (const { name } of ASSIGNMENTS) right[name] = await secondsToGrade(solutionWith(), name, 5);
  const beside = (seconds: number, rubric: string): string =>
    `${seconds.toFixed(2)} s: ${(seconds / right[rubric]).toFixed(1)}× a right one`;
  for (const [place, rubric, files] of ENDLESS)
    report(`An endless loop in ${place}`, beside(await secondsToGrade(files, rubric, 3), rubric));
  const unpruned = solutionWith(...(WRONG_SOLVERS.find(({ name }) => name === "no-pruning")?.edits ?? []));
  report("An unpruned solver", beside(await secondsToGrade(unpruned, "boggle", 1), "boggle"));

  const work = await readWork(await listPath(installed("solution")), ASSIGNMENTS[0]);
  const uncounted = { ...work, sources: work.sources.map((source) => ({ ...source, counted: source.text })) };
  const workspace = new Workspace();
  const extra: number[] = [];
  for (let pair = 0; pair < 21; pair++)
    extra.push((await heavyChecks(work, workspace)) - (await heavyChecks(uncounted, workspace)));
  await workspace.close();
  report(
    "Counting steps, on right code",
    `${(1000 * median(extra)).toFixed(0)} ms: ${((100 * median(extra)) / right.boggle).toFixed(1)}% of a run`,
  );
}

/** The checks in which right code takes nearly all of its steps. */
async function heavyChecks(work: Work, workspace: Workspace): Promise<number> {
  const rubric = loadRubric("boggle");
  const sandbox = new Sandbox(workspace, rubric.limits.memoryMB);
  // tsx, which runs this file, puts calls of a helper of its own into each probe.
  const ask = (request: Request): Promise<Reply> =>
    sandbox.ask(request.kind === "call" ? { ...request, probe: `(__name => ${request.probe})(it => it)` } : request);
  setSubmission(new Sitting(new StudentCode(work, { ask }), rubric, Promise.resolve([])).submission);
  return secondsFor(async () => {
    await expectSolved(findWords, randomPuzzles());
    for (const calls of [randomCalls(), realWordCalls()]) await expectLikeASet(calls);
    await expectRightAtScale("contains", "iterator", "toString");
  }).finally(() => sandbox.close());
}
