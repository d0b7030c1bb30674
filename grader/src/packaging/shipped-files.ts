import { readFileSync } from "node:fs";
import type { ZipItem } from "#core";
import { installed } from "../model/installation.ts";

/** npm leaves these out of a package, so the build keeps a copy of each under a name that it lets through. */
export const DROPPED_BY_NPM: Record<string, string> = {
  "package-lock.json": "dist/kept/grader-lock.json",
  "starter/package-lock.json": "dist/kept/starter-lock.json",
  "starter/.gitignore": "dist/kept/starter-gitignore.txt",
};

export function shipped(path: string, pathInZip: string = path): ZipItem {
  return { path: pathInZip, content: readFileSync(installed(DROPPED_BY_NPM[path] ?? path)) };
}

export function shippedText(path: string): string {
  return readFileSync(installed(path), "utf8").replaceAll("\r\n", "\n");
}
