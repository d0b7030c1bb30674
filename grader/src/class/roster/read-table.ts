import { type CsvLine, DELIMITERS, linesOf, refuseLine, sheetText } from "../csv.ts";
import { type CsvTable, columnsNamed } from "./roster.ts";

const MAX_TITLE_ROWS = 5;

/** Tries each separator, and each of the first lines as the header, until `read` recognises the table. */
export function readTable<T>(name: string, bytes: Buffer, read: (table: CsvTable) => T | undefined): T | undefined {
  const text = sheetText(name, bytes);
  const hasBom = [0xef, 0xfe, 0xff].includes(bytes[0]);
  const start = text.slice(0, 2000);
  const likeliestFirst = DELIMITERS.toSorted((a, b) => start.split(b).length - start.split(a).length);
  let failure: unknown;
  for (const delimiter of likeliestFirst) {
    let lines: CsvLine[] = [];
    try {
      lines = linesOf(name, text, delimiter);
    } catch (error) {
      failure ??= error;
    }
    const all = lines.map(({ cells }) => cells);
    const numbers = new Map(lines.map(({ cells, number }) => [cells, number]));
    const lineOf = (cells: string[]): number => numbers.get(cells) ?? 0;
    for (const [at, header] of all.slice(0, MAX_TITLE_ROWS + 1).entries()) {
      const rows = all.slice(at + 1).filter((cells) => cells.join() !== header.join() && !isTotal(cells));
      const found = read({ name, header, rows, delimiter, hasBom, lineOf });
      if (found) return found;
    }
  }
  if (failure) throw failure;
  return undefined;
}

export function refuseRow(table: CsvTable, cells: string[], cause: string): never {
  return refuseLine(table.name, table.lineOf(cells), cause);
}

/** The columns of a list of students that hold an id of some kind, the best first. */
export function idColumns(table: CsvTable): number[] {
  const kinds = [
    /^canvas user id$/i,
    /^((s|student ?|user ?|org ?defined ?)?id|id number)$/i,
    /^(e ?mail( address)?|user ?name|login( id)?)$/i,
  ];
  return kinds.flatMap((kind) => columnsNamed(table, kind));
}

/** The whole name, or the last name and then the first. */
export function nameColumns(table: CsvTable): number[] {
  const [whole] = columnsNamed(table, /^((full |student )?name|student)$/i);
  const parts = [/^(last ?name|surname)$/i, /^first ?name$/i].flatMap((kind) => columnsNamed(table, kind));
  return whole !== undefined && parts.length < 2 ? [whole, ...parts] : parts;
}

/** A row that someone has added in a spreadsheet: a label, and then nothing but numbers. */
function isTotal(cells: string[]): boolean {
  const [label, ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  return /^((grand |sub|class )?totals?|(class )?averages?):?$/i.test(label) && !/\p{L}/u.test(rest.join(""));
}
