import type { StrayEntry } from "../../model/class.ts";
import { ARCHIVE_NAME } from "../../model/entry.ts";
import { type Download, type Handin, inside, isFolder, type TopLevel, withUniqueIds } from "../download.ts";
import type { Platform } from "./platform.ts";

/** Classroom 50 puts it beside the clones. */
const CLASSROOM_SCORES = "scores.csv";

/** A folder, a clone, an archive or a single file for each student, named after them. */
export const folders: Platform = { title: "plain folders", read };

function read(top: TopLevel): Download {
  const handins: Handin[] = [];
  const strays: StrayEntry[] = [];
  for (const [name, entries] of top) {
    const id = isFolder(entries) ? name : name.replace(ARCHIVE_NAME, "").replace(/\.ts$/i, "");
    const students = [{ id, name: id, isLate: false }];
    if (isFolder(entries)) handins.push({ students, entries: inside(entries), concerns: [] });
    else if (id !== name || entries[0].kind !== "file") {
      const [only] = entries;
      const why = `${name} is a link, and links are not followed. Put the submission itself there.`;
      handins.push({
        students,
        entries: only.kind === "link" ? [{ path: name, kind: "unusable", why }] : entries,
        concerns: [],
      });
    } else if (name !== CLASSROOM_SCORES)
      strays.push({ about: name, reason: "Not a folder, a .zip, a .tar.gz or a .ts file, so it was not graded." });
  }
  return withUniqueIds({ handins, strays });
}
