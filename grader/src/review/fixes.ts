// The changes that need a run of the checks: a marker's fix, a rejected repair, and taking either back.
import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { outline } from "#core";
import { slipOf } from "../class/outputs/marker-fixes.ts";
import { checksumIn } from "../class/record/file-versions.ts";
import { appliesTo, editsFor } from "../class/record/proofs.ts";
import { UsageError } from "../model/errors.ts";
import type { MarkerEdits, Marks, StoredEdit } from "../model/marks.ts";
import type { Result } from "../model/result.ts";
import { isSource } from "../model/work-file.ts";
import { counted, signed } from "../report/wording.ts";
import { earnedBy, sumPoints } from "../score/score.ts";
import { editBetween, overlaps } from "./line-edit.ts";
import type { FixProver } from "./prover.ts";
import type { MarkingSheet } from "./review.ts";

/** The marker's version of the file that has this checksum. */
export const EditedFile = v.object({ file: v.string(), sha256: v.string(), text: v.string() });

export const ToFixes = v.variant("kind", [
  v.object({ kind: v.literal("fix"), ...EditedFile.entries }),
  v.object({ kind: v.literal("reject"), file: v.string(), line: v.number() }),
  v.object({ kind: v.literal("remove-edit"), id: v.string() }),
]);

type EditedFile = v.InferOutput<typeof EditedFile>;
type Edits = Pick<Marks, "fixes" | "rejected">;

/** Says what the fix would win back, and saves nothing. It throws if the checks do not prove it. */
export async function tryFix(edited: EditedFile, sheet: MarkingSheet, prover: FixProver): Promise<string> {
  const { fix, result } = await provedFix(edited, sheet, prover);
  const { mends = [], regains = 0, credit = 0 } = slipOf(result, fix) ?? {};
  const titles = result.sections.flatMap(({ checks }) =>
    checks.flatMap((it) => (mends.includes(it.id) ? it.title : [])),
  );
  const now = sheet.assessment.result ?? result;
  const change = sumPoints([earnedBy({ ...result, sections: now.sections, comments: now.comments }), -earnedBy(now)]);
  const cost = `As a slip it costs ${sumPoints([regains, -credit])}`;
  const effect =
    change === 0 ? "the score stays, and the student is shown the line" : `the score changes by ${signed(change)}`;
  return `It wins back ${counted(regains, "point")}. ${cost}, so ${effect}.\nIt fixes: ${titles.join("; ")}`;
}

/** The student's edits after this change. Their proof is stored by the time that it returns. */
export async function changedEdits(
  change: v.InferOutput<typeof ToFixes>,
  sheet: MarkingSheet,
  prover: FixProver,
): Promise<Edits> {
  const { fixes = [], rejected = [] } = sheet.file.marks ?? {};
  let next: Edits;
  if (change.kind === "fix") next = { fixes: [...fixes, (await provedFix(change, sheet, prover)).fix], rejected };
  else if (change.kind === "reject") next = { fixes, rejected: [...rejected, repairAt(change, sheet)] };
  else
    next = {
      fixes: fixes.filter(({ id }) => id !== change.id),
      rejected: rejected.filter(({ id }) => id !== change.id),
    };
  const edits = editsFor(sheet.submission, next);
  if (edits) await prover.prove(sheet, edits);
  return next;
}

async function provedFix(
  edited: EditedFile,
  sheet: MarkingSheet,
  prover: FixProver,
): Promise<{ fix: StoredEdit; result: Result }> {
  const { submission, file } = sheet;
  const fix = fixIn(edited, sheet);
  const fixes = file.marks?.fixes ?? [];
  const rival = fixes.find((it) => appliesTo(submission, it) && overlaps(it, fix));
  if (rival) throw new UsageError(`There is a fix at line ${rival.line} already. Remove it first.`);
  const result = await prover.try(
    sheet,
    editsFor(submission, { ...file.marks, fixes: [...fixes, fix] }) as MarkerEdits,
  );
  if (!slipOf(result, fix)) throw new UsageError(whyUnproved(edited));
  return { fix, result };
}

function whyUnproved({ file, text }: EditedFile): string {
  const { error } = outline(file, text);
  if (!error) return "Not proved: it wins no points back, or it breaks a check that passed.";
  const code = text.split("\n")[error.line - 1]?.trim() ?? "";
  return `Not proved: the file does not compile. Line ${error.line}: ${error.message}\n${code}`;
}

function fixIn({ file, sha256, text }: EditedFile, { submission, marksFolder }: MarkingSheet): StoredEdit {
  const lines = marksFolder.versions.exactLinesOf(sha256);
  if (!isSource({ path: file })) throw new UsageError("Only code can be fixed.");
  if (!lines || checksumIn(submission, file) !== sha256)
    throw new UsageError(`The student has handed in another ${file}. Reload the page, and fix that one.`);
  return { id: randomUUID(), sha256, ...editBetween(file, lines, text.split(/\r\n?|\n/)) };
}

function repairAt({ file, line }: { file: string; line: number }, sheet: MarkingSheet): StoredEdit {
  const slip = sheet.assessment.result?.slips.find((it) => it.file === file && it.line === line);
  const sha256 = checksumIn(sheet.submission, file) ?? "";
  const lines = sheet.marksFolder.versions.exactLinesOf(sha256);
  if (!slip || !lines) throw new UsageError(`There is no repair at ${file}:${line} now.`);
  const before = lines.slice(line - 1, line - 1 + (slip.before ?? "").split("\n").length).join("\n");
  return { id: randomUUID(), file, line, sha256, before, after: slip.after ?? "" };
}
