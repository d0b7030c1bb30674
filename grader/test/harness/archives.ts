import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { createSync } from "tar";
import yauzl from "yauzl";
import { folderOf } from "./run.ts";

export { zipOfTree as zip } from "../../../fixtures/sample-class.ts";

/** Swaps a name for another of the same length, to get names that no zip library will write. */
export const renameInZip = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

export function tarOfFolder(folder) {
  const file = join(folderOf(), "made.tar.gz");
  createSync({ gzip: true, cwd: folder, file }, ["."]);
  return readFileSync(file);
}

export const tar = (files) => tarOfFolder(folderOf(files));

export async function unzip(path) {
  const archive = await yauzl.fromBufferPromise(readFileSync(path));
  const files = {};
  const modes = {};
  for await (const entry of archive.eachEntry()) {
    files[entry.fileName] = await buffer(await archive.openReadStreamPromise(entry));
    modes[entry.fileName] = (entry.externalFileAttributes >>> 16) & 0o777;
  }
  return { files, modes };
}
