// Whether the costliest submissions get their grade on Gradescope's smallest machine: 768 MB and half a core.
import { type Files, solutionWith } from "../../../fixtures/sample-submission.ts";
import { UNPRUNED } from "../../../fixtures/unpruned.ts";
import { HARD_TO_MARK } from "../../../fixtures/wrong/hard-to-mark.ts";
import { folderOf, GRADE } from "../scratch.ts";
import { peakMemory, report, secondsFor } from "./measure.ts";

const WORST: Record<string, Files> = {
  "An unpruned solver that looks up each path": UNPRUNED["looking up each path"],
  ...Object.fromEntries(
    HARD_TO_MARK.filter(({ name }) => name === "return-inside-for-each").map(({ files }) => [
      "An unpruned solver that keeps millions of strings",
      files,
    ]),
  ),
  "A Trie that allocates without end": solutionWith([
    "trie",
    "let count =",
    "const all = []; while (Date.now()) all.push(new Array(1e6).fill(0.5)); let count =",
  ]),
};

/** Run it on one core, as with `taskset -c 0`. Half a core then takes twice as long. */
export async function worst(): Promise<void> {
  for (const [name, files] of Object.entries(WORST)) {
    let memory = "";
    const seconds = await secondsFor(async () => {
      memory = await peakMemory([GRADE, folderOf(files), "--format", "gradescope"], 20);
    });
    report(name, `${seconds.toFixed(0)} s, ${memory}`);
  }
}
