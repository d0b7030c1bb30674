import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Assignment } from "#core";
import { checkHandin, gatherWork, README_NAME, SOURCE_NAME, type UnreadFile, type Verdict } from "#core";

export const LAB_FOLDER: string = fileURLToPath(new URL("..", import.meta.url));

const CHECKER_MILLISECONDS = 60_000;

export function sourcesOnDisk({ files }: Assignment): UnreadFile[] {
  const folder = join(LAB_FOLDER, "src");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const paths = names
    .map((name) => `src/${name.replaceAll(sep, "/")}`)
    .filter((path) => SOURCE_NAME.test(path) && !/\/(\.|node_modules\/)/.test(path));
  // src/Trie.ts is src/trie.ts, as it is to Windows and macOS.
  const properName = (path: string): string =>
    files.find((file) => file === path.toLowerCase() && !paths.includes(file)) ?? path;
  return paths.sort().map((path) => unreadFile(properName(path), path));
}

export function readmesOnDisk(): UnreadFile[] {
  const names = readdirSync(LAB_FOLDER).filter((name) => README_NAME.test(name));
  return names.map((name) => unreadFile(name, name));
}

export function checkLabFolder(assignment: Assignment): Promise<Verdict> {
  return checkHandin(() => gatherWork(assignment, sourcesOnDisk(assignment), readmesOnDisk()), {
    supportFolder: join(LAB_FOLDER, "support"),
    scratchFolder: tmpdir(),
    supervise: (checker) => setTimeout(() => checker.kill(), CHECKER_MILLISECONDS).unref(),
  });
}

function unreadFile(path: string, from: string): UnreadFile {
  return { path, from, read: () => readFile(join(LAB_FOLDER, from)) };
}
