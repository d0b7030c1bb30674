import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import * as v from "valibot";
import { decodeText } from "#core";
import { concernAbout, type ListedConcern } from "../../model/concern.ts";
import { readIfThere, replaceFile, retryIfLocked } from "../../model/disk.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import { sha256Of } from "./file-names.ts";

const DRAFTS = ".drafts";
const Checksummed = v.object({ sha256: v.string(), content: v.unknown() });

/** The class folder's files, by paths with `/`. Whatever is written appears whole or not at all, even after a kill. */
export class Files {
  /** The edits and the damage that have been found. */
  readonly concerns: ListedConcern[] = [];
  #drafts = 0;

  /** A reader that does not hold the lock leaves every repair to the next writer. */
  constructor(
    readonly root: string,
    private readonly isReadOnly = false,
  ) {}

  pathOf(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.pathOf(name));
  }

  namesIn(folder: string): string[] {
    const path = this.pathOf(folder);
    return this.has(folder) && retryIfLocked(() => statSync(path)).isDirectory()
      ? retryIfLocked(() => readdirSync(path)).sort()
      : [];
  }

  /** The sub-folders that are named by a number, lowest first. */
  numbersIn(folder: string): number[] {
    return this.namesIn(folder)
      .filter((name) => /^[1-9]\d*$/.test(name))
      .map(Number)
      .sort((a, b) => a - b);
  }

  read(name: string): Buffer | undefined {
    return readIfThere(this.pathOf(name));
  }

  /** Undefined if it is missing or damaged. */
  readJson<T>(schema: v.GenericSchema<unknown, T>, name: string): T | undefined {
    const text = decodeText(this.read(name) ?? Buffer.alloc(0));
    try {
      return v.parse(schema, JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  /** Undefined if it is missing, damaged or edited. */
  readChecksummed<T>(schema: v.GenericSchema<unknown, T>, name: string): T | undefined {
    const file = this.readJson(Checksummed, name);
    if (!file || file.sha256 !== sha256Of(JSON.stringify(file.content ?? null))) return undefined;
    const parsed = v.safeParse(schema, file.content);
    return parsed.success ? parsed.output : undefined;
  }

  write(name: string, content: string | Uint8Array): void {
    this.#writing(name, (draft) => replaceFile(this.pathOf(name), content, draft));
  }

  /** The folder must be new. */
  writeFolder(name: string, files: { path: string; content: string | Uint8Array }[]): void {
    this.#writing(name, (draft) => {
      rmSync(draft, { recursive: true, force: true });
      for (const { path, content } of files) {
        retryIfLocked(() => mkdirSync(dirname(join(draft, path)), { recursive: true }));
        retryIfLocked(() => writeFileSync(join(draft, path), content));
      }
      retryIfLocked(() => mkdirSync(dirname(this.pathOf(name)), { recursive: true }));
      retryIfLocked(() => renameSync(draft, this.pathOf(name)));
    });
  }

  /** Copies a file that is not as it was written to `kept/`, before it is replaced. Gives the copy's name. */
  keep(name: string, content: Buffer): string {
    const { dir, name: stem, ext } = posix.parse(name);
    const copy = posix.join("kept", dir, `${stem}.${sha256Of(content).slice(0, 8)}${ext}`);
    this.write(copy, content);
    return copy;
  }

  /** Names a file that is about to be repaired, and keeps what is there. */
  reportDamage(name: string, remedy: string): void {
    const content = this.read(name);
    const kept = content?.length ? ` What it held is kept as ${this.keep(name, content)}.` : "";
    this.concerns.push(
      concernAbout(name, "file-repaired", `It was ${content ? "edited or damaged" : "missing"}. ${remedy}${kept}`),
    );
  }

  removeDrafts(): void {
    try {
      retryIfLocked(() => rmSync(this.pathOf(DRAFTS), { recursive: true, force: true }));
    } catch {
      // They do no harm, and the next run tries again.
    }
  }

  #writing(name: string, write: (draft: string) => void): void {
    if (this.isReadOnly) return;
    try {
      retryIfLocked(() => mkdirSync(this.pathOf(DRAFTS), { recursive: true }));
      write(this.pathOf(`${DRAFTS}/${process.pid}-${this.#drafts++}`));
    } catch (error) {
      throw new UsageError(
        `Cannot write ${this.pathOf(name)}. Is it open in another program, or the disk full? ${messageOf(error)}`,
      );
    }
  }
}

/** JSON with its own checksum, for `readChecksummed`. It shows accidents and edits, and is no defence against forgery. */
export function withChecksum(content: object): string {
  return JSON.stringify({ sha256: sha256Of(JSON.stringify(content)), content }, null, 2);
}
