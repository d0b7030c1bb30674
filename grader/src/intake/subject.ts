import { posix } from "node:path";
import { ASSIGNMENTS, type Assignment, outline, Refusal } from "#core";
import type { Entry, FileEntry } from "../model/entry.ts";
import { stubFor } from "../model/installation.ts";
import { copiesOf, textOf } from "./choose-copy.ts";
import { filesFor, loneFile } from "./read-work.ts";

const CODE_NAME = /\.([jt]sx?|py|ipynb|java|kt|c|cc|cpp|cs|go|rs|rb|hs|ml|rkt|pl|sql)$/i;

/** Whether a submission is work on this assignment, work on another, or gives no sign, as a PDF does. */
export async function subjectOf(entries: Entry[], assignment: Assignment): Promise<"this" | "another" | "unclear"> {
  try {
    const files = await filesFor(assignment, entries);
    // A hand-in holds the stubs of the other parts too, so only files that were worked on count.
    for (const path of [...assignment.files, ...ASSIGNMENTS.flatMap((other) => other.files)]) {
      if (await isWorkedOn(path, files, assignment)) return assignment.files.includes(path) ? "this" : "another";
    }
    const lone = loneFile(files, assignment);
    if (lone && (await hasAnExportOf(stubFor(assignment.files[0], assignment), lone))) return "this";
    const stems = assignment.files.map((path) => posix.basename(path, ".ts"));
    if (files.some(({ path }) => stems.some((stem) => posix.basename(path).toLowerCase().includes(stem))))
      return "this";
    return files.some(({ path }) => CODE_NAME.test(path)) ? "another" : "unclear";
  } catch (error) {
    if (error instanceof Refusal) return "unclear";
    throw error;
  }
}

async function isWorkedOn(path: string, files: FileEntry[], assignment: Assignment): Promise<boolean> {
  const [copy] = copiesOf(path, files);
  const stubsIn = (text: string): number => outline(path, text).stubs.length;
  return copy !== undefined && stubsIn(await textOf(copy)) < stubsIn(stubFor(path, assignment));
}

async function hasAnExportOf(stub: string, file: FileEntry): Promise<boolean> {
  const text = await textOf(file);
  return [...stub.matchAll(/^export \S+ (\w+)/gm)].some(([, name]) => text.includes(name));
}
