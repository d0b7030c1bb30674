import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { ARCHIVE_NAME, type Entry, type FileEntry, shownName } from "../model/entry.ts";
import { UsageError } from "../model/errors.ts";
import { fileOnDisk, listFolder } from "./folder.ts";
import { MAX_ARCHIVE_BYTES, MAX_ENTRIES } from "./limits.ts";

/** What a folder or an archive holds; for any other file, just that file. */
export async function listPath(path: string, maxEntries: number = MAX_ENTRIES): Promise<Entry[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return listFolder(path, maxEntries);
  if (!stats?.isFile()) throw new UsageError(`There is no file or folder ${path}.`);
  const file = fileOnDisk(dirname(path), basename(path));
  if (!ARCHIVE_NAME.test(path)) return [file];
  if (!isZip(path) || stats.size <= MAX_ARCHIVE_BYTES / 2)
    return listArchive(file, await file.read(MAX_ARCHIVE_BYTES), maxEntries);
  return (await import("./zip.ts")).listZip(file.path, path, maxEntries);
}

export async function listArchive(
  archive: FileEntry,
  bytes: Buffer,
  maxEntries: number = MAX_ENTRIES,
): Promise<Entry[]> {
  const list = isZip(archive.path) ? (await import("./zip.ts")).listZip : (await import("./tar.ts")).listTar;
  return list(shownName(archive), bytes, maxEntries);
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}
