import { join } from "node:path";
import {
  DOWNLOAD_KINDS,
  downloadOf,
  gradebookIn,
  rosterOf,
  type SampleStudent,
  sampleClass,
  zipOfTree,
} from "../../../fixtures/sample-class.ts";
import { writeFiles } from "../../../fixtures/sample-submission.ts";
import { folderOf, GRADE, node } from "../scratch.ts";
import { peakMemory, report, secondsFor } from "./measure.ts";

async function timeClass(what: string, students: SampleStudent[]): Promise<void> {
  const out = folderOf();
  const roster = join(folderOf({ "grades.csv": rosterOf("canvas", students, "Boggle Lab", 100) }), "grades.csv");
  const args = [GRADE, "class", folderOf(await downloadOf("canvas", students)), "--out", out, "--roster", roster];
  let memory = "";
  const seconds = await secondsFor(async () => {
    memory = await peakMemory(args, 250);
  });
  report(what, `${seconds.toFixed(0)} s, ${memory}`);
  report("  the same again, from stored results", `${(await secondsFor(() => node(args))).toFixed(1)} s`);
  writeFiles(out, { "adjustments.csv": `id,points,reason\n${students[0].id},-10%,Late\n` });
  const adjusting = await secondsFor(async () => {
    memory = await peakMemory([GRADE, "class", "--out", out], 100);
  });
  report("  an adjustment, with no download", `${adjusting.toFixed(1)} s, ${memory}`);
}

export async function scale(): Promise<void> {
  for (const size of [300, 3000]) await timeClass(`A class of ${size}, all right`, sampleClass(size, ["right"]));
}

export function mixed(): Promise<void> {
  return timeClass("A mixed class of 300", sampleClass(300));
}

/** Also a check: every score from every kind of download must be the one that the submission gets alone. */
export async function downloads(): Promise<void> {
  const students = sampleClass(40);
  const alone = new Map<string, string>();
  const queue = students.values();
  const gradeAlone = async (): Promise<void> => {
    for (const { id, files } of queue) {
      const json = await node([GRADE, folderOf(files), "--format", "json"], { statuses: [0, 1] });
      alone.set(id, json && String(JSON.parse(json).score));
    }
  };
  await Promise.all([gradeAlone(), gradeAlone()]);
  for (const kind of DOWNLOAD_KINDS) {
    const zip = join(folderOf({ "class.zip": await zipOfTree(await downloadOf(kind, students)) }), "class.zip");
    const out = folderOf();
    const seconds = await secondsFor(() => node([GRADE, "class", zip, "--out", out]));
    const same = gradebookIn(out).filter(({ id, score }) => alone.get(id) === score).length;
    report(
      `A mixed class of ${students.length} from ${kind}`,
      `${seconds.toFixed(0)} s, ${same} scores as when graded alone`,
    );
    if (same !== students.length) process.exitCode = 1;
  }
}
