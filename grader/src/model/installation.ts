import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Assignment } from "#core";
import manifest from "#package" with { type: "json" };

export const GRADER_VERSION: string = manifest.version;

const root = dirname(createRequire(import.meta.url).resolve("#package"));

/** A path inside this package, wherever it is installed. */
export function installed(...parts: string[]): string {
  return join(root, ...parts);
}

/** The files below one of this package's folders, in order, each as a path from the package's root with `/` in it. */
export function installedFilesIn(folder: string): string[] {
  return readdirSync(installed(folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((child) => (child.isDirectory() ? installedFilesIn(`${folder}/${child.name}`) : `${folder}/${child.name}`))
    .sort();
}

/** What students start from: the course's own stub, or else ours. */
export function stubFor(path: string, { stubs }: Assignment): string {
  // From the build, in case someone has tried the lab out in starter/src.
  return stubs?.[path] ?? readFileSync(installed("dist", "stubs", path), "utf8");
}
