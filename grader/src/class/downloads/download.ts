import type { Concern, Student } from "../../model/class.ts";
import { type Entry, shownName } from "../../model/entry.ts";

/** What one student or group handed in. */
export interface Handin {
  students: Student[];
  entries: Entry[];
  concerns: string[];
}

export interface Download {
  platform: "Canvas" | "Moodle" | "Gradescope" | "folders";
  handins: Handin[];
  /** Entries that are nobody's. */
  strays: Concern[];
}

/** The entries under each name at the top, with their paths still whole. */
export type TopLevel = Map<string, Entry[]>;

export function byTopName(entries: Entry[]): TopLevel {
  const groups: TopLevel = new Map();
  for (const entry of entries) {
    const [top] = entry.path.split("/", 1);
    const group = groups.get(top) ?? [];
    group.push(entry);
    groups.set(top, group);
  }
  return groups;
}

export function isFolder(entries: Entry[]): boolean {
  return entries.some(({ path, kind }) => kind === "folder" || path.includes("/"));
}

/** The entries of one top-level folder, as seen from inside it. */
export function inside(entries: Entry[]): Entry[] {
  return entries
    .filter(({ path, kind }) => kind !== "folder" || path.includes("/"))
    .map((entry) => ({ ...entry, path: entry.path.slice(entry.path.indexOf("/") + 1) }));
}

export function renamed(entry: Entry, path: string): Entry {
  return { ...entry, path, from: shownName(entry) };
}

/** For platforms that spread one student's files over several names at the top. */
export function gatherByStudent(
  platform: Download["platform"],
  top: TopLevel,
  read: (name: string, entries: Entry[]) => { student: Student; entries: Entry[] } | undefined,
): Download {
  const handins = new Map<string, Handin>();
  const strays: Concern[] = [];
  for (const [name, entries] of top) {
    const piece = read(name, entries);
    if (!piece) {
      strays.push({ about: name, reason: `Not named as ${platform} names a submission, so it was not graded.` });
      continue;
    }
    const handin = handins.get(piece.student.id) ?? { students: [piece.student], entries: [], concerns: [] };
    handin.entries = handin.entries.concat(piece.entries);
    handin.students[0].isLate ||= piece.student.isLate;
    handins.set(piece.student.id, handin);
  }
  return { platform, handins: [...handins.values()], strays };
}
