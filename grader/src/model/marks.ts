import * as v from "valibot";

export const MAX_COMMENT_LENGTH = 2000;

const points = v.pipe(
  v.number(),
  v.check((number) => Math.abs(number) <= 1000 && Number(number.toFixed(2)) === number),
);

const words = { text: v.string(), points };

/** A comment that many students may have. Each is a file of its own, so that two people's new ones never collide. */
export const Reusable = v.object({
  ...words,
  /** It then counts for nobody. The file stays, so that a merge carries the withdrawal and it can be undone. */
  isWithdrawn: v.optional(v.boolean()),
});

/** A line of one version of a file. */
const StoredLine = v.object({
  file: v.string(),
  line: v.number(),
  /** The line's text, to show when the line is gone. */
  code: v.string(),
  /** The file's checksum. Marks from version 2.0 have none. */
  sha256: v.optional(v.string()),
});

const HandComment = v.object({
  /** Unique among the student's comments. */
  id: v.optional(v.string()),
  /** With `reuses`, these two are a copy, which counts only while that comment's file is missing. */
  ...words,
  reuses: v.optional(v.string()),
  place: v.optional(StoredLine),
});

/** Whole lines of one version of a file, from `line` on, and what they become. */
const StoredEdit = v.object({
  id: v.string(),
  file: v.string(),
  line: v.number(),
  sha256: v.string(),
  before: v.string(),
  after: v.string(),
});

/** What a person has said of one student's work. */
export const Marks = v.object({
  formatVersion: v.literal(1),
  /** The digest of the work that was marked. */
  work: v.string(),
  isRead: v.boolean(),
  checks: v.record(
    v.string(),
    v.pipe(
      v.object({ points, outOf: points }),
      v.check((mark) => mark.points >= 0 && mark.points <= mark.outOf),
    ),
  ),
  comments: v.pipe(
    v.array(HandComment),
    // Version 2.0 stored no ids. These are stored by the next save, before any comment can change its position.
    v.mapItems((comment, index) => ({ ...comment, id: comment.id ?? String(index) })),
  ),
  /** The marker's own fixes. They hold no points: those come from running the checks. */
  fixes: v.optional(v.array(StoredEdit)),
  /** Repairs that the search found, and the marker rejected. */
  rejected: v.optional(v.array(StoredEdit)),
});

export type Reusable = v.InferOutput<typeof Reusable>;
export type StoredLine = v.InferOutput<typeof StoredLine>;
export type StoredEdit = v.InferOutput<typeof StoredEdit>;
export type Marks = v.InferOutput<typeof Marks>;
export type HandComment = Marks["comments"][number];
export type LineEdit = Omit<StoredEdit, "id" | "sha256">;

/** What a marker asks of the grader: to prove these fixes, and to leave out those repairs. */
export interface MarkerEdits {
  fixes: LineEdit[];
  rejected: LineEdit[];
}
