import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "#core";
import { codeOf, patiently } from "../model/disk.ts";
import type { Entry, FileEntry } from "../model/entry.ts";
import { isIgnored } from "./entry-names.ts";
import { MAX_FOLDER_DEPTH, refuseIfCrowded, refuseIfLarger } from "./limits.ts";

/** Links are listed, never followed. */
export function listFolder(root: string, maxEntries: number): Entry[] {
  const entries: Entry[] = [];
  const walk = (names: string[]): void => {
    for (const child of patiently(() => readdirSync(join(root, ...names), { withFileTypes: true }))) {
      const path = [...names, child.name].join("/");
      refuseIfCrowded(root, entries.length, maxEntries);
      try {
        const found = isIgnored(child.name) ? undefined : targetOrKind(join(root, path), child);
        if (typeof found === "string") entries.push({ path, kind: "link", target: found, isPacked: false });
        else if (found?.isFile()) entries.push(fileOnDisk(root, path));
        else if (!found?.isDirectory()) entries.push({ path, kind: "ignored" });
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

/** Windows lists OneDrive's files and folders as links, which `readlink` then says that they are not. */
function targetOrKind(path: string, child: Dirent): string | Dirent | Stats {
  if (!child.isSymbolicLink()) return child;
  try {
    return patiently(() => readlinkSync(path));
  } catch (error) {
    if (!["EINVAL", "UNKNOWN"].includes(codeOf(error))) throw error;
    return patiently(() => lstatSync(path));
  }
}

export function fileOnDisk(folder: string, path: string): FileEntry {
  const read = async (maxBytes: number): Promise<Buffer> => {
    try {
      return patiently(() => {
        refuseIfLarger(path, statSync(join(folder, path)).size, maxBytes);
        return readFileSync(join(folder, path));
      });
    } catch (error) {
      throw unreadable(path, error);
    }
  };
  return { path, kind: "file", read };
}

/** Errors that are about the file are the submission's; any other, such as running out of handles, is thrown on. */
function unreadable(path: string, error: unknown): Refusal {
  const code = codeOf(error);
  if (!["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"].includes(code)) throw error;
  return new Refusal(`${path} cannot be read (${code}).`);
}
