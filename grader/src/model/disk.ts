import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** How Windows refuses a file while a virus scanner, an indexer or OneDrive holds it. */
const LOCKED = ["EBUSY", "EPERM", "EACCES"];
const PAUSES = [10, 20, 50, 100, 200, 400, 800, 1600];

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** Tries again for about three seconds while the file is locked. */
export function retryIfLocked<T>(action: () => T): T {
  for (const milliseconds of PAUSES) {
    try {
      return action();
    } catch (error) {
      if (!LOCKED.includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    }
  }
  return action();
}

export function readIfThere(path: string): Buffer | undefined {
  try {
    return retryIfLocked(() => readFileSync(path));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/**
 * The file ends up whole, or as it was. write-file-atomic will not do: it takes a short write, as on a full disk,
 * for a whole one.
 */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  draft: string = `${path}.${process.pid}.tmp`,
): void {
  try {
    retryIfLocked(() => mkdirSync(dirname(path), { recursive: true }));
    retryIfLocked(() => writeFileSync(draft, content));
    retryIfLocked(() => renameSync(draft, path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
