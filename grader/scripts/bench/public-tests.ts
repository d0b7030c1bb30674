import { type Files, rightSubmissions, solutionWith, writeFiles } from "../../../fixtures/sample-submission.ts";
import { WRONG_BACKTRACKING } from "../../../fixtures/wrong/backtracking.ts";
import { WRONG_PROGRAMS } from "../../../fixtures/wrong/programs.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../../fixtures/wrong/trie.ts";
import { node } from "../scratch.ts";
import { kitFolder } from "./commands.ts";
import { report } from "./measure.ts";

const PART_3 = "src/backtracking.ts";
const LEAST_SHARE_CAUGHT = 0.9;

/** How far a tick of the kit's can be trusted: what its tests make of each known submission. */
export async function publicTests(): Promise<void> {
  const [boggleKit, part3Kit] = ["boggle", "backtracking"].map(kitFolder);
  const solution = solutionWith();
  const passes = async (files: Files): Promise<boolean> => {
    const isPart3 = files[PART_3] !== solution[PART_3];
    const cwd = writeFiles(isPart3 ? part3Kit : boggleKit, files);
    const args = ["kit/start.js", "test"];
    return / 0 failed, 0 not started/.test(await node(args, { cwd, statuses: [0, 1] }));
  };

  const wrong = [...WRONG_SOLVERS, ...WRONG_TRIES, ...WRONG_PROGRAMS, ...WRONG_BACKTRACKING];
  const missed: string[] = [];
  for (const { name, edits } of wrong) if (await passes(solutionWith(...edits))) missed.push(name);
  report("Wrong submissions that fail a public test", `${wrong.length - missed.length} of ${wrong.length}`);
  if (missed.length > 0) report("  All green", missed.join(", "));

  const right = Object.entries(rightSubmissions());
  const refused: string[] = [];
  for (const [name, files] of right) if (!(await passes(files))) refused.push(name);
  report("Right submissions that pass them all", `${right.length - refused.length} of ${right.length}`);
  if (refused.length > 0) report("  Failed", refused.join(", "));
  if (refused.length > 0 || missed.length > wrong.length * (1 - LEAST_SHARE_CAUGHT)) process.exitCode = 1;
}
