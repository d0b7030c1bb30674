import type { Tinypool } from "tinypool";
import { isCurrent, taskFor } from "../class/grade-stored.ts";
import { Files } from "../class/record/files.ts";
import { editsFor, type ProofRequest, proofName, readProof, writeProof } from "../class/record/proofs.ts";
import { startWorkers } from "../class/workers.ts";
import { UsageError } from "../model/errors.ts";
import type { MarkerEdits } from "../model/marks.ts";
import type { Result } from "../model/result.ts";
import type { Rubric } from "../model/rubric.ts";
import type { MarkingSheet } from "./review.ts";

/** Enough for each open window's last try, which is the one that may be accepted. */
const KEPT_RUNS = 8;

/** Grades a student again with a marker's edits, in the sandbox, on a thread of its own so that no other page waits. */
export class FixProver {
  readonly #files: Files;
  readonly #runs = new Map<string, Promise<Result>>();
  #pool: Tinypool | undefined;

  constructor(path: string) {
    this.#files = new Files(path);
  }

  /** Starts the thread and loads the checks while the marker types. The first run meets any failure again. */
  prepare(rubric: Rubric): void {
    this.#started()
      .run(rubric, { name: "prepare" })
      .catch(() => {});
  }

  /** Stores nothing. */
  async try(sheet: MarkingSheet, edits: MarkerEdits): Promise<Result> {
    const request = this.#orderFor(sheet, edits);
    return readProof(this.#files, request) ?? this.#run(sheet, request);
  }

  /** Stores the result, which then counts for as long as the marks have these edits. */
  async prove(sheet: MarkingSheet, edits: MarkerEdits): Promise<Result> {
    const result = await this.try(sheet, edits);
    writeProof(this.#files, this.#orderFor(sheet, edits), result);
    return result;
  }

  /** False if the marks as they are need no proof, or have it. */
  async proveIfDue(sheet: MarkingSheet): Promise<boolean> {
    const edits = editsFor(sheet.submission, sheet.file.marks);
    if (!edits || !sheet.file.isProofDue) return false;
    await this.prove(sheet, edits);
    return true;
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  #started(): Tinypool {
    this.#pool ??= startWorkers(1);
    return this.#pool;
  }

  #orderFor({ submission, base, rubric, work }: MarkingSheet, edits: MarkerEdits): ProofRequest {
    // Otherwise this one student would be graded by other rules than the class.
    if (!isCurrent(base, rubric) || work.length === 0)
      throw new UsageError(
        `This work has no result from this grader and rubric. First run: grade class --out ${this.#files.root}`,
      );
    return { submission, edits, base };
  }

  #run({ rubric, work }: MarkingSheet, request: ProofRequest): Promise<Result> {
    const name = proofName(request);
    const contents = work.map(({ bytes }) => bytes);
    const run =
      this.#runs.get(name) ??
      this.#started().run({ ...taskFor(rubric, request.submission, contents), edits: request.edits });
    this.#runs.set(name, run);
    run.catch(() => this.#runs.delete(name));
    for (const old of [...this.#runs.keys()].slice(0, -KEPT_RUNS)) this.#runs.delete(old);
    return run;
  }
}
