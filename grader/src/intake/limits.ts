import { Refusal } from "#core";

const MEGABYTE = 1024 * 1024;
export const MAX_ARCHIVE_BYTES = 256 * MEGABYTE;
const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
export const MAX_ENTRIES = 200_000;
export const MAX_FOLDER_DEPTH = 40;
export const MAX_ARCHIVE_DEPTH = 3;
export const MAX_COPIES = 50;
export const MAX_INNER_ARCHIVES = 20;

export function refuseIfLarger(name: string, bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new Refusal(`${name} is larger than ${maxBytes / MEGABYTE} MB, the limit.`);
}

export function refuseIfBomb(name: string, unpackedBytes: number): void {
  if (unpackedBytes > MAX_UNPACKED_BYTES) throw new Refusal(`${name} unpacks to more than 1 GB, the limit.`);
}

export function refuseIfTooManyFiles(name: string, entries: number, maxEntries: number): void {
  if (entries > maxEntries) throw new Refusal(`${name} holds more than ${maxEntries} files, the limit.`);
}
