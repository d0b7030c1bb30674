// What a platform's gradebook export is read into, and the parts of reading it that platforms have in common.
import type { Student } from "../../model/class.ts";
import { UsageError } from "../../model/errors.ts";
import { Index, wordsOf } from "./names.ts";

export interface CsvTable {
  /** For messages. */
  name: string;
  header: string[];
  rows: string[][];
  delimiter: string;
  hasBom: boolean;
  /** Where one of the rows is in the file. */
  lineOf(cells: string[]): number;
}

export interface Enrolled {
  id: string;
  name: string;
  /** Other ids and addresses, by which staff may name them. */
  aliases: string[];
  cells: string[];
  /** Why their grade on the platform must be left alone. */
  barredBecause?: string;
  /** Set if the platform says that their work was late, such as "2 hours late". */
  lateness?: string;
}

/** The roster's rows that match. Several rows are either a team or an ambiguous match. */
export interface Match {
  rows: Enrolled[];
  isTeam?: boolean;
}

/** How to make the import file out of the export. */
export interface ImportLayout extends Partial<CsvTable> {
  header: string[];
  /** The columns of the import file: those that identify the student, and this assignment's grade. */
  columns: number[];
  nameColumns: number[];
  gradeColumn: number;
  maxScore?: number;
  isPercent?: boolean;
  /** What the column holds instead, such as "Letter". */
  takesNoNumbers?: string;
  /** Elsewhere a row with no grade is left out, as an empty cell may erase one. */
  keepsEveryRow?: boolean;
}

export interface Roster {
  people: Enrolled[];
  /** Finds a student of the same platform's download. */
  whose?(student: Student): Match;
  sheet?: ImportLayout;
}

/** `first_name` and `first-name` are read as `first name`. */
export function columnsNamed({ header }: CsvTable, name: RegExp): number[] {
  return [...header.keys()].filter((at) =>
    [header[at], header[at].replace(/[_-]/g, " ")].some((it) => name.test(it.trim())),
  );
}

/** Never guessed, as the wrong column is another assignment's grade. */
export function gradeColumn(
  table: CsvTable,
  titles: string[],
  titleIn: (header: string) => string | undefined,
): number {
  const found = table.header.map((name) => titleIn(name.trim()));
  for (const title of titles) {
    const key = wordsOf(title).join(" ");
    const columns = [...found.keys()].filter((at) => found[at] !== undefined && wordsOf(found[at]).join(" ") === key);
    if (columns.length === 1) return columns[0];
    if (columns.length > 1)
      throw new UsageError(`${table.name} has ${columns.length} columns for "${title}". Delete all but one.`);
  }
  throw new UsageError(
    `${table.name} has no column for "${titles[0]}". The rubric's title must be the assignment's on the platform. ` +
      `It has: ${found.filter(Boolean).join("; ") || "none"}.`,
  );
}

export function nameIn(cells: string[], columns: number[]): string {
  return columns
    .map((at) => cells[at]?.trim())
    .filter(Boolean)
    .join(", ");
}

export function numberIn(cell: string | undefined): number | undefined {
  return cell !== undefined && /^\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : undefined;
}

export function byId(people: Enrolled[]): (student: Student) => Match {
  const index = new Index(people, ({ id }) => [id.toLowerCase()]);
  return ({ id }) => ({ rows: index.get([id.toLowerCase()]) });
}
