import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you have no permission to read it",
};

/** Decodes as a browser does: UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, "utf-8");
}

export function readLines(path: string): string[] {
  if (typeof path !== "string") throw new Error(`Expected the name of a file, but got ${path}.`);
  try {
    return decodeText(readFileSync(path)).split(/\r\n?|\n/);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`), { code });
  }
}
