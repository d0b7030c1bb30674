import { statSync } from "node:fs";

/**
 * The file that holds the bytecode of one script, as made by the Node program that is running now.
 * V8's own check is too weak: it has taken another patch release's bytecode, and crashed. Two builds of one version may differ
 * too, so the name has the program's size and date as well.
 */
export function bytecodeName(scriptHash: string): string {
  const { size, mtimeMs } = statSync(process.execPath);
  return `${[scriptHash, process.version, process.arch, size, Math.floor(mtimeMs / 1000)].join("-")}.bytecode`;
}
