import type { Work } from "#core";
import { printableLine, Refusal } from "#core";
import { readWork } from "../intake/read-work.ts";
import { messageOf } from "../model/errors.ts";
import { RESULT_FORMAT, type Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { type Provenance, provenanceOf } from "../pipeline/provenance.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Handin } from "./downloads/download.ts";
import type { Ledger } from "./ledger.ts";
import { fileNameFor, type OutFolder } from "./out-folder.ts";

export interface ClassRun {
  rubric: Rubric;
  out: OutFolder;
  ledger: Ledger;
  grade(work: Work): Promise<Result>;
}

/** Enters one hand-in for each of its students. Whatever goes wrong with it goes no further than their rows. */
export async function gradeHandin(
  { students, entries, concerns }: Handin,
  run: ClassRun,
): Promise<"graded" | "reused" | "refused" | "fault"> {
  const stored = students.map(({ id }) => run.out.stored(fileNameFor(id)));
  let result: Result;
  let reusable: Result | undefined;
  try {
    const work = await readWork(entries, assignmentOf(run.rubric));
    const provenance = provenanceOf(work, run.rubric);
    reusable = stored.filter((record) => record?.status === "graded").find((old) => keyOf(old) === keyOf(provenance));
    result = reusable ? { ...reusable, ...provenance } : await run.grade(work);
  } catch (error) {
    const status = error instanceof Refusal ? "ungradable" : "grader-fault";
    const reason = printableLine(messageOf(error));
    students.forEach((student, index) => {
      const old = stored[index];
      if (status === "grader-fault" && old?.status === "graded") {
        run.ledger.enter({ ...old, student }, [
          ...concerns,
          `The earlier grade is kept, as the grader failed this time: ${reason}`,
        ]);
      } else run.ledger.enter({ student, status, formatVersion: RESULT_FORMAT, reason }, concerns);
    });
    return status === "ungradable" ? "refused" : "fault";
  }
  for (const student of students) run.ledger.enter({ ...result, student, status: "graded" }, concerns);
  return reusable ? "reused" : "graded";
}

function keyOf({ files, grader, rubric }: Provenance): string {
  return JSON.stringify([files.map(({ path, sha256 }) => [path, sha256]), grader.sha256, rubric.sha256]);
}
