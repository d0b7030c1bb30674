import { printableLine } from "#core";
import { UsageError } from "../../model/errors.ts";
import { DELIMITERS, type Line, linesOf, sheetText } from "../csv.ts";
import { PLATFORM_NAMES, PLATFORMS, type PlatformName } from "../platforms/table.ts";
import { columnsNamed, nameIn, type Roster, type Table } from "./roster.ts";

const MAX_TITLE_ROWS = 5;

/** A plain list of students has no platform. */
export type ClassRoster = Roster & { platform?: PlatformName };

/** Takes a platform's own export as it is, or any list with a column of ids and one of names. */
export function readRoster(name: string, bytes: Buffer, titles: string[]): ClassRoster {
  const text = sheetText(name, bytes);
  const hasBom = [0xef, 0xfe, 0xff].includes(bytes[0]);
  const start = text.slice(0, 2000);
  const likeliestFirst = DELIMITERS.toSorted((a, b) => start.split(b).length - start.split(a).length);
  let failure: unknown;
  for (const delimiter of likeliestFirst) {
    let lines: Line[] = [];
    try {
      lines = linesOf(name, text, delimiter);
    } catch (error) {
      failure ??= error;
    }
    const all = lines.map(({ cells }) => cells);
    for (const [at, header] of all.slice(0, MAX_TITLE_ROWS + 1).entries()) {
      const rows = all.slice(at + 1).filter((cells) => cells.join() !== header.join() && !isTotal(cells));
      const roster = rosterIn({ name, header, rows, delimiter, hasBom }, titles);
      if (roster) return tidied(roster, name, lines);
    }
  }
  throw (
    failure ??
    new UsageError(
      `${name} is not a platform's gradebook export or worksheet, nor a list with the columns id and name.`,
    )
  );
}

/** A row that someone has added in a spreadsheet: a label, and then nothing but numbers. */
function isTotal(cells: string[]): boolean {
  const [label, ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  return /^((grand |sub|class )?totals?|(class )?averages?):?$/i.test(label) && !/\p{L}/u.test(rest.join(""));
}

function rosterIn(table: Table, titles: string[]): ClassRoster | undefined {
  for (const platform of PLATFORM_NAMES) {
    const roster = PLATFORMS[platform].readRoster?.(table, titles);
    if (roster) return { ...roster, platform };
  }
  const idColumns = [/^(s|student ?)?id$/i, /^(e-?mail( address)?|user ?name|login)$/i].flatMap((name) =>
    columnsNamed(table, name),
  );
  const nameColumns = [/^((full )?name|student|last name)$/i, /^first name$/i].flatMap((name) =>
    columnsNamed(table, name),
  );
  if (idColumns.length === 0 || nameColumns.length === 0) return undefined;
  const people = table.rows.map((cells) => {
    const aliases = idColumns.flatMap((at) => cells[at]?.trim() || []);
    return { id: aliases[0] ?? "", name: nameIn(cells, nameColumns), aliases, cells };
  });
  return { people };
}

function tidied(roster: ClassRoster, name: string, lines: Line[]): ClassRoster {
  const ids = new Set<string>();
  for (const person of roster.people) {
    person.id = printableLine(person.id).trim();
    person.name = printableLine(person.name).trim() || person.id;
    const isShifted = roster.sheet && person.cells.slice(roster.sheet.header.length).some(Boolean);
    const flaw =
      person.id === ""
        ? "there is no id"
        : ids.has(person.id)
          ? `the id ${person.id} is there twice`
          : isShifted && "there are more cells than columns";
    if (flaw)
      throw new UsageError(`${name}, line ${lines.find(({ cells }) => cells === person.cells)?.number}: ${flaw}.`);
    ids.add(person.id);
  }
  return roster;
}
