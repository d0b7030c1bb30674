import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Assignment, CheckerSetup, Work } from "#core";
import {
  checkHandin,
  gatherWork,
  type HandinVerdict,
  README_NAME,
  SOURCE_NAME,
  SUPPORT_FILES,
  type UnreadFile,
} from "#core";

export const LAB_FOLDER: string = fileURLToPath(new URL("..", import.meta.url));

/** Where kit/build.js puts what it compiles. */
export const inCache = (name: string): string => join(LAB_FOLDER, ".cache", name);

const CHECKER_MILLISECONDS = 60_000;

export const CHECKER_SETUP: CheckerSetup = {
  supportFolder: join(LAB_FOLDER, "support"),
  scratchFolder: tmpdir(),
  supervise: (checker) => setTimeout(() => checker.kill(), CHECKER_MILLISECONDS).unref(),
};

/** If only one file is handed in, as in Part 3, the others are ignored. */
export function sourcesOnDisk({ files, isFolder }: Assignment): UnreadFile[] {
  const folder = join(LAB_FOLDER, "src");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const paths = names
    .map((name) => `src/${name.replaceAll(sep, "/")}`)
    .filter((path) => SOURCE_NAME.test(path) && !/\/(\.|node_modules\/)/.test(path));
  // src/Trie.ts is src/trie.ts, as it is to Windows and macOS.
  const properName = (path: string): string =>
    files.find((file) => file === path.toLowerCase() && !paths.includes(file)) ?? path;
  const all = paths.sort().map((path) => unreadFile(properName(path), path));
  return all.filter(({ path }) => isFolder || files.includes(path));
}

export function readmesOnDisk(): UnreadFile[] {
  const names = readdirSync(LAB_FOLDER).filter((name) => README_NAME.test(name));
  return names.map((name) => unreadFile(name, name));
}

export function supportOnDisk(): UnreadFile[] {
  return SUPPORT_FILES.filter((path) => existsSync(join(LAB_FOLDER, path))).map((path) => unreadFile(path, path));
}

export function checkLabFolder(assignment: Assignment): Promise<HandinVerdict> {
  const gather = (): Promise<Work> => gatherWork(assignment, sourcesOnDisk(assignment), readmesOnDisk());
  return checkHandin(gather, CHECKER_SETUP, supportOnDisk);
}

function unreadFile(path: string, from: string): UnreadFile {
  return { path, from, read: () => readFile(join(LAB_FOLDER, from)) };
}
