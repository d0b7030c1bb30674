import type { Student } from "../../model/class.ts";
import type { Entry } from "../../model/entry.ts";
import { type Download, gatherByStudent, isFolder, renamed, type TopLevel } from "./download.ts";

const ANONYMOUS = /^(?<late>LATE_)?(?<id>anon_[a-zA-Z0-9]+)_\d+_(?<file>.+)$/s;
const NAMED = /^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_(?:\d+_(?<file>.+)|(?<entry>text|link)\.html)$/s;
/** What Canvas puts before the ending of a file name that the student has used before. */
const REPEAT_SUFFIX = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.tar)?\.[^.]+$|$)/;

export function isCanvasName(name: string, entries: Entry[]): boolean {
  return !isFolder(entries) && parse(name) !== undefined;
}

export function canvasDownload(top: TopLevel): Download {
  return gatherByStudent("Canvas", top, (name, entries) => {
    const parsed = parse(name);
    if (!parsed || isFolder(entries)) return undefined;
    const restored = parsed.file.replace(REPEAT_SUFFIX, "");
    // `helper-2.ts` may be the file's true name, so an import finds it under either.
    const names = new Set(restored.endsWith(".ts") ? [restored, parsed.file] : [restored]);
    return {
      student: parsed.student,
      entries: entries.flatMap((entry) => [...names].map((path) => renamed(entry, path))),
    };
  });
}

function parse(entryName: string): { student: Student; file: string } | undefined {
  const fields = (ANONYMOUS.exec(entryName) ?? NAMED.exec(entryName))?.groups;
  if (!fields) return undefined;
  const { id, name, late, file, entry } = fields;
  return { student: { id, name: name || id, isLate: late !== undefined }, file: file ?? `${entry}.html` };
}
