import type { Entry } from "../../model/entry.ts";
import { type Download, filesOf, gatherAttempts, type Handin, type TopLevel } from "../download.ts";
import { Index, nameKeys } from "../roster/names.ts";
import { columnsNamed, gradeColumn, nameIn, numberIn, type Roster, type Table } from "../roster/roster.ts";
import { readingsOf } from "./dates.ts";
import type { Platform } from "./platform.ts";

/** A name may hold ` - `, so the date is the first piece after it that has a year and more digits. */
const NAME =
  /^(?<attempt>(?<id>\d+)-(?<assignmentId>\d+) - (?<name>.+?) - (?<date>(?:(?! - ).)*?\b20\d\d\b(?:(?! - ).)*?\d(?:(?! - ).)*))(?: - (?<file>.+))?$/s;

export const brightspace: Platform = {
  title: "Brightspace",
  isOwnName: (name) => NAME.test(name),
  read,
  readRoster,
  aboveMaximum: "may skip",
  feedback: ({ replyTo, html }) => (replyTo ? { path: `${replyTo}/feedback.html`, content: html } : undefined),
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
function readRoster(table: Table, titles: string[]): Roster | undefined {
  const keyColumns = columnsNamed(table, /^(OrgDefinedId|Username)$/i);
  const [endAt] = columnsNamed(table, /^End-of-Line Indicator$/i);
  if (keyColumns.length === 0 || endAt === undefined) return undefined;
  const gradeAt = gradeColumn(table, titles, (name) => /^(.*) Points Grade\b/is.exec(name)?.[1]);
  const nameColumns = columnsNamed(table, /^(Last|First) Name$/i);
  const aliasColumns = [...keyColumns, ...columnsNamed(table, /^Email$/i)];
  const people = table.rows.map((cells) => {
    const aliases = aliasColumns.map((at) => (cells[at] ?? "").replace(/^#/, "")).filter(Boolean);
    return { id: aliases[0] ?? "", name: nameIn(cells, nameColumns), aliases, cells };
  });
  const named = new Index(people, ({ name }) => nameKeys(name));
  const columns = [...keyColumns, ...nameColumns, gradeAt, endAt].sort((a, b) => a - b);
  const maxScore = numberIn(/MaxPoints:([\d.,]+)/i.exec(table.header[gradeAt])?.[1]);
  return {
    people,
    whose: ({ name }) => ({ rows: named.get(nameKeys(name)) }),
    sheet: { ...table, columns, nameColumns, gradeColumn: gradeAt, maxScore },
  };
}
