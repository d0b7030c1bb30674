import { ASSIGNMENTS } from "#core";
import { type Files, solutionWith } from "../../../fixtures/sample-submission.ts";
import { UNPRUNED } from "../../../fixtures/unpruned.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { medianSeconds, report } from "./measure.ts";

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
  for (const [name, files] of Object.entries(UNPRUNED))
    report(`An unpruned solver, ${name}`, beside(await secondsToGrade(files, "boggle", 1), "boggle"));
}
