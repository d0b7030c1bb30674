import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "#core";
import type { Entry, FileEntry } from "../model/entry.ts";
import { isIgnored } from "./entry-names.ts";
import { MAX_FOLDER_DEPTH, refuseIfCrowded, refuseIfLarger } from "./limits.ts";

/** Links are listed, never followed. */
export function listFolder(root: string, maxEntries: number): Entry[] {
  const entries: Entry[] = [];
  const walk = (names: string[]): void => {
    for (const child of readdirSync(join(root, ...names), { withFileTypes: true })) {
      const path = [...names, child.name].join("/");
      refuseIfCrowded(root, entries.length, maxEntries);
      try {
        if (isIgnored(child.name)) entries.push({ path, kind: "ignored" });
        else if (child.isFile()) entries.push(fileOnDisk(root, path));
        else if (child.isSymbolicLink()) {
          entries.push({ path, kind: "link", target: readlinkSync(join(root, path)), isPacked: false });
        } else if (!child.isDirectory()) entries.push({ path, kind: "ignored" });
        else if (names.length >= MAX_FOLDER_DEPTH) {
          entries.push({ path, kind: "unusable", why: `Folders are nested more than ${MAX_FOLDER_DEPTH} deep.` });
        } else {
          entries.push({ path, kind: "folder" });
          walk([...names, child.name]);
        }
      } catch (error) {
        entries.push({ path, kind: "unusable", why: unreadable(path, error).message });
      }
    }
  };
  walk([]);
  return entries;
}

export function fileOnDisk(folder: string, path: string): FileEntry {
  const read = async (maxBytes: number): Promise<Buffer> => {
    try {
      refuseIfLarger(path, statSync(join(folder, path)).size, maxBytes);
      return readFileSync(join(folder, path));
    } catch (error) {
      throw unreadable(path, error);
    }
  };
  return { path, kind: "file", read };
}

/** Errors that are about the file are the submission's; any other, such as running out of handles, is thrown on. */
function unreadable(path: string, error: unknown): Refusal {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (!["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"].includes(code)) throw error;
  return new Refusal(`${path} cannot be read (${code}).`);
}
