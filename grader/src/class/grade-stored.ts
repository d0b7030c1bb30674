import { printableLine } from "#core";
import { messageOf } from "../model/errors.ts";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import { provenanceOf } from "../pipeline/provenance.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Person } from "./matching/person.ts";
import { workOf } from "./outputs/assessment.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { MarksFolder } from "./record/marks-folder.ts";
import { editsFor, type ProofRequest, proofName, readProof, writeProof } from "./record/proofs.ts";
import { chooseSubmission, type Submission } from "./record/submission.ts";
import { Index } from "./roster/names.ts";
import type { GradingTask } from "./worker.ts";
import { startWorkers } from "./workers.ts";

export interface JobOptions {
  jobs: number;
  onProgress(done: number, total: number): void;
}

export interface JobResults {
  graded: Set<Submission>;
  /** Why the grader failed. */
  failures: Map<Submission, string>;
}

/** One run of the grader, for submissions that have the same files. */
export interface Job {
  submissions: Submission[];
  /** The files are read only when their turn comes. */
  task(): GradingTask;
  keep(result: Result): void;
}

/** Grades each submission that counts, unless its stored result is current. Then it proves the markers' fixes. */
export async function gradeStored(
  folder: ClassFolder,
  rubric: Rubric,
  people: Person[],
  options: JobOptions,
): Promise<JobResults> {
  const jobResults: JobResults = { graded: new Set(), failures: new Map() };
  await runJobs(dueResults(folder, rubric, people), options, jobResults);
  await runJobs(dueProofs(folder, rubric, people), options, jobResults);
  return jobResults;
}

/** Whether it is from this rubric and this grader. */
export function isCurrent(result: Result | undefined, rubric: Rubric): result is Result {
  const { grader } = provenanceOf({ assignment: assignmentOf(rubric), sources: [], readmes: [], strays: [] }, rubric);
  return result !== undefined && result.rubric.sha256 === rubric.sha256 && result.grader.sha256 === grader.sha256;
}

function dueResults(folder: ClassFolder, rubric: Rubric, people: Person[]): Job[] {
  const { store } = folder;
  const due = people.flatMap((person) => {
    const { counted } = chooseSubmission(person.submissions);
    return counted && !isCurrent(store.resultOf(counted), rubric) && workOf(folder, person, counted)
      ? { person, counted }
      : [];
  });
  // The members of a group have the same work, and must get the same result.
  return new Index(due, ({ counted }) => [JSON.stringify([counted.files, counted.strays])]).groups().map((batch) => {
    const [{ person, counted }] = batch;
    const submissions = [...new Set(batch.map((it) => it.counted))];
    return {
      submissions,
      task: () => taskFor(rubric, counted, workOf(folder, person, counted) ?? []),
      keep(result) {
        for (const submission of submissions) store.writeResult(submission, result);
      },
    };
  });
}

/** For marks with a fix or a rejected repair that has not been run on this work, rubric and grader. */
export function dueProofs(folder: ClassFolder, rubric: Rubric, people: Person[]): Job[] {
  const { files, store } = folder;
  const marksFolder = new MarksFolder(files, store.all);
  const due = people.flatMap((person) => {
    const submission = chooseSubmission(person.submissions).counted;
    const edits = submission && editsFor(submission, marksFolder.fileOf(person, submission).marks);
    const base = edits && store.resultOf(submission);
    if (!edits || !isCurrent(base, rubric)) return [];
    const request: ProofRequest = { submission, edits, base };
    return readProof(files, request) || !workOf(folder, person, submission) ? [] : { person, request };
  });
  return new Index(due, ({ request }) => [proofName(request)]).groups().map((batch) => {
    const [{ person, request }] = batch;
    return {
      submissions: batch.map((it) => it.request.submission),
      task: () => ({
        ...taskFor(rubric, request.submission, workOf(folder, person, request.submission) ?? []),
        edits: request.edits,
      }),
      keep: (result) => writeProof(files, request, result),
    };
  });
}

export function taskFor(rubric: Rubric, { files, strays }: Submission, contents: Uint8Array[]): GradingTask {
  return { rubric, files, strays, contents };
}

async function runJobs(jobs: Job[], options: JobOptions, { graded, failures }: JobResults): Promise<void> {
  if (jobs.length === 0) return;
  const threads = Math.min(options.jobs, jobs.length);
  const pool = startWorkers(threads);
  const queue = jobs.values();
  let done = 0;
  const lane = async (): Promise<void> => {
    for (const { submissions, task, keep } of queue) {
      const result = await pool.run(task()).catch((error) => printableLine(messageOf(error)));
      if (typeof result !== "string") keep(result);
      for (const submission of submissions) {
        if (typeof result === "string") failures.set(submission, result);
        else graded.add(submission);
      }
      options.onProgress(++done, jobs.length);
    }
  };
  options.onProgress(0, jobs.length);
  try {
    // One lane more than there are threads, so that the next submission is always read and waiting.
    await Promise.all(Array.from({ length: threads + 1 }, lane));
  } finally {
    // If one lane has failed, the others must not go on.
    jobs.length = 0;
    await pool.destroy();
  }
}
