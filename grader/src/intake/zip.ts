import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { Refusal } from "#core";
import type { Entry } from "../model/entry.ts";
import { messageOf } from "../model/errors.ts";
import { ArchiveListing } from "./entry-names.ts";
import { refuseIfCrowded, refuseIfLarger } from "./limits.ts";

// Names are judged one by one here, so that one student's bad name cannot spoil a class's download.
const OPTIONS = { decodeStrings: false, autoClose: false };
const MAX_LINK_BYTES = 4096;

/** `source` is the zip itself, or the path of one that is too large to hold in memory. */
export async function listZip(name: string, source: Buffer | string, maxEntries: number): Promise<Entry[]> {
  const listing = new ArchiveListing();
  try {
    const zip = await (typeof source === "string"
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS));
    refuseIfCrowded(name, zip.entryCount, maxEntries);
    for await (const item of zip.eachEntry()) {
      const rawName = nameOf(item);
      const path = listing.admit(rawName);
      if (path === undefined) continue;
      listing.entries.push(/[\\/]$/.test(rawName) ? { path, kind: "folder" } : await entryFor(path, item, zip, name));
    }
  } catch (error) {
    throw damaged(name, error);
  }
  return listing.entries;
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

function damaged(name: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(`${name} is cut off, damaged or not a zip (${messageOf(error).split(". ")[0]}).`);
}
