import { closeSync, fstatSync, mkdirSync, openSync, rmdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { retryIfLocked } from "../../model/disk.ts";
import { messageOf, UsageError } from "../../model/errors.ts";

export const LOCK_NAME = ".lock";
const RETRY_MILLISECONDS = 50;
/** The marking page writes in short bursts, which are not worth a message. */
const QUIET_TRIES = 20;

/**
 * Runs `action` as the class folder's only writer, once any other has finished. The lock is the operating system's, so
 * it ends with the process: the empty file that a kill leaves behind holds nobody up.
 */
export async function whileLocked<T>(folder: string, action: () => T | Promise<T>, onWait?: () => void): Promise<T> {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats?.isDirectory() === false)
    throw new UsageError(`${folder} is a file, so it was left as it is. Give --out a new or empty folder.`);
  let file = await tryToLock(folder);
  for (let tries = 1; file === undefined; tries++) {
    if (tries === QUIET_TRIES) onWait?.();
    await pause(RETRY_MILLISECONDS);
    file = await tryToLock(folder);
  }
  try {
    return await action();
  } finally {
    try {
      rmSync(join(folder, LOCK_NAME));
      if (!stats) rmdirSync(folder);
    } catch {
      // A new folder is removed only if the run wrote nothing to it, and a lock file that stays does no harm.
    }
    closeSync(file);
  }
}

/** The open lock file, or nothing if another writer has it. */
async function tryToLock(folder: string): Promise<number | undefined> {
  const path = join(folder, LOCK_NAME);
  try {
    const { tryLock } = await import("fs-native-extensions");
    const file = retryIfLocked(() => {
      mkdirSync(folder, { recursive: true });
      return openSync(path, "a+");
    });
    // The last writer may have deleted this file since it was opened, and a lock on a deleted file keeps nobody out.
    const isStillThere = (): boolean =>
      statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === fstatSync(file, { bigint: true }).ino;
    if (tryLock(file) && retryIfLocked(isStillThere)) return file;
    closeSync(file);
    return undefined;
  } catch (error) {
    throw new UsageError(
      `Cannot lock ${folder}. It must be writable, on a disk that has file locks. ${messageOf(error)}`,
    );
  }
}
