import { decodeText, MAX_FILE_BYTES, Refusal } from "#core";
import type { Student } from "../../model/class.ts";
import type { Entry } from "../../model/entry.ts";
import { type Download, filesOf, gatherAttempts, renamed, type TopLevel } from "../download.ts";
import { byId, type CsvTable, columnsNamed, gradeColumn, nameIn, numberIn, type Roster } from "../roster/roster.ts";
import type { Platform } from "./platform.ts";

/** The word before the date is "attempt", in the user's language. */
const NAME = /^(?<stem>(?<owner>.+?_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5}))(?:\.txt|_(?<file>.+))$/s;
const GRADE_COLUMN = /^(.*) \[([^[]*)\] ?\|\d+$/s;
const PERCENTAGE = /percent|pourcent|por?cent|pro[cz]ent|%/i;
const NOT_A_NUMBER = /\b(Letter|Text|Complete\/Incomplete)$/i;

/** What an attempt's `.txt` says. Its labels are in the user's language, so only their places are used. */
interface CoverNote {
  student: Student;
  title: string;
  /** By the name in the download. */
  originalNames: Map<string, string>;
}

export const blackboard: Platform = {
  title: "Blackboard",
  isOwnName: (name) => NAME.test(name),
  read,
  readRoster,
  importSteps: ({ file }) => [
    `In the Grade Center, choose "Work Offline" and Upload, or "Upload Gradebook" in Ultra, and upload ${file}.`,
  ],
};

async function read(top: TopLevel): Promise<Download> {
  const notes = new Map<string, CoverNote>();
  for (const [name, [entry]] of top) {
    const fields = NAME.exec(name)?.groups;
    const note = fields && fields.file === undefined && coverNoteFrom(await textOf(entry), fields.owner, fields.stem);
    if (note) notes.set(fields.stem, note);
  }
  const [title] = [...notes.values()].map((note) => note.title);
  return gatherAttempts(blackboard.title, top, (name, entries) => {
    const fields = NAME.exec(name)?.groups;
    if (!fields) return undefined;
    const { stem, owner, time, file } = fields;
    const note = notes.get(stem);
    // Title and username may both hold `_`, so with no note another attempt's title is the best guide.
    const id = owner.slice(owner.startsWith(`${title}_`) ? title.length + 1 : owner.lastIndexOf("_") + 1);
    const original = note?.originalNames.get(name);
    const files = (): Entry[] => (original ? [renamed(entries[0], original)] : filesOf(name, file, entries));
    return {
      student: note?.student ?? { id, name: id, isLate: false },
      entries: file === undefined ? [] : files(),
      attempt: stem,
      stamp: Number(time.replaceAll("-", "")),
      assignmentId: note?.title,
    };
  });
}

async function textOf(entry: Entry): Promise<string> {
  try {
    return entry.kind === "file" ? decodeText(await entry.read(MAX_FILE_BYTES)) : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

function coverNoteFrom(text: string, owner: string, stem: string): CoverNote | undefined {
  const values = text.split(/\r?\n/).map((line) => line.replace(/^[^:：]*[:：]/, "").trim());
  const [, name, id] = /^(.*)\(([^()]+)\)$/.exec(values[0].slice(0, 500)) ?? [];
  if (!owner.endsWith(`_${id}`)) return undefined;
  // The student's own text comes before the list of files, so the last mention of a name is the true one.
  const pairs = values.flatMap((value, line) =>
    line > 0 && value.startsWith(`${stem}_`) ? [[value, values[line - 1].split(/[\\/]/).at(-1) ?? ""] as const] : [],
  );
  const student = { id, name: name.trim() || id, isLate: false };
  return { student, title: owner.slice(0, -id.length - 1), originalNames: new Map(pairs) };
}

function readRoster(table: CsvTable, titles: string[]): Roster | undefined {
  const [firstGradeAt] = columnsNamed(table, GRADE_COLUMN);
  if (firstGradeAt === undefined) return undefined;
  const gradeAt = gradeColumn(table, titles, (name) => GRADE_COLUMN.exec(name)?.[1]);
  // In any language, an export starts with the last name, the first name, the username and the student id.
  const [idAt = 2] = columnsNamed(table, /^Username$/i);
  const before = [...table.header.keys()].slice(0, Math.min(firstGradeAt, idAt + 2));
  const nameColumns = before.slice(0, idAt);
  const people = table.rows.map((cells) => ({
    id: cells[idAt] ?? "",
    name: nameIn(cells, nameColumns),
    aliases: before.slice(idAt + 1).map((at) => cells[at]),
    cells,
  }));
  // Such as "Total Pts: 1,000 Percentage".
  const details = GRADE_COLUMN.exec(table.header[gradeAt].trim())?.[2] ?? "";
  const sheet = {
    ...table,
    columns: [...before, gradeAt],
    nameColumns,
    gradeColumn: gradeAt,
    maxScore: numberIn(/\d[\d.,]*/.exec(details.replace(/,(?=\d{3}\b)/, ""))?.[0]),
    isPercent: PERCENTAGE.test(details),
    takesNoNumbers: NOT_A_NUMBER.exec(details)?.[0],
  };
  return { people, whose: byId(people), sheet };
}
