import type { ZipItem } from "#core";
import type { Student } from "../../model/class.ts";
import type { Entry } from "../../model/entry.ts";
import type { Download, TopLevel } from "../download.ts";
import type { CsvTable, ImportLayout, Roster } from "../roster/roster.ts";

/** A student's view of their grade, to be sent back. */
export interface StudentFeedback {
  student: Student;
  /** From their last submission on the platform, if they have one. */
  replyTo?: string;
  /** Their id in the platform's own roster, if they are in it. */
  rosterId?: string;
  html: string;
  text(): string;
}

/** An import file that is ready. */
export interface Upload {
  file: string;
  sheet: ImportLayout;
  /** The students whose score in it is 0. */
  zeros: string[];
  hasGroups: boolean;
}

/** All that is particular to one course platform. */
export interface Platform {
  title: string;
  /** Whether a name at the top of a download is of this platform's making. Most must be, unless one is enough. */
  isOwnName?(name: string, entries: Entry[]): boolean;
  isKnownByOneName?: boolean;
  /** `wrapper` is the name of the folder that held the download. */
  read(top: TopLevel, wrapper: string): Download | Promise<Download>;
  /** Undefined if the table is not this platform's export. The assignment's column may have any of `titles`. */
  readRoster?(table: CsvTable, titles: string[]): Roster | undefined;
  /** Where the download alone is enough for an import file. */
  bareSheet?(title: string): ImportLayout & { cellsOf(student: Student): string[] | undefined };
  /** Undefined if the bulk upload has no way to reach this student. */
  feedback?(reply: StudentFeedback): ZipItem | undefined | Promise<ZipItem | undefined>;
  /** What its import does with a score above the assignment's maximum, unless it takes it. */
  aboveMaximum?: string;
  /** How to upload the import file, in order. */
  importSteps?(upload: Upload): string[];
  /** How to upload `feedback.zip`, which comes after the grades. */
  feedbackStep?: string;
}
