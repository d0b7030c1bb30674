import { statSync } from "node:fs";
import { ADJUSTMENTS_NAME } from "../read-adjustments.ts";
import { GROUPS_NAME } from "../roster/read-groups.ts";
import { sha256Of } from "./file-names.ts";
import type { Files } from "./files.ts";
import { MARKS, REUSABLE } from "./marks-folder.ts";
import { SUBMISSIONS } from "./store.ts";

/** The outputs are up to date for as long as the folder has the stamp that it had when they were written. */
export interface FolderStamp {
  inputs: string;
  outputs: string;
}

/**
 * Changes whenever a file that the outputs are made from changes. It polls, because file watchers miss changes on
 * shared drives.
 */
export function inputsStamp(files: Files): string {
  const inFolders = [MARKS, REUSABLE, SUBMISSIONS].flatMap((folder) =>
    files.namesIn(folder).map((name) => `${folder}/${name}`),
  );
  const states = [ADJUSTMENTS_NAME, GROUPS_NAME, "roster.csv", "rubrics", ...inFolders].map((name) => {
    const stats = statSync(files.pathOf(name), { throwIfNoEntry: false });
    return [name, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  return sha256Of(JSON.stringify(states));
}

/** Changes when another command writes other outputs, or a merge brings someone else's. */
export function outputsStamp(files: Files): string {
  return sha256Of(files.read("checksums.txt") ?? "");
}
