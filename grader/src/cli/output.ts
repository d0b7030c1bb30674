import { fstatSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { SOURCE_NAME } from "#core";
import { replaceFile } from "../model/disk.ts";
import { ARCHIVE_NAME } from "../model/entry.ts";
import { messageOf, UsageError } from "../model/errors.ts";

/** Sends a report to the file that `--out` names, or else to standard output. One that is cut short is an error. */
export function deliver(report: string, out?: string): void {
  if (out !== undefined) save(out, `${stripVTControlCharacters(report)}\n`);
  else print(report);
}

function print(report: string): void {
  try {
    // Node's own stream does not notice a short write to a file.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, `${report}\n`);
    else console.log(report);
  } catch (error) {
    throw new UsageError(`Cannot write the report: ${messageOf(error)}`);
  }
}

export function save(path: string, content: string | Uint8Array): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, never replaced.
    if (stats && !stats.isFile()) writeFileSync(path, content);
    else replaceFile(stats ? realpathSync(path) : path, content);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** A mistyped `--out` must not overwrite a submission or a rubric. */
export function refuseIfNotReportName(out: string | undefined): void {
  if (out === undefined || /\.json$/i.test(out)) return;
  if ([ARCHIVE_NAME, SOURCE_NAME, /\.ya?ml$/i].some((name) => name.test(out))) {
    throw new UsageError(`--out names the file for the report, such as report.html, so it cannot be ${out}.`);
  }
}
