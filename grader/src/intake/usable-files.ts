import { posix } from "node:path";
import { README_NAME, Refusal, SOURCE_NAME } from "#core";
import { ARCHIVE_NAME, type Entry, type FileEntry, shownName } from "../model/entry.ts";
import {
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_DEPTH,
  MAX_ENTRIES,
  MAX_INNER_ARCHIVES,
  refuseIfBomb,
  refuseIfLarger,
  refuseIfTooManyFiles,
} from "./limits.ts";
import { listArchive } from "./list.ts";

/**
 * The submission's files, with those inside its archives. Archives stay shut where `isComplete` holds without them:
 * a handin.zip that lies beside src/ is an older copy.
 */
export async function usableFiles(entries: Entry[], isComplete: (files: FileEntry[]) => boolean): Promise<FileEntry[]> {
  let opened = 0;
  let openedBytes = 0;
  const gather = async (listed: Entry[], name: string, depth: number): Promise<FileEntry[]> => {
    const files = safeFiles(listed, name);
    if (isComplete(files)) return files;
    const loose = files.filter((file) => !ARCHIVE_NAME.test(file.path));
    const groups = [loose];
    for (const archive of files.filter((file) => ARCHIVE_NAME.test(file.path))) {
      if (depth >= MAX_ARCHIVE_DEPTH) throw new Refusal(`Archives are nested more than ${MAX_ARCHIVE_DEPTH} deep.`);
      if (++opened > MAX_INNER_ARCHIVES)
        throw new Refusal(`There are more than ${MAX_INNER_ARCHIVES} archives inside.`);
      const from = shownName(archive);
      const bytes = await archive.read(MAX_ARCHIVE_BYTES);
      openedBytes += bytes.length;
      refuseIfLarger("The sum of the archives inside", openedBytes, MAX_ARCHIVE_BYTES);
      const inner = await gather(await listArchive(archive, bytes), from, depth + 1);
      groups.push(inner.map((it) => ({ ...it, path: `${archive.path}/${it.path}`, from: `${from}/${shownName(it)}` })));
    }
    return groups.flat();
  };
  return gather(entries, "The submission", 0);
}

function safeFiles(entries: Entry[], name: string): FileEntry[] {
  refuseIfTooManyFiles(name, entries.length, MAX_ENTRIES);
  for (const entry of entries) if (entry.kind === "unusable") throw new Refusal(entry.why);
  const files = entries.filter((entry) => entry.kind === "file");
  refuseIfBomb(
    name,
    files.reduce((total, file) => total + (file.unpackedSize ?? 0), 0),
  );
  const byPath = new Map(files.map((file) => [file.path, file]));
  return [...files, ...entries.flatMap((entry) => (entry.kind === "link" ? linkedFile(entry, byPath) : []))];
}

/** A link is looked up among the submission's own files, so it cannot reach anything else. */
function linkedFile(link: Extract<Entry, { kind: "link" }>, byPath: Map<string, FileEntry>): FileEntry[] {
  const target = link.target.replaceAll("\\", "/");
  const path = posix.join(posix.dirname(link.path), target);
  const leadsOutside = /^(\/|[a-z]:)/i.test(target) || `${path}/`.startsWith("../");
  const name = posix.basename(link.path);
  // A clone may hold links that have nothing to do with the lab.
  const matters = link.isPacked || name === "src" || SOURCE_NAME.test(name) || ARCHIVE_NAME.test(name);
  if (leadsOutside && matters && !README_NAME.test(name))
    throw new Refusal(`${shownName(link)} is a link that leads outside the submission.`);
  const file = leadsOutside ? undefined : byPath.get(path);
  return file ? [{ ...file, path: link.path, from: link.from }] : [];
}
