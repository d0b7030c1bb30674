/** One thing in a folder or an archive. Nothing is ever unpacked to disk: what is needed is read into memory. */
export type Entry = {
  /** Relative, with `/` between the names. */
  path: string;
  /** The name to show, if that is not `path`. */
  from?: string;
} & (
  | { kind: "file"; unpackedSize?: number; read(maxBytes: number): Promise<Buffer> }
  | { kind: "link"; target: string; isPacked: boolean }
  | { kind: "unusable"; why: string }
  | { kind: "folder" | "ignored" }
);

export type FileEntry = Extract<Entry, { kind: "file" }>;

export const ARCHIVE_NAME = /\.(zip|tar\.gz|tgz|tar)$/i;

export function shownName(entry: Entry): string {
  return entry.from ?? entry.path;
}
