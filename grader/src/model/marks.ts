import * as v from "valibot";

export const MAX_COMMENT_LENGTH = 2000;

const points = v.pipe(
  v.number(),
  v.check((number) => Math.abs(number) <= 1000 && Number(number.toFixed(2)) === number),
);

/** A comment that many students may have. Each is a file of its own, so that two people's new ones never collide. */
export const Reusable = v.object({ text: v.string(), points });

const HandComment = v.object({
  /** With `reuses`, these two are a copy, which counts only while that comment's file is missing. */
  ...Reusable.entries,
  reuses: v.optional(v.string()),
  /** `code` is the line as it was, by which it is found again in later work. */
  place: v.optional(v.object({ file: v.string(), line: v.number(), code: v.string() })),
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
  comments: v.array(HandComment),
});

export type Reusable = v.InferOutput<typeof Reusable>;
export type HandComment = v.InferOutput<typeof HandComment>;
export type Marks = v.InferOutput<typeof Marks>;
