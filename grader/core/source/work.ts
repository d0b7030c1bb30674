import { createHash } from "node:crypto";
import type { Assignment } from "../assignments.ts";
import { decodeText } from "../text.ts";
import { importResolver, type Target } from "./imports.ts";
import { type Mention, type Outline, outline } from "./outline.ts";
import { Refusal } from "./refusal.ts";

/** A file that may be part of the work. It is read only if it is needed. */
export interface UnreadFile {
  /** Its place in the lab's layout, such as `src/trie.ts`. */
  path: string;
  /** Where it really was. */
  from: string;
  read(): Promise<Uint8Array>;
}

export interface TextFile {
  path: string;
  from: string;
  bytes: Uint8Array;
  sha256: string;
  text: string;
}

export interface SourceFile extends TextFile, Omit<Outline, "mentions"> {
  imports: (Mention & { target: Target })[];
}

/** What is checked and graded: the assignment's files, all that they import, and the README. */
export interface Work {
  assignment: Assignment;
  sources: SourceFile[];
  readmes: TextFile[];
  /** Files that were handed in and not read, one of which may be what is missing. */
  strays: string[];
}

export const MAX_FILE_BYTES = 1024 * 1024;
/** An editor may paste a whole picture into it. */
export const MAX_README_BYTES = 32 * MAX_FILE_BYTES;
const MAX_SOURCES = 100;

export async function gatherWork(
  assignment: Assignment,
  sources: UnreadFile[],
  readmes: UnreadFile[],
  strays: string[] = [],
): Promise<Work> {
  const unread = new Map(sources.map((file) => [file.path, file]));
  const resolve = importResolver([...unread.keys()]);
  const needed = new Set(assignment.files.filter((path) => unread.has(path)));
  if (needed.size === 0)
    throw new Refusal(`There is nothing to grade: found no ${assignment.files.join(", no ")}.${notRead(strays)}`);
  for (const path of unread.keys()) {
    // Declarations are seen without an import. One beside a source of the same name is a compiler's leftover.
    if (path.endsWith(".d.ts") && !unread.has(path.replace(/d\.ts$/, "ts"))) needed.add(path);
  }

  const gathered: SourceFile[] = [];
  for (const path of needed) {
    if (needed.size > MAX_SOURCES) throw new Refusal(`The code is spread over more than ${MAX_SOURCES} files.`);
    const file = await readText(unread.get(path) as UnreadFile, MAX_FILE_BYTES);
    const { mentions, ...rest } = outline(path, file.text);
    const imports = mentions.map((mention) => ({ ...mention, target: resolve(path, mention.specifier) }));
    for (const { target } of imports) if (target.kind === "file") needed.add(target.path);
    gathered.push({ ...file, ...rest, imports });
  }
  const work: Work = { assignment, sources: gathered, readmes: [], strays: [...strays] };
  for (const readme of assignment.isFolder ? readmes : []) await addReadme(work, readme);
  return work;
}

/** A README that cannot be read costs only its own points. */
async function addReadme(work: Work, readme: UnreadFile): Promise<void> {
  try {
    work.readmes.push(await readText(readme, MAX_README_BYTES));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    work.strays.push(readme.from);
  }
}

/** A sentence to add to a message about something that is missing. */
export function notRead(strays: string[]): string {
  const names = strays.length > 5 ? [...strays.slice(0, 5), "…"] : strays;
  return names.length === 0 ? "" : ` Handed in but not read: ${names.join(", ")}.`;
}

/** The file and all that it imports, however indirectly. */
export function filesNeededBy(work: Work, path: string): string[] {
  const needed = new Set([path]);
  for (const next of needed) {
    for (const { target } of work.sources.find((source) => source.path === next)?.imports ?? []) {
      if (target.kind === "file") needed.add(target.path);
    }
  }
  return [...needed];
}

async function readText({ path, from, read }: UnreadFile, maxBytes: number): Promise<TextFile> {
  const bytes = await read();
  if (bytes.length > maxBytes) throw new Refusal(`${from} is larger than 1 MB, the limit for one file.`);
  return { path, from, bytes, sha256: createHash("sha256").update(bytes).digest("hex"), text: decodeText(bytes) };
}
