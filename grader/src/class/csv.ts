import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "#core";
import { UsageError } from "../model/errors.ts";

export const DELIMITERS = [",", ";", "\t"];

const MAX_SHEET_BYTES = 50 * 1024 * 1024;
const SAVE_AS = 'Save it as "CSV UTF-8"';

export interface CsvLine {
  /** Where it starts in the file. */
  number: number;
  cells: string[];
}

export function refuseLine(name: string, line: number, cause: string): never {
  throw new UsageError(`${name}, line ${line}: ${cause}.`);
}

/** Excel's plain "CSV" is in a code page that the file does not name, so its accents are refused, not guessed. */
export function sheetText(name: string, bytes: Buffer): string {
  if (bytes.length > MAX_SHEET_BYTES) throw new UsageError(`${name} is larger than 50 MB, the limit.`);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04")
    throw new UsageError(`${name} is a workbook or a zip. ${SAVE_AS}.`);
  const text = decodeText(bytes);
  const bad = text.split(/\r\n?|\n/).findIndex((line) => /[\uFFFD\0]/.test(line));
  return bad === -1 ? text : refuseLine(name, bad + 1, `a character is not UTF-8, as in Excel's plain CSV. ${SAVE_AS}`);
}

/** The lines that have something in them. */
export function linesOf(name: string, text: string, delimiter: string): CsvLine[] {
  const lines: CsvLine[] = [];
  let number = 1;
  const keep = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim() !== "")) lines.push({ number, cells });
    number += cells.join().split(/\r\n?|\n/).length;
    return null;
  };
  try {
    const record_delimiter = ["\r\n", "\n", "\r"];
    parse(text, { delimiter, record_delimiter, relax_column_count: true, relax_quotes: true, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuseLine(
      name,
      number,
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote is opened and not closed" : error.message,
    );
  }
  return lines;
}
