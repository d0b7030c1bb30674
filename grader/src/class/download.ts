import { printableLine } from "#core";
import type { StrayEntry, Student } from "../model/class.ts";
import { type Entry, shownName } from "../model/entry.ts";

/** What a platform says about an attempt, other than who made it. */
export interface AttemptInfo {
  /** Greater for a later attempt. */
  stamp?: number;
  /** The name under which the platform takes feedback on it. */
  replyTo?: string;
  /** The platform's own name or number for the assignment. */
  assignmentId?: string;
}

/** One attempt of a student or group. */
export interface Handin extends AttemptInfo {
  students: Student[];
  entries: Entry[];
  concerns: string[];
  /** Where a student can make an earlier attempt the active one: whether the download shows later attempts than this. */
  history?: "has-later" | "none-later" | "unknown";
}

export interface Download {
  handins: Handin[];
  /** Entries that are nobody's. */
  strays: StrayEntry[];
}

/**
 * One top-level file or folder of a download. Parts with the same `attempt`, or else the same student, belong together.
 */
interface AttemptPart extends AttemptInfo {
  student: Student;
  entries: Entry[];
  attempt?: string;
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

/** For platforms that spread one attempt over several names at the top. Each student's attempts come oldest first. */
export function gatherAttempts(
  platform: string,
  top: TopLevel,
  read: (name: string, entries: Entry[]) => AttemptPart | undefined,
): Download {
  const handins = new Map<string, Handin>();
  const strays: StrayEntry[] = [];
  for (const [name, entries] of top) {
    const part = read(name, entries);
    if (!part) {
      strays.push({ about: name, reason: `Not named as ${platform} names a submission, so it was not graded.` });
      continue;
    }
    const { student, attempt = student.id, ...rest } = part;
    const handin = handins.get(attempt) ?? { ...rest, students: [student], entries: [], concerns: [] };
    handin.entries = handin.entries.concat(part.entries);
    handin.students[0].isLate ||= student.isLate;
    if (part.stamp !== undefined) handin.stamp = Math.max(part.stamp, handin.stamp ?? 0);
    handins.set(attempt, handin);
  }
  return { handins: [...handins.values()].sort((a, b) => (a.stamp ?? 0) - (b.stamp ?? 0)), strays };
}

/** The entries of a top-level name that is either an attempt's folder, or its prefix followed by `file`. */
export function filesOf(topName: string, file: string, entries: Entry[]): Entry[] {
  if (file === "" && isFolder(entries)) return inside(entries);
  return entries.map((entry) => renamed(entry, entry.path.slice(topName.length - file.length)));
}

/** Two submissions under one id are both graded, and left for a person to choose between. */
export function withUniqueIds(download: Download): Download {
  const owners = new Map<string, string[][]>();
  for (const { students, concerns } of download.handins) {
    for (const student of students) {
      const id = printableLine(student.id);
      const claims = [...(owners.get(id) ?? []), concerns];
      owners.set(id, claims);
      student.id = claims.length === 1 ? id : `${id}#${claims.length}`;
    }
  }
  for (const [id, claims] of owners) {
    if (claims.length > 1)
      for (const concerns of claims) concerns.push(`There are ${claims.length} submissions with the id ${id}.`);
  }
  return download;
}
