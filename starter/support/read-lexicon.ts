import { readLines } from "./text.ts";

/** One word a line, trimmed and in lower case, without blank lines. Words such as `don't` and `café` are kept. */
export function readLexicon(path: string): string[] {
  return readLines(path)
    .map((line) => line.trim().toLowerCase())
    .filter((word) => word !== "");
}
