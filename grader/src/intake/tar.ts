import { posix } from "node:path";
import { entries, type ReadEntry } from "tar";
import { MAX_FILE_BYTES, MAX_README_BYTES, README_NAME, Refusal, SOURCE_NAME } from "#core";
import { ARCHIVE_NAME, type Entry } from "../model/entry.ts";
import { messageOf } from "../model/errors.ts";
import { ArchiveListing } from "./entry-names.ts";
import { MAX_ARCHIVE_BYTES, refuseIfBomb, refuseIfLarger, refuseIfTooManyFiles } from "./limits.ts";

export async function listTar(name: string, archive: Buffer, maxEntries: number): Promise<Entry[]> {
  const listing = new ArchiveListing();
  const seen = { entries: 0, bytes: 0, keptBytes: 0 };
  try {
    for await (const item of entries(archive, { strict: true })) {
      seen.entries += 1;
      seen.bytes += item.size;
      const path = listing.admit(item.path);
      if (path !== undefined && isWorthKeeping(path, item)) seen.keptBytes += item.size;
      refuseIfTooManyFiles(name, seen.entries, maxEntries);
      refuseIfBomb(name, seen.bytes);
      refuseIfLarger(`The code in ${name}`, seen.keptBytes, MAX_ARCHIVE_BYTES);
      if (path !== undefined) listing.entries.push(await entryFor(path, item));
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${name} is cut off, damaged or not a tar archive (${messageOf(error)}).`);
  }
  return listing.entries;
}

/** A tar can only be read from start to end, so whatever might be needed later is kept as it goes by. */
function isWorthKeeping(path: string, { size }: ReadEntry): boolean {
  if (README_NAME.test(posix.basename(path))) return size <= MAX_README_BYTES;
  return SOURCE_NAME.test(path) ? size <= MAX_FILE_BYTES : ARCHIVE_NAME.test(path);
}

async function entryFor(path: string, item: ReadEntry): Promise<Entry> {
  const { type, size, linkpath = "" } = item;
  if (type === "Directory") return { path, kind: "folder" };
  if (type === "SymbolicLink") return { path, kind: "link", target: linkpath, isPacked: true };
  if (type === "Link") {
    // A hard link names its target from the top of the archive.
    const toTop = posix.isAbsolute(linkpath) ? "" : "../".repeat(path.split("/").length - 1);
    return { path, kind: "link", target: toTop + linkpath, isPacked: true };
  }
  const kept = isWorthKeeping(path, item) ? Buffer.from(await item.arrayBuffer()) : undefined;
  const read = async (maxBytes: number): Promise<Buffer> => {
    refuseIfLarger(path, size, maxBytes);
    if (!kept) throw new Refusal(`${path} cannot be read from a tar archive. Unpack it first.`);
    return kept;
  };
  return { path, kind: "file", read };
}
