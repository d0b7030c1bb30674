import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
};

/** The file may be UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function readLines(path: string): string[] {
  if (typeof path !== "string") throw new Error(`Expected the name of a file, but got ${path}.`);
  try {
    return legacyHookDecode(readFileSync(path), "utf-8").split(/\r\n?|\n/);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`), { code });
  }
}
