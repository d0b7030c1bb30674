// What the page may ask for, and what each request does to the marks.
import { randomBytes } from "node:crypto";
import * as v from "valibot";
import { codeOn, pointsFor } from "../class/outputs/hand-marks.ts";
import { digestOf } from "../class/record/receipt.ts";
import { concernText } from "../model/concern.ts";
import { UsageError } from "../model/errors.ts";
import { type HandComment, MAX_COMMENT_LENGTH, type Marks, type Reusable } from "../model/marks.ts";
import { linesIn } from "../model/work-file.ts";
import type { Sheet } from "./review.ts";

const place = v.optional(v.object({ file: v.string(), line: v.number() }));
const words = {
  text: v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty("A comment needs some words."),
    v.maxLength(MAX_COMMENT_LENGTH, `A comment has at most ${MAX_COMMENT_LENGTH} characters.`),
  ),
  points: v.string(),
};

export const Change = v.variant("kind", [
  v.object({ kind: v.picklist(["done", "unread", "copy"]) }),
  v.object({ kind: v.literal("check"), id: v.string(), points: v.string() }),
  v.object({ kind: v.literal("comment"), ...words, place, isReusable: v.boolean() }),
  v.object({ kind: v.literal("edit"), index: v.number(), ...words }),
  v.object({ kind: v.literal("remove"), index: v.number(), was: v.string() }),
  v.object({ kind: v.literal("reuse"), id: v.string(), place }),
  v.object({ kind: v.literal("edit-reusable"), id: v.string(), ...words, was: v.string() }),
]);

export type Change = v.InferOutput<typeof Change>;

/** The page that asked was showing something that is no longer so. */
export class Conflict extends Error {}

export function applyChange(change: Change, sheet: Sheet): void {
  const { marksFolder, file, submission } = sheet;
  if (change.kind === "edit-reusable") {
    if (JSON.stringify(reusableIn(sheet, change.id)) !== change.was)
      throw new Conflict("That comment was changed elsewhere. The page now shows it as it is.");
    marksFolder.writeReusable(change.id, wordsIn(change));
    return;
  }
  if (file.problem) throw new UsageError(concernText(file.problem));
  const blank: Marks = { formatVersion: 1, work: digestOf(submission), isRead: false, checks: {}, comments: [] };
  const marks = file.marks ?? blank;
  marksFolder.write(file.name, { ...marks, ...changed(marks, change, sheet) });
}

function changed(marks: Marks, change: Exclude<Change, { kind: "edit-reusable" }>, sheet: Sheet): Partial<Marks> {
  const { comments } = marks;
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
    case "check": {
      const { [change.id]: _, ...others } = marks.checks;
      const outOf = sheet.handChecks.find(({ id }) => id === change.id)?.points;
      if (outOf === undefined) throw new UsageError(`The rubric has no check ${change.id} to mark by hand.`);
      if (change.points.trim() === "") return { checks: others };
      const points = pointsIn(change.points);
      if (points < 0 || points > outOf) throw new UsageError(`That check's points are from 0 to ${outOf}.`);
      return { checks: { ...marks.checks, [change.id]: { points, outOf } } };
    }
    case "comment": {
      const comment = { ...wordsIn(change), place: placeIn(sheet, change.place) };
      return { comments: [...comments, { ...comment, reuses: change.isReusable ? idFor(comment, sheet) : undefined }] };
    }
    case "edit":
      return { comments: comments.map((it, index) => (index === change.index ? { ...it, ...wordsIn(change) } : it)) };
    case "remove":
      // A double click must not take the next comment too.
      if (JSON.stringify(comments[change.index]) !== change.was) throw new Conflict("That comment is gone already.");
      return { comments: comments.filter((_, index) => index !== change.index) };
    case "reuse": {
      const { id, place } = change;
      const isHere = (index: number): boolean =>
        !place || (sheet.comments[index].file === place.file && sheet.comments[index].line === place.line);
      const rest = comments.filter(({ reuses }, index) => reuses !== id || !isHere(index));
      if (rest.length < comments.length) return { comments: rest };
      return { comments: [...comments, { ...reusableIn(sheet, id), reuses: id, place: placeIn(sheet, place) }] };
    }
  }
}

/** Ids sort by age, so that a comment keeps its key when others are added. */
function idFor({ text, points }: Reusable, { marksFolder }: Sheet): string {
  const same = [...marksFolder.reusables].find(([, other]) => other.text === text && other.points === points);
  if (same) return same[0];
  const id = Date.now().toString(36) + randomBytes(3).toString("hex");
  marksFolder.writeReusable(id, { text, points });
  return id;
}

function reusableIn({ marksFolder }: Sheet, id: string): Reusable {
  const reusable = marksFolder.reusables.get(id);
  if (!reusable) throw new Conflict("That reusable comment is no longer there.");
  return reusable;
}

function placeIn({ work }: Sheet, place?: { file: string; line: number }): HandComment["place"] {
  if (!place) return undefined;
  const file = work.find(({ path }) => path === place.file);
  const text = file && linesIn(file)[place.line - 1];
  if (text === undefined) throw new UsageError(`There is no line ${place.line} in ${place.file}.`);
  return { ...place, code: codeOn(text) };
}

function wordsIn({ text, points }: { text: string; points: string }): Reusable {
  return { text, points: pointsIn(points.trim() || "0") };
}

function pointsIn(typed: string): number {
  const number = typed.replace(/\s/g, "").replace(/^[−–]/, "-").replace(",", ".");
  if (!/^[+-]?(\d{1,3}(\.\d{0,2})?|\.\d{1,2}|1000)$/.test(number))
    throw new UsageError("Points must be a number with at most two decimals, such as -2 or 1.5.");
  return Number(number) || 0;
}
