import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "#core";
import { codeOf, retryIfLocked } from "../model/disk.ts";
import type { Entry, FileEntry } from "../model/entry.ts";
import { isIgnored } from "./entry-names.ts";
import { MAX_FOLDER_DEPTH, refuseIfLarger, refuseIfTooManyFiles } from "./limits.ts";

/** Links are listed, never followed. */
export function listFolder(root: string, maxEntries: number): Entry[] {
  const entries: Entry[] = [];
  const walk = (names: string[]): void => {
    for (const child of retryIfLocked(() => readdirSync(join(root, ...names), { withFileTypes: true }))) {
      const path = [...names, child.name].join("/");
      refuseIfTooManyFiles(root, entries.length, maxEntries);
      try {
        const entry = entryFor(root, path, child, names.length);
        entries.push(entry);
        if (entry.kind === "folder") walk([...names, child.name]);
      } catch (error) {
        entries.push({ path, kind: "unusable", why: unreadable(path, error).message });
      }
    }
  };
  walk([]);
  return entries;
}

function entryFor(root: string, path: string, child: Dirent, depth: number): Entry {
  if (isIgnored(child.name)) return { path, kind: "ignored" };
  const found = targetOrKind(join(root, path), child);
  if (typeof found === "string") return { path, kind: "link", target: found, isPacked: false };
  if (found.isFile()) return fileOnDisk(root, path);
  if (!found.isDirectory()) return { path, kind: "ignored" };
  if (depth < MAX_FOLDER_DEPTH) return { path, kind: "folder" };
  return { path, kind: "unusable", why: `Folders are nested more than ${MAX_FOLDER_DEPTH} deep.` };
}

/** Windows lists OneDrive's files and folders as links, which `readlink` then says that they are not. */
function targetOrKind(path: string, child: Dirent): string | Dirent | Stats {
  if (!child.isSymbolicLink()) return child;
  try {
    return retryIfLocked(() => readlinkSync(path));
  } catch (error) {
    if (!["EINVAL", "UNKNOWN"].includes(codeOf(error))) throw error;
    return retryIfLocked(() => lstatSync(path));
  }
}

export function fileOnDisk(folder: string, path: string): FileEntry {
  const read = async (maxBytes: number): Promise<Buffer> => {
    try {
      return retryIfLocked(() => {
        refuseIfLarger(path, statSync(join(folder, path)).size, maxBytes);
        return readFileSync(join(folder, path));
      });
    } catch (error) {
      throw unreadable(path, error);
    }
  };
  return { path, kind: "file", read };
}

/**
 * An error about the file itself makes the submission ungradable. Any other, such as too many open files, is rethrown.
 */
function unreadable(path: string, error: unknown): Refusal {
  const code = codeOf(error);
  if (!["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"].includes(code)) throw error;
  return new Refusal(`${path} cannot be read (${code}).`);
}
