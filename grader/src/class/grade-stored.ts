import { printableLine } from "#core";
import { messageOf } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { provenanceOf } from "../pipeline/provenance.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Person } from "./matching/person.ts";
import { workOf } from "./outputs/verdict.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { type Submission, standingOf } from "./record/receipt.ts";
import { Index } from "./roster/names.ts";
import type { Task } from "./worker.ts";
import { startWorkers } from "./workers.ts";

export interface Pace {
  jobs: number;
  onProgress(done: number, total: number): void;
}

export interface Grading {
  graded: Set<Submission>;
  /** Why the grader failed. */
  faults: Map<Submission, string>;
}

/** Grades each submission that counts, unless its stored result is from this rubric and this grader. */
export async function gradeStored(folder: ClassFolder, rubric: Rubric, people: Person[], pace: Pace): Promise<Grading> {
  const { store } = folder;
  const { grader } = provenanceOf({ assignment: assignmentOf(rubric), sources: [], readmes: [], strays: [] }, rubric);
  const due = people.flatMap((person) => {
    const { counted } = standingOf(person.submissions);
    const result = counted && store.resultOf(counted);
    const isCurrent = result?.rubric.sha256 === rubric.sha256 && result.grader.sha256 === grader.sha256;
    return counted && !isCurrent && workOf(folder, person, counted) ? { person, counted } : [];
  });
  // The members of a group have the same work, and must get the same result.
  const batches = new Index(due, ({ counted }) => [JSON.stringify([counted.files, counted.strays])]).groups();
  const grading: Grading = { graded: new Set(), faults: new Map() };
  if (batches.length === 0) return grading;

  const threads = Math.min(pace.jobs, batches.length);
  const pool = startWorkers(threads);
  const queue = batches.values();
  let done = 0;
  const lane = async (): Promise<void> => {
    for (const batch of queue) {
      const [{ person, counted }] = batch;
      const task: Task = {
        rubric,
        files: counted.files,
        strays: counted.strays,
        contents: workOf(folder, person, counted) ?? [],
      };
      const result = await pool.run(task).catch((error) => printableLine(messageOf(error)));
      for (const submission of new Set(batch.map((it) => it.counted))) {
        if (typeof result === "string") grading.faults.set(submission, result);
        else {
          store.writeResult(submission, result);
          grading.graded.add(submission);
        }
      }
      pace.onProgress(++done, batches.length);
    }
  };
  pace.onProgress(0, batches.length);
  try {
    // One lane more than there are threads, so that the next submission is always read and waiting.
    await Promise.all(Array.from({ length: threads + 1 }, lane));
  } finally {
    // If one lane has failed, the others must not go on.
    batches.length = 0;
    await pool.destroy();
  }
  return grading;
}
