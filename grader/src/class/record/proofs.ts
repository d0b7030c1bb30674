import { replaceFile } from "../../model/disk.ts";
import type { LineEdit, MarkerEdits, Marks, StoredEdit } from "../../model/marks.ts";
import { Result } from "../../model/result.ts";
import { sha256Of } from "./file-names.ts";
import { checksumIn } from "./file-versions.ts";
import { type Files, withChecksum } from "./files.ts";
import type { Submission } from "./submission.ts";

/** A submission, to be graded again with a marker's edits. */
export interface ProofRequest {
  submission: Submission;
  edits: MarkerEdits;
  /** The grader's own result for it. */
  base: Result;
}

/** An edit that could not be followed into this work is still in an earlier version of its file. */
export function appliesTo(submission: Submission, { file, sha256 }: StoredEdit): boolean {
  return checksumIn(submission, file) === sha256;
}

/** Undefined if the marks have no edit that applies to this work. */
export function editsFor(submission: Submission, marks?: Pick<Marks, "fixes" | "rejected">): MarkerEdits | undefined {
  const applying = (edits: StoredEdit[] = []): LineEdit[] =>
    edits
      .filter((it) => appliesTo(submission, it))
      .map(({ file, line, before, after }) => ({ file, line, before, after }));
  const edits = { fixes: applying(marks?.fixes), rejected: applying(marks?.rejected) };
  return edits.fixes.length + edits.rejected.length > 0 ? edits : undefined;
}

/**
 * The name is a hash of all the inputs. So a regrade or another edit never finds a stale result, and writers need no
 * lock.
 */
export function proofName({ submission, edits, base }: ProofRequest): string {
  const key = [submission.files, submission.strays, edits, base.rubric.sha256, base.grader.sha256];
  return `proofs/${sha256Of(JSON.stringify(key)).slice(0, 32)}.json`;
}

export function readProof(files: Files, request: ProofRequest): Result | undefined {
  return files.readChecksummed(Result, proofName(request));
}

export function writeProof(files: Files, request: ProofRequest, result: Result): void {
  replaceFile(files.pathOf(proofName(request)), withChecksum(result));
}
