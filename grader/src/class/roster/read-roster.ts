import { printableLine } from "#core";
import { UsageError } from "../../model/errors.ts";
import { PLATFORM_NAMES, PLATFORMS, type PlatformName } from "../platforms/table.ts";
import { idColumns, nameColumns, readTable, refuseRow } from "./read-table.ts";
import { type CsvTable, columnsNamed, nameIn, type Roster } from "./roster.ts";

const STAFF_ROLE = /^(teacher|instructor|h?ta|head ta|staff)$/i;

/** A plain list of students has no platform. */
export type ClassRoster = Roster & { platform?: PlatformName };

/** Takes a platform's own export as it is, or any list with a column of ids and one of names. */
export function readRoster(name: string, bytes: Buffer, titles: string[]): ClassRoster {
  const roster = readTable(name, bytes, (table) => {
    const found = platformRoster(table, titles) ?? plainRoster(table);
    return found && tidied(found, table);
  });
  if (roster) return roster;
  throw new UsageError(
    `${name} is not a platform's gradebook export or worksheet, nor a list with the columns id and name.`,
  );
}

function platformRoster(table: CsvTable, titles: string[]): ClassRoster | undefined {
  for (const platform of PLATFORM_NAMES) {
    const roster = PLATFORMS[platform].readRoster?.(table, titles);
    if (roster) return { ...roster, platform };
  }
  return undefined;
}

function plainRoster(table: CsvTable): Roster | undefined {
  const [ids, names] = [idColumns(table), nameColumns(table)];
  if (ids.length === 0 || names.length === 0) return undefined;
  const [roleAt] = columnsNamed(table, /^role$/i);
  // Gradescope's "Download Grades" has it.
  const [latenessAt] = columnsNamed(table, /^Lateness \(H:M:S\)$/i);
  const people = table.rows
    .filter((cells) => !STAFF_ROLE.test(cells[roleAt]?.trim()))
    .map((cells) => {
      const aliases = ids.flatMap((at) => cells[at]?.trim() || []);
      const lateness = /[1-9]/.test(cells[latenessAt] ?? "") ? `${cells[latenessAt].trim()} late` : undefined;
      return { id: aliases[0] ?? "", name: nameIn(cells, names), aliases, cells, lateness };
    });
  return { people };
}

function tidied(roster: ClassRoster, table: CsvTable): ClassRoster {
  const ids = new Set<string>();
  for (const person of roster.people) {
    person.id = printableLine(person.id).trim();
    person.name = printableLine(person.name).trim() || person.id;
    if (person.id === "") refuseRow(table, person.cells, "there is no id");
    if (ids.has(person.id)) refuseRow(table, person.cells, `the id ${person.id} is there twice`);
    if (roster.sheet && person.cells.slice(table.header.length).some(Boolean))
      refuseRow(table, person.cells, "there are more cells than columns");
    ids.add(person.id);
  }
  return roster;
}
