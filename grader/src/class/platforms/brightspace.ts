import type { Entry } from "../../model/entry.ts";
import { UsageError } from "../../model/errors.ts";
import { type Download, filesOf, gatherAttempts, type Handin, type TopLevel } from "../download.ts";
import { Index, nameKeys } from "../roster/names.ts";
import {
  type CsvTable,
  columnsNamed,
  type Enrolled,
  gradeColumn,
  nameIn,
  numberIn,
  type Roster,
} from "../roster/roster.ts";
import { readingsOf } from "./dates.ts";
import type { Platform } from "./platform.ts";

/** A name may hold ` - `, so the date is the first piece after it that has a year and more digits. */
const NAME =
  /^(?<attempt>(?<id>\d+)-(?<assignmentId>\d+) - (?<name>.+?) - (?<date>(?:(?! - ).)*?\b20\d\d\b(?:(?! - ).)*?\d(?:(?! - ).)*))(?: - (?<file>.+))?$/s;
const POINTS_COLUMN = /^(.*) Points Grade\b/is;

export const brightspace: Platform = {
  title: "Brightspace",
  isOwnName: (name) => NAME.test(name),
  read,
  readRoster,
  aboveMaximum: "may skip",
  feedback: ({ replyTo, html }) => (replyTo ? { path: `${replyTo}/feedback.html`, content: html } : undefined),
  importSteps: ({ file }) => [`In Grades, choose Import, and upload ${file}.`],
  feedbackStep: 'In the assignment\'s submissions, choose "Add Feedback Files", upload feedback.zip, and publish.',
};

function read(top: TopLevel): Download {
  const withoutIndex = new Map([...top].filter(([name]) => name !== "index.html"));
  const { handins, strays } = gatherAttempts(brightspace.title, withoutIndex, (topName, entries) => {
    const fields = NAME.exec(topName)?.groups;
    if (!fields) return undefined;
    const { attempt, id, assignmentId, name, file = "" } = fields;
    const student = { id, name, isLate: false };
    return { student, attempt, assignmentId, replyTo: attempt, entries: filesOf(topName, file, entries) };
  });
  return { handins: new Index(handins, ({ students }) => [students[0].id]).groups().flatMap(inOrder), strays };
}

/** One student's attempts, oldest first. Where 04/01 may be January or April, both must give the same order. */
function inOrder(attempts: Handin[]): Handin[] {
  const dated = attempts.map((handin) => {
    const readings = readingsOf(NAME.exec(handin.replyTo ?? "")?.groups?.date ?? "");
    const possible = new Set(readings.filter((time) => !Number.isNaN(time)));
    return { readings, handin: { ...handin, stamp: possible.size === 1 ? [...possible][0] : undefined } };
  });
  if (dated.length === 1) return [dated[0].handin];
  const orders = [0, 1]
    .filter((way) => dated.every(({ readings }) => !Number.isNaN(readings[way])))
    .map((way) => dated.toSorted((a, b) => a.readings[way] - b.readings[way]).map(({ handin }) => handin));
  if (orders.length > 0 && orders.every((order) => order.at(-1) === orders[0].at(-1))) return orders[0];
  const names = attempts.map(({ replyTo }) => replyTo).join("; ");
  const unusable: Entry = { path: "", kind: "unusable", why: `The dates do not show which attempt is last: ${names}.` };
  return [{ ...attempts[0], entries: [unusable] }];
}

/** Neither of the export's keys is in the download, so students are matched by name. */
function readRoster(table: CsvTable, titles: string[]): Roster | undefined {
  const keyColumns = columnsNamed(table, /^(OrgDefinedId|Username)$/i);
  const [endAt] = columnsNamed(table, /^End-of-Line Indicator$/i);
  if (keyColumns.length === 0 || endAt === undefined) return undefined;
  refuseIfNoPoints(table, titles);
  const gradeAt = gradeColumn(table, titles, (name) => POINTS_COLUMN.exec(name)?.[1]);
  const nameColumns = columnsNamed(table, /^(Last|First) Name$/i);
  const people = peopleIn(table, keyColumns, nameColumns);
  const named = new Index(people, ({ name }) => nameKeys(name));
  const columns = [...keyColumns, ...nameColumns, gradeAt, endAt].sort((a, b) => a - b);
  const maxScore = numberIn(/MaxPoints:([\d.,]+)/i.exec(table.header[gradeAt])?.[1]);
  return {
    people,
    whose: ({ name }) => ({ rows: named.get(nameKeys(name)) }),
    sheet: { ...table, columns, nameColumns, gradeColumn: gradeAt, maxScore },
  };
}

/** Demo accounts share one OrgDefinedId, or have none, so a row goes by the first key that is its own. */
function peopleIn(table: CsvTable, keyColumns: number[], nameColumns: number[]): Enrolled[] {
  const valuesIn = (cells: string[], columns: number[]): string[] =>
    columns.map((at) => (cells[at] ?? "").trim().replace(/^#/, "")).filter(Boolean);
  const byKey = new Index(table.rows, (cells) => valuesIn(cells, keyColumns));
  const emailColumns = columnsNamed(table, /^Email$/i);
  return table.rows.map((cells) => {
    const keys = valuesIn(cells, keyColumns).filter((key) => byKey.get([key]).length === 1);
    const aliases = [...keys, ...valuesIn(cells, emailColumns)];
    const barredBecause = keys.length > 0 ? undefined : "Brightspace's export gives them no id of their own";
    return {
      id: aliases[0] ?? `line ${table.lineOf(cells)}`,
      name: nameIn(cells, nameColumns),
      aliases,
      cells,
      barredBecause,
    };
  });
}

function refuseIfNoPoints(table: CsvTable, titles: string[]): void {
  const isAssignments = (header: string): boolean =>
    titles.some((title) => header.toLowerCase().startsWith(title.toLowerCase()));
  const hasPoints = (header: string): boolean => POINTS_COLUMN.test(header);
  const own = table.header.filter(isAssignments);
  if ((own.length > 0 ? own : table.header).some(hasPoints)) return;
  throw new UsageError(
    `${table.name} has no "Points Grade" column for the assignment. Export it from Brightspace again, with "Points grade" ticked.`,
  );
}
