import type { Concern, WorklistEntry } from "./concern.ts";
import type { Adjustment, Cause, Check, Comment, Evidence, Slip } from "./result.ts";

export interface Student {
  /** Unique in the class. */
  id: string;
  name: string;
  isLate: boolean;
  /** Gradescope's, in lower case. It stays the same when staff change the id. */
  email?: string;
}

/** One line of the gradebook. It has a score if it is graded, or if staff have set one. */
export interface GradebookRow extends Student {
  status: "graded" | "unfinished" | "ungradable" | "grader-fault" | "missing";
  /** The name of the student's files in the output folder, without an ending. */
  fileName: string;
  /** How late, in the roster's own words, such as "2 hours late". */
  lateness?: string;
  score?: number;
  sectionScores: Record<string, number>;
  slips: Slip[];
  /** Their mistakes, largest first. */
  causes: Pick<Cause, "id" | "text">[];
  comments: Comment[];
  adjustments: Adjustment[];
  /** Their sum, if there are any. */
  adjustedBy?: number;
  /** Why a person should look at it. */
  concerns: Concern[];
}

/** A submission that a later one has replaced. `score` is what it earned when it was last graded, if it ever was. */
export interface Earlier {
  storedAt: string;
  score?: number;
}

/** An entry of a download that belongs to no student. */
export interface StrayEntry {
  about: string;
  reason: string;
}

export interface CheckTally {
  id: string;
  title: string;
  counts: Partial<Record<Check["status"], number>>;
}

/** One mistake, counted over the class by its cause's id. It holds no student's name and no output of their code. */
export interface ClassMistake {
  id: string;
  /** The commonest of its wordings. */
  text: string;
  /** Some of the students have another wording, as for the same crash in another method. */
  isVaried: boolean;
  students: number;
  /** The smallest input that was seen to show it. */
  example?: Pick<Evidence, "tried" | "board" | "expected">;
}

export interface ClassSummary {
  title: string;
  maxScore: number;
  sections: { id: string; title: string }[];
  rows: GradebookRow[];
  /** Of the graded rows. */
  statistics: { graded: number; mean: number; median: number; bands: { from: number; count: number }[] };
  checks: CheckTally[];
  /** The commonest first. */
  mistakes: ClassMistake[];
  worklist: WorklistEntry[];
  /** What staff do next, in order. */
  uploadSteps: string[];
  /** How the import file's numbers differ from the gradebook's, if they do. */
  scaleNote?: string;
  /** Against the last finished run, if there was one. */
  changes?: { row: GradebookRow; before: number | null }[];
}

/** What to tell staff about one run. It is printed and not stored. */
export interface RunNotes {
  notes: string[];
  /** Students with adjustments who have been graded again. */
  toReconsider: GradebookRow[];
  /** System files and hidden folders at the top of the download. */
  skipped: string[];
  reused: number;
  written: string[];
}

export function nameAndId({ id, name }: Pick<Student, "id" | "name">): string {
  return name === id ? id : `${name} (${id})`;
}
