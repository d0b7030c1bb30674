import { posix } from "node:path";
import {
  ASSIGNMENTS,
  type Assignment,
  gatherWork,
  MAX_FILE_BYTES,
  MAX_README_BYTES,
  README_NAME,
  SOURCE_NAME,
  type UnreadFile,
  type Work,
} from "#core";
import { type Entry, type FileEntry, shownName } from "../model/entry.ts";
import { chooseCopy, copiesOf, isInSrc, isInside, nearestTopFirst, soleVersion } from "./choose-copy.ts";
import { usableFiles } from "./usable-files.ts";

const MAX_READMES = 10;
const MAX_STRAYS = 50;

/** Finds the assignment's files, however they were nested or packed. Throws a `Refusal` rather than guess. */
export async function readWork(entries: Entry[], assignment: Assignment): Promise<Work> {
  const files = await filesFor(assignment, entries);
  const chosen = new Map<string, FileEntry>();
  for (const path of assignment.files) {
    const copy = (await chooseCopy(path, copiesOf(path, files), assignment)) ?? loneFile(files, assignment);
    if (copy) chosen.set(path, copy);
  }
  const folders = [...new Set([...chosen.values()].map(folderOf))];
  const sources = new Map([...chosen].map(([path, copy]) => [path, [copy]]));
  for (const folder of folders) {
    for (const [path, copies] of sourcesIn(folder, files)) if (!sources.has(path)) sources.set(path, copies);
  }
  const readmes = readmesNear(folders, files);
  const used = new Set([...chosen.values(), ...readmes]);
  return gatherWork(
    assignment,
    [...sources].map(([path, copies]) => unreadFile(path, copies, MAX_FILE_BYTES)),
    readmes.map((file) => unreadFile(posix.basename(file.path), [file], MAX_README_BYTES)),
    files
      .filter((file) => !used.has(file))
      .sort(nearestTopFirst)
      .slice(0, MAX_STRAYS)
      .map(shownName),
  );
}

export function filesFor(assignment: Assignment, entries: Entry[]): Promise<FileEntry[]> {
  return usableFiles(entries, (files) => assignment.files.some((path) => copiesOf(path, files).some(isInSrc)));
}

/** Where one source is asked for and one is given, its name does not matter, unless it is another part's. */
export function loneFile(files: FileEntry[], { isFolder, files: asked }: Assignment): FileEntry | undefined {
  const sources = files.filter(({ path }) => /\.ts$/i.test(path));
  if (isFolder || asked.length > 1 || sources.length !== 1) return undefined;
  const isAnothers = ASSIGNMENTS.flatMap((other) => other.files).some((path) => copiesOf(path, files).length > 0);
  return isAnothers ? undefined : sources[0];
}

/** The folder's sources, under the paths that they would have if it were src/. */
function sourcesIn(folder: string, files: FileEntry[]): Map<string, FileEntry[]> {
  const sources = new Map<string, FileEntry[]>();
  for (const file of files
    .filter((file) => SOURCE_NAME.test(file.path) && isInside(folder, file.path))
    .sort(nearestTopFirst)) {
    const path = posix.join("src", file.path.slice(folder.length));
    sources.set(path, [...(sources.get(path) ?? []), file]);
  }
  return sources;
}

function readmesNear(folders: string[], files: FileEntry[]): FileEntry[] {
  const all = files.filter((file) => README_NAME.test(posix.basename(file.path))).sort(nearestTopFirst);
  const isAbove = (readme: FileEntry): boolean => folders.some((folder) => isInside(folderOf(readme), `${folder}/`));
  return all.some(isAbove) ? all.filter(isAbove).slice(-MAX_READMES) : all.slice(0, 1);
}

function folderOf({ path }: FileEntry): string {
  return path.split("/").slice(0, -1).join("/");
}

function unreadFile(path: string, copies: FileEntry[], maxBytes: number): UnreadFile {
  return { path, from: shownName(copies[0]), read: async () => (await soleVersion(copies)).read(maxBytes) };
}
