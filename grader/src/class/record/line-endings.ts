import { sha256Of } from "./file-names.ts";

export const GIT_ATTRIBUTES = "# Git must not change line endings here: files are known by their checksums.\n* -text\n";

/**
 * Returns `found` if it has one of these checksums. If git turned its `\n` into `\r\n` or back, that is undone first.
 */
export function asWritten(found: Uint8Array | undefined, checksums: string[]): Uint8Array | undefined {
  if (!found || checksums.includes(sha256Of(found))) return found;
  // Latin-1 gives each byte back as it was.
  const text = Buffer.from(found).toString("latin1");
  return ["\n", "\r\n"]
    .map((ending) => Buffer.from(text.replace(/\r?\n/g, ending), "latin1"))
    .find((bytes) => checksums.includes(sha256Of(bytes)));
}
