import { downloadOf, madeDistinct, type SampleStudent } from "../../../fixtures/sample-class.ts";
import { type Files, solutionWith } from "../../../fixtures/sample-submission.ts";
import { BOGGLE_SLIPS } from "../../../fixtures/slips.ts";
import { WRONG_SOLVERS } from "../../../fixtures/wrong/solver.ts";
import { WRONG_TRIES } from "../../../fixtures/wrong/trie.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { median, medianSeconds, report, secondsFor } from "./measure.ts";

const BEYOND_ONE_LINE = ["no-qu", "marks-letters", "flat-index-wraps", "add-unguarded", "words-in-a-set"];
const CLASS_SIZE = 60;

function secondsAlone(files: Files, runs: number): Promise<number> {
  const folder = folderOf(files);
  return medianSeconds(runs, () => node([GRADE, folder]));
}

async function secondsForClass(filesOf: (index: number) => Files): Promise<number> {
  const students = Array.from({ length: CLASS_SIZE }, (_, index): SampleStudent => {
    return { id: String(1000 + index), name: `Sample Student ${index}`, files: madeDistinct(filesOf(index), index) };
  });
  const download = folderOf(await downloadOf("folders", students));
  return secondsFor(() => node([GRADE, "class", download, "--out", folderOf()]));
}

export async function slips(): Promise<void> {
  const right = await secondsAlone(solutionWith(), 7);
  const beside = (seconds: number, base: number): string => `${seconds.toFixed(2)} s, ${(seconds / base).toFixed(1)}×`;
  report("A right submission, for which no search starts", `${right.toFixed(2)} s`);

  const times: number[] = [];
  for (const { name, edits } of [...WRONG_SOLVERS, ...WRONG_TRIES]) {
    if (!BEYOND_ONE_LINE.includes(name)) continue;
    const files = solutionWith(...edits);
    if (JSON.parse(await node([GRADE, folderOf(files), "--format", "json"])).slips.length > 0) continue;
    times.push((await secondsAlone(files, 3)) - right);
  }
  report(`Added where no repair is found, median of ${times.length}`, beside(median(times), right));
  report("  the most", beside(Math.max(...times), right));

  const allRight = await secondsForClass(() => solutionWith());
  const withSlips = (index: number): Files =>
    index % 2 === 0 ? solutionWith() : solutionWith(BOGGLE_SLIPS[(index >> 1) % BOGGLE_SLIPS.length].edit);
  report(`A class of ${CLASS_SIZE}, all right`, `${allRight.toFixed(2)} s`);
  report("  half of it with slips", beside(await secondsForClass(withSlips), allRight));
}
