import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { Refusal } from "#core";
import { codeOf, retryIfLocked } from "../model/disk.ts";
import type { Entry } from "../model/entry.ts";
import { messageOf } from "../model/errors.ts";
import { ArchiveListing } from "./entry-names.ts";
import { refuseIfLarger, refuseIfTooManyFiles } from "./limits.ts";

// Names are judged one by one here, so that one student's bad name cannot spoil a class's download.
const OPTIONS = { decodeStrings: false, autoClose: false };
const MAX_LINK_BYTES = 4096;

/** `source` is the zip itself, or the path of one that is too large to hold in memory. */
export async function listZip(name: string, source: Buffer | string, maxEntries: number): Promise<Entry[]> {
  const listing = new ArchiveListing();
  const file = typeof source === "string" ? retryIfLocked(() => openSync(source, "r")) : source;
  try {
    const zip = await (typeof file === "number"
      ? yauzl.fromFdPromise(file, OPTIONS)
      : yauzl.fromBufferPromise(file, OPTIONS));
    const countRightly = (): void => {
      if (zip.entriesRead === zip.entryCount && hasEntryAt(file, Number(zip.readEntryCursor)))
        zip.entryCount += 0x10000;
      refuseIfTooManyFiles(name, zip.entryCount, maxEntries);
    };
    countRightly();
    for await (const item of zip.eachEntry()) {
      countRightly();
      const rawName = nameOf(item);
      const path = listing.admit(rawName);
      if (path === undefined) continue;
      listing.entries.push(/[\\/]$/.test(rawName) ? { path, kind: "folder" } : await entryFor(path, item, zip, name));
    }
  } catch (error) {
    if (typeof file === "number") closeSync(file);
    throw damaged(name, error);
  }
  return listing.entries;
}

/** Finder lets a zip's 16-bit count of entries wrap round, so the directory may go on past its stated end. */
function hasEntryAt(file: Buffer | number, position: number): boolean {
  const start = Buffer.alloc(4);
  if (typeof file === "number") readSync(file, start, 0, start.length, position);
  else file.copy(start, 0, Math.min(position, file.length));
  return start.toString("latin1") === "PK\x01\x02";
}

/** macOS and the course platforms write UTF-8 names without setting the flag that says so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true);
}

async function entryFor(path: string, item: yauzl.Entry, zip: yauzl.ZipFile, name: string): Promise<Entry> {
  if (item.isEncrypted()) return { path, kind: "unusable", why: `${name} is encrypted. Zip it without a password.` };
  const read = async (maxBytes: number): Promise<Buffer> => {
    refuseIfLarger(path, item.uncompressedSize, maxBytes);
    try {
      const bytes = await buffer(await zip.openReadStreamPromise(item));
      if (crc32(bytes) !== item.crc32) throw new Error(`${path} fails its checksum`);
      return bytes;
    } catch (error) {
      throw damaged(name, error);
    }
  };
  const isLink = item.externalFileAttributes >>> 28 === 0o12;
  if (!isLink) return { path, kind: "file", unpackedSize: item.uncompressedSize, read };
  return read(MAX_LINK_BYTES).then(
    (target): Entry => ({ path, kind: "link", target: target.toString(), isPacked: true }),
    (error): Entry => ({ path, kind: "unusable", why: messageOf(error) }),
  );
}

function damaged(name: string, error: unknown): unknown {
  // A failure of the disk is not the zip's.
  if (error instanceof Refusal || /^E[A-Z]+$/.test(codeOf(error))) return error;
  return new Refusal(`${name} is cut off, damaged or not a zip (${messageOf(error).split(". ")[0]}).`);
}
