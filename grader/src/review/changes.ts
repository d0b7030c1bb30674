// What the page may ask for, and what each request does to the marks.
import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { pointsFor } from "../class/outputs/hand-marks.ts";
import { checksumIn } from "../class/record/file-versions.ts";
import { digestOf } from "../class/record/submission.ts";
import { concernText } from "../model/concern.ts";
import { UsageError } from "../model/errors.ts";
import { type HandComment, MAX_COMMENT_LENGTH, type Marks, type Reusable, type StoredLine } from "../model/marks.ts";
import { commentText } from "../report/wording.ts";
import { ToFixes } from "./fixes.ts";
import type { MarkingSheet } from "./review.ts";
import { checkPoints, commentPoints } from "./typed-points.ts";

/** `sha256` is that of the file which was on screen. Without it, the line is one of the current work. */
const place = v.optional(v.object({ file: v.string(), line: v.number(), sha256: v.optional(v.string()) }));
const words = {
  text: v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty("A comment needs some words."),
    v.maxLength(MAX_COMMENT_LENGTH, `A comment has at most ${MAX_COMMENT_LENGTH} characters.`),
  ),
  points: v.string(),
};

const ToMarks = v.variant("kind", [
  v.object({ kind: v.picklist(["done", "unread", "copy"]) }),
  v.object({ kind: v.literal("check"), id: v.string(), points: v.string() }),
  // It replaces the comment with this id, if there is one. So a second try never gives a comment twice.
  v.object({ kind: v.literal("comment"), id: v.optional(v.string()), ...words, place, isReusable: v.boolean() }),
  v.object({ kind: v.literal("remove"), id: v.string() }),
  v.object({ kind: v.literal("reuse"), id: v.string(), place }),
]);

const ToReusable = v.variant("kind", [
  v.object({ kind: v.literal("edit-reusable"), id: v.string(), ...words, was: v.string() }),
  v.object({ kind: v.picklist(["withdraw", "restore"]), id: v.string() }),
]);

export const ChangeRequest = v.variant("kind", [ToMarks, ToReusable, ToFixes]);

type ToMarks = v.InferOutput<typeof ToMarks>;
type ToReusable = v.InferOutput<typeof ToReusable>;
type OfKind<Kind> = Extract<ToMarks, { kind: Kind }>;

/** The request came from a page that is out of date, as when another window has changed the same marks. */
export class Conflict extends Error {}

export function applyChange(change: ToMarks | ToReusable, sheet: MarkingSheet): void {
  if (v.is(ToReusable, change)) sheet.marksFolder.writeReusable(change.id, changedReusable(change, sheet));
  else updateMarks(sheet, (marks) => changedMarks(marks, change, sheet));
}

export function updateMarks(
  { marksFolder, file, submission }: MarkingSheet,
  update: (marks: Marks) => Partial<Marks>,
): void {
  if (file.problem) throw new UsageError(concernText(file.problem));
  const blank: Marks = { formatVersion: 1, work: digestOf(submission), isRead: false, checks: {}, comments: [] };
  const marks = file.marks ?? blank;
  marksFolder.write(file.name, { ...marks, ...update(marks) });
}

function changedReusable(change: ToReusable, sheet: MarkingSheet): Reusable {
  const reusable = reusableIn(sheet, change.id);
  if (change.kind !== "edit-reusable") return { ...reusable, isWithdrawn: change.kind === "withdraw" || undefined };
  if (JSON.stringify(reusable) === change.was) return { ...reusable, ...wordsIn(change) };
  const now = reusable.isWithdrawn ? "is withdrawn" : `reads: ${commentText(reusable)}`;
  throw new Conflict(`That comment was changed elsewhere, and now ${now}`);
}

function changedMarks(marks: Marks, change: ToMarks, sheet: MarkingSheet): Partial<Marks> {
  switch (change.kind) {
    case "done": {
      const open = sheet.handChecks.filter(({ id, points }) => pointsFor(id, points, marks) === undefined);
      const full = Object.fromEntries(open.map(({ id, points }) => [id, { points, outOf: points }]));
      return { isRead: true, work: digestOf(sheet.submission), checks: { ...marks.checks, ...full } };
    }
    case "unread":
      return { isRead: false };
    case "copy":
      if (!sheet.twin) throw new Conflict("Nobody with the same files is marked now.");
      return { ...sheet.twin.marks, isRead: false };
    case "check":
      return { checks: withCheck(marks.checks, change, sheet) };
    case "comment":
      return { comments: withComment(marks.comments, change, sheet) };
    case "remove":
      return { comments: marks.comments.filter(({ id }) => id !== change.id) };
    case "reuse":
      return { comments: withReusableToggled(marks.comments, change, sheet) };
  }
}

function withCheck(checks: Marks["checks"], { id, points }: OfKind<"check">, sheet: MarkingSheet): Marks["checks"] {
  const outOf = sheet.handChecks.find((check) => check.id === id)?.points;
  if (outOf === undefined) throw new UsageError(`The rubric has no check ${id} to mark by hand.`);
  const { [id]: _, ...others } = checks;
  return points.trim() === "" ? others : { ...checks, [id]: { points: checkPoints(points, outOf), outOf } };
}

function withComment(comments: HandComment[], change: OfKind<"comment">, sheet: MarkingSheet): HandComment[] {
  const old = comments.find(({ id }) => id === change.id);
  const words = wordsIn(change);
  const place = old ? old.place : placeIn(sheet, change.place);
  const reuses = change.isReusable ? reusableIdFor(words, sheet) : undefined;
  const comment = { id: change.id ?? newId(), ...words, reuses, place };
  return old ? comments.map((it) => (it === old ? comment : it)) : [...comments, comment];
}

/** With no line chosen, a comment is taken back from every line that has it. */
function withReusableToggled(comments: HandComment[], change: OfKind<"reuse">, sheet: MarkingSheet): HandComment[] {
  const { text, points, isWithdrawn } = reusableIn(sheet, change.id);
  if (isWithdrawn) throw new Conflict("That comment has been withdrawn.");
  const place = placeIn(sheet, change.place);
  const isHere = (other?: StoredLine): boolean =>
    !place || (other?.file === place.file && other.line === place.line && other.sha256 === place.sha256);
  const rest = comments.filter((it) => it.reuses !== change.id || !isHere(it.place));
  return rest.length < comments.length ? rest : [...comments, { id: newId(), text, points, reuses: change.id, place }];
}

function reusableIdFor({ text, points }: Reusable, { marksFolder }: MarkingSheet): string {
  const isSame = (other: Reusable): boolean => other.text === text && other.points === points && !other.isWithdrawn;
  const same = [...marksFolder.reusables].find(([, other]) => isSame(other));
  if (same) return same[0];
  const id = newId();
  marksFolder.writeReusable(id, { text, points });
  return id;
}

/** Ids sort by age. */
function newId(): string {
  return Date.now().toString(36) + randomBytes(3).toString("hex");
}

function reusableIn({ marksFolder }: MarkingSheet, id: string): Reusable {
  const reusable = marksFolder.reusables.get(id);
  if (!reusable) throw new Conflict("That reusable comment is no longer there.");
  return reusable;
}

function placeIn({ marksFolder, submission }: MarkingSheet, chosen?: Omit<StoredLine, "code">): StoredLine | undefined {
  if (!chosen) return undefined;
  const place = marksFolder.versions.placeAt({ sha256: checksumIn(submission, chosen.file), ...chosen });
  if (!place) throw new UsageError(`There is no line ${chosen.line} in ${chosen.file}.`);
  return place;
}

function wordsIn({ text, points }: { text: string; points: string }): Reusable {
  return { text, points: commentPoints(points) };
}
