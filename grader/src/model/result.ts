import * as v from "valibot";

/** Stored results outlive releases: a change that old files would not satisfy needs a new version and a migration. */
export const RESULT_FORMAT = 1;

const text = v.optional(v.string());

/** The smallest input that fails. `found` comes from the student's code; the rest is the grader's own. */
const Evidence = v.object({
  tried: v.optional(v.array(v.string())),
  /** `path` lists squares by `row * width + column`. */
  board: v.optional(v.object({ rows: v.array(v.string()), path: v.array(v.number()), word: text })),
  expected: text,
  found: text,
  difference: text,
});

const Outcome = v.object({
  /** The last two are those of a check that is marked by hand. Any check that did not pass may earn part of its points. */
  status: v.picklist(["passed", "failed", "crashed", "timed-out", "not-started", "blocked", "unmarked", "marked"]),
  /** `summary` and `diagnosis` reach the student, so they never quote an input or anything that the code gave back. */
  summary: text,
  diagnosis: text,
  location: v.optional(v.object({ file: v.string(), line: v.number() })),
  blockedBy: text,
  evidence: v.optional(Evidence),
  thrown: text,
  output: text,
  /** For staff: what the code was seen to do right, which is why the check passed or earned a part. */
  seen: text,
  /** A limit stopped a search that might have ended, so the score says little and a person should read the code. */
  isCutShort: v.optional(v.boolean()),
});

const points = { score: v.number(), maxScore: v.number() };

const Check = v.object({ id: v.string(), title: v.string(), ...points, ...Outcome.entries, hint: text });

const Section = v.object({ id: v.string(), title: v.string(), ...points, checks: v.array(Check) });

const Adjustment = v.object({ points: v.number(), reason: v.string() });

/** From a person who read the work. It has `code` and no `line` if the line that it was on has since changed. */
const Comment = v.object({
  text: v.string(),
  points: v.number(),
  file: text,
  line: v.optional(v.number()),
  code: text,
});

/** One line whose repair was proved. The student's view has the two texts only with `failingInputs`. */
const Slip = v.object({
  file: v.string(),
  line: v.number(),
  kind: text,
  /** Whole lines, from `line` on: nearly always one. An empty `after` is a deleted line. */
  before: text,
  after: text,
  /** Set if the fix is a missing line: this one, to go in above `line`. `after` then has it in front of `before`. */
  added: text,
  /** The checks that pass once this slip and those before it are fixed. `regains` is their points. */
  mends: v.array(v.string()),
  regains: v.number(),
  credit: v.number(),
});

/** One thing to fix, and what it cost. */
const Cause = v.object({
  /** The same for the same mistake in any submission. `several` holds the points that need more than one fix. */
  id: v.string(),
  text: v.string(),
  /** After credit, so that the causes add up to the points that the checks lost. It is 0 if all of its cost is shared. */
  points: v.number(),
  checks: v.array(v.string()),
  /** The line if it was seen, and otherwise the function or method that shows the bug. */
  location: v.optional(v.object({ file: v.string(), line: v.optional(v.number()), method: text })),
  /** The place in `slips` of the fix that was proved for it. */
  slip: v.optional(v.number()),
  /** For `several`: the places in `causes` of those that must all be fixed. */
  needs: v.optional(v.array(v.number())),
  /** A small input that shows it, and what the code threw or printed there. */
  evidence: v.optional(Evidence),
  thrown: text,
  output: text,
});

const Problem = v.object({
  severity: v.picklist(["error", "warning"]),
  file: text,
  line: v.optional(v.number()),
  message: v.string(),
  fix: v.string(),
});

export const Result = v.object({
  formatVersion: v.literal(RESULT_FORMAT),
  view: v.picklist(["staff", "student"]),
  submission: v.string(),
  /** Set when one check was run alone, so that the score is not a grade. */
  only: text,
  ...points,
  /** Set while marks by hand are lacking, so that the score is not yet a grade. */
  isUnfinished: v.optional(v.boolean()),
  sections: v.array(Section),
  slips: v.optional(v.array(Slip), []),
  /** Largest first. Results of versions 1 and 2 have none. */
  causes: v.optional(v.array(Cause)),
  comments: v.optional(v.array(Comment)),
  adjustments: v.array(Adjustment),
  /** Unscored runs on the public sample. */
  samples: v.array(Check),
  handin: v.object({ accepted: v.boolean(), problems: v.array(Problem) }),
  files: v.array(v.object({ path: v.string(), from: v.string(), sha256: v.string() })),
  grader: v.object({ version: v.string(), sha256: v.string() }),
  rubric: v.object({ assignment: v.string(), title: v.string(), version: v.string(), sha256: text }),
});

export type Evidence = v.InferOutput<typeof Evidence>;
export type Outcome = v.InferOutput<typeof Outcome>;
export type Check = v.InferOutput<typeof Check>;
export type Section = v.InferOutput<typeof Section>;
export type Cause = v.InferOutput<typeof Cause>;
export type Slip = v.InferOutput<typeof Slip>;
export type Comment = v.InferOutput<typeof Comment>;
export type Adjustment = v.InferOutput<typeof Adjustment>;
export type Result = v.InferOutput<typeof Result>;
export type View = Result["view"];
