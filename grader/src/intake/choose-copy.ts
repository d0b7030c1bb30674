import { posix } from "node:path";
import { type Assignment, decodeText, MAX_FILE_BYTES, Refusal } from "#core";
import { type FileEntry, shownName } from "../model/entry.ts";
import { stubFor } from "../model/installation.ts";
import { MAX_COPIES } from "./limits.ts";

/** The files that could be `required`, nearest the top first. `trie (1).ts` counts only if there is no `trie.ts`. */
export function copiesOf(required: string, files: FileEntry[]): FileEntry[] {
  const name = posix.basename(required);
  const nameOf = (file: FileEntry): string => posix.basename(file.path).toLowerCase();
  const named = files.filter((file) => nameOf(file) === name);
  const paths = new Set(named.map((file) => file.path));
  const hasExactTwin = ({ path }: FileEntry): boolean =>
    posix.basename(path) !== name && paths.has(posix.join(posix.dirname(path), name));
  const renamed = (file: FileEntry): boolean => nameOf(file).replace(/( ?\(\d+\)|-\d+)\.ts$/, ".ts") === name;
  const copies = named.length > 0 ? named.filter((file) => !hasExactTwin(file)) : files.filter(renamed);
  return copies.sort(nearestTopFirst);
}

/** An untouched stub loses to real work, and a project's src/ beats any other folder of that project. */
export async function chooseCopy(
  required: string,
  copies: FileEntry[],
  assignment: Assignment,
): Promise<FileEntry | undefined> {
  if (copies.length <= 1) return copies[0];
  if (copies.length > MAX_COPIES) throw new Refusal(`There are more than ${MAX_COPIES} copies of ${required}.`);
  const stub = comparable(stubFor(required, assignment));
  const worked: FileEntry[] = [];
  for (const copy of copies) if ((await textOf(copy)) !== stub) worked.push(copy);
  const inSrc = worked.find(isInSrc);
  if (!inSrc) return worked.length === 0 ? copies[0] : soleVersion(worked);
  const project = inSrc.path.split("/").slice(0, -2).join("/");
  const isRival = (copy: FileEntry): boolean =>
    posix.dirname(copy.path) === posix.dirname(inSrc.path) || !isInside(project, copy.path);
  return soleVersion([inSrc, ...worked.filter(isRival)]);
}

/** The first of the copies, provided that they all say the same. */
export async function soleVersion([first, ...others]: FileEntry[]): Promise<FileEntry> {
  for (const other of others) {
    if ((await textOf(other)) === (await textOf(first))) continue;
    throw new Refusal(
      `There are two different copies of ${posix.basename(first.path)}, and no way to choose: ` +
        `${shownName(first)} and ${shownName(other)}. Remove one.`,
    );
  }
  return first;
}

export function isInSrc({ path }: FileEntry): boolean {
  return /(^|\/)src\/[^/]+$/i.test(path);
}

/** `folder` is `""` for the top. */
export function isInside(folder: string, path: string): boolean {
  return folder === "" || path.startsWith(`${folder}/`);
}

export function nearestTopFirst(a: FileEntry, b: FileEntry): number {
  return a.path.split("/").length - b.path.split("/").length || Number(a.path > b.path) - Number(a.path < b.path);
}

export async function textOf(file: FileEntry): Promise<string> {
  return comparable(decodeText(await file.read(MAX_FILE_BYTES)));
}

function comparable(text: string): string {
  return text.replaceAll("\r\n", "\n").trimEnd();
}
