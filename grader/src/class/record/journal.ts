import { appendFileSync, rmdirSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { concernAbout } from "../../model/concern.ts";
import { retryIfLocked } from "../../model/disk.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import { sha256Of } from "./file-names.ts";
import type { Files } from "./files.ts";
import { asWritten } from "./line-endings.ts";

const JOURNAL_NAME = "checksums.txt";
const MAX_FAILURES = 3;

/**
 * Writes the outputs and records their checksums in `checksums.txt`. If someone edits `gradebook.csv` by hand, its
 * checksum no longer matches, so the next run copies it to `kept/` before replacing it.
 */
export class Journal {
  /** The outputs that could not be replaced. */
  readonly failed: string[] = [];
  /** True if `checksums.txt` was missing, so old outputs were copied to `kept/` in case they had been edited. */
  keptWithoutChecksums = false;
  /** Each checksum is noted before its file is written. After a kill, a file may have either the old or the new. */
  readonly #checksums = new Map<string, string[]>();
  readonly #current = new Set<string>();
  readonly #isBlind: boolean;

  constructor(private readonly files: Files) {
    const text = files.read(JOURNAL_NAME)?.toString() ?? "";
    for (const [, checksum, name] of text.matchAll(/^([0-9a-f]{64}) {2}(\w[\w .+()/-]*)$/gm)) {
      if (!name.includes("/../")) this.#checksums.set(name, [...(this.#checksums.get(name) ?? []), checksum]);
    }
    this.#isBlind = this.#checksums.size === 0;
  }

  knows(name: string): boolean {
    return this.#checksums.has(name);
  }

  isAsWritten(name: string, content: Buffer): boolean {
    return asWritten(content, this.#checksums.get(name) ?? []) !== undefined;
  }

  /** Whether the last run that was finished wrote just this. */
  holds(name: string, content: string | Uint8Array): boolean {
    return this.#checksums.get(name)?.join() === sha256Of(content);
  }

  /** Keeps the file as one of this run's outputs, if it is as the last run left it. */
  keepIfUnchanged(name: string): boolean {
    try {
      if (!this.holds(name, this.files.read(name) ?? "")) return false;
    } catch {
      // Writing it will name the cause.
      return false;
    }
    this.#current.add(name);
    return true;
  }

  /** A file that stays locked, as one that is open in Excel does, is named, and does not hold up the others. */
  write(name: string, content: string | Uint8Array): void {
    const checksum = sha256Of(content);
    this.#current.add(name);
    try {
      const found = this.files.read(name);
      if (!found?.equals(typeof content === "string" ? Buffer.from(content) : content)) {
        if (found) this.#keepIfEdited(name, found);
        retryIfLocked(() => appendFileSync(this.files.pathOf(JOURNAL_NAME), `\n${checksum}  ${name}`));
        this.#checksums.set(name, [...(this.#checksums.get(name) ?? []), checksum]);
        this.files.write(name, content);
      }
      this.#checksums.set(name, [checksum]);
    } catch (error) {
      this.#checksums.set(name, [...new Set([...(this.#checksums.get(name) ?? []), checksum])]);
      if (this.failed.push(name) > MAX_FAILURES) throw new UsageError(messageOf(error));
      this.files.concerns.push(concernAbout(name, "output-not-written", `It is out of date. ${messageOf(error)}`));
    }
  }

  /** Removes the earlier outputs that were not written this time, except the `spared` files and folders. */
  removeOld(spared: Set<string>): void {
    for (const name of [...this.#checksums.keys()]) {
      if (this.#current.has(name) || spared.has(name.split("/", 2).join("/"))) continue;
      const found = this.files.read(name);
      if (found) this.#keepIfEdited(name, found);
      this.#remove(name);
      this.#checksums.delete(name);
    }
  }

  /** Ends the run. The content is made again if this file turns out to have been edited, so that it can say so. */
  writeLast(name: string, contentNow: () => string): void {
    const known = this.files.concerns.length;
    this.write(name, contentNow());
    if (this.files.concerns.length > known && !this.failed.includes(name)) this.write(name, contentNow());
    const lines = [...this.#checksums].flatMap(([name, checksums]) => checksums.map((it) => `${it}  ${name}\n`));
    this.files.write(JOURNAL_NAME, lines.sort().join(""));
  }

  #keepIfEdited(name: string, found: Buffer): void {
    if (this.isAsWritten(name, found)) return;
    if (this.#isBlind) {
      this.files.keep(name, found);
      this.keptWithoutChecksums = true;
    } else this.files.reportDamage(name, "It was written again. To change a score, use adjustments.csv.");
  }

  #remove(name: string): void {
    retryIfLocked(() => rmSync(this.files.pathOf(name), { force: true }));
    for (let folder = posix.dirname(name); folder.includes("/"); folder = posix.dirname(folder)) {
      if (!this.files.has(folder) || this.files.namesIn(folder).length > 0) break;
      retryIfLocked(() => rmdirSync(this.files.pathOf(folder)));
    }
  }
}
