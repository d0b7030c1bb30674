import { gzipSync } from "node:zlib";
import { README_NAME, type ZipItem, zipOf } from "#core";
import type { Student } from "../../model/class.ts";
import { ARCHIVE_NAME, type Entry, shownName } from "../../model/entry.ts";
import { type Download, gatherAttempts, isFolder, renamed, type TopLevel } from "../download.ts";
import { byId, type CsvTable, columnsNamed, gradeColumn, nameIn, numberIn, type Roster } from "../roster/roster.ts";
import type { Platform, StudentFeedback } from "./platform.ts";

const ANONYMOUS = /^(?<late>LATE_)?(?<id>anon_[a-zA-Z0-9]+)_(?<attachment>\d+)_(?<file>.+)$/s;
const NAMED = /^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<entry>text|link)\.html)$/s;
/** What Canvas puts before the ending of a file name that the student has used before. */
const REPEAT_SUFFIX = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(\.tar)?\.[^.]+$|$)/;

export const canvas: Platform = {
  title: "Canvas",
  isOwnName: (name, entries) => !isFolder(entries) && parse(name) !== undefined,
  read,
  readRoster,
  bareSheet: (title) => ({
    header: ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
    columns: [0, 1, 2, 3, 4, 5],
    nameColumns: [0],
    gradeColumn: 5,
    // An anonymous student has no user id.
    cellsOf: ({ id, name }) => (/^\d+$/.test(id) ? [name, id] : undefined),
  }),
  feedback,
  importSteps: ({ file, sheet, hasGroups }) => [
    ...(hasGroups ? [] : ["If this is a group assignment, first run again with --groups."]),
    ...(sheet.maxScore === undefined
      ? ["Check that the assignment in Canvas is out of the same points as the rubric."]
      : []),
    `In Grades, choose Import, and upload ${file}.`,
  ],
  feedbackStep:
    'On the assignment\'s page, choose "Re-upload submissions", and upload feedback.zip. Each upload adds a comment.',
};

function read(top: TopLevel): Download {
  const download = gatherAttempts(canvas.title, top, (name, entries) => {
    const parsed = parse(name);
    if (!parsed || isFolder(entries)) return undefined;
    const restored = parsed.file.replace(REPEAT_SUFFIX, "");
    // `helper-2.ts` may be the file's true name, so an import finds it under either.
    const names = new Set(restored.endsWith(".ts") ? [restored, parsed.file] : [restored]);
    const { student, stamp } = parsed;
    return { student, stamp, entries: entries.flatMap((entry) => [...names].map((path) => renamed(entry, path))) };
  });
  for (const handin of download.handins) handin.replyTo = bestForFeedback(handin.entries);
  return download;
}

function parse(entryName: string): { student: Student; file: string; stamp?: number } | undefined {
  const fields = (ANONYMOUS.exec(entryName) ?? NAMED.exec(entryName))?.groups;
  if (!fields) return undefined;
  const { id, name, late, attachment, file, entry } = fields;
  const student = { id, name: name || id, isLate: late !== undefined };
  return { student, file: file ?? `${entry}.html`, stamp: Number(attachment) || undefined };
}

/** Canvas shows feedback under the name of one of the student's own files, so it has to open as that kind of file. */
function bestForFeedback(entries: Entry[]): string | undefined {
  const uploads = entries.filter((entry) => parse(shownName(entry))?.stamp !== undefined);
  const kinds = [/\.zip$/i, README_NAME, /\.(ts|txt|md)$/i, ARCHIVE_NAME];
  const [best] = kinds.flatMap((kind) => uploads.filter(({ path }) => kind.test(path)));
  return best && shownName(best);
}

async function feedback({ replyTo: path, html, text }: StudentFeedback): Promise<ZipItem | undefined> {
  if (path === undefined) return undefined;
  if (!ARCHIVE_NAME.test(path)) return { path, content: text() };
  const page = { path: "feedback.html", content: Buffer.from(html) };
  if (/\.zip$/i.test(path)) return { path, content: await zipOf([page], { isUndated: true }) };
  const header = new (await import("tar")).Header({
    path: page.path,
    type: "File",
    mode: 0o644,
    size: page.content.length,
  });
  header.encode();
  const tar = Buffer.concat([header.block as Buffer, page.content], (Math.ceil(page.content.length / 512) + 3) * 512);
  return { path, content: /\.tar$/i.test(path) ? tar : gzipSync(tar) };
}

function readRoster(table: CsvTable, titles: string[]): Roster | undefined {
  const { header, rows } = table;
  const [idAt] = columnsNamed(table, /^ID$/i);
  const nameColumns = columnsNamed(table, /^(Student|LastName|FirstName)$/i);
  const [sectionAt] = columnsNamed(table, /^Section$/i);
  if (idAt === undefined || sectionAt === undefined || nameColumns.length === 0) return undefined;
  // A plain list of students may have the same columns, but no assignment's.
  if (sectionAt === header.length - 1) return undefined;
  const gradeAt = gradeColumn(table, titles, (name) => /^(.*) \(\d+\)$/s.exec(name)?.[1]);
  const aliasColumns = columnsNamed(table, /^(SIS User|SIS Login|Integration) ID$/i);
  const people = rows
    .filter((cells) => /^\d+$/.test(cells[idAt]?.trim()))
    .map((cells) => ({
      id: cells[idAt].trim(),
      name: nameIn(cells, nameColumns),
      aliases: aliasColumns.map((at) => cells[at]),
      cells,
      barredBecause: /^EX$/i.test(cells[gradeAt]?.trim()) ? "Canvas has them as excused" : undefined,
    }))
    .filter(({ name }) => name !== "Student, Test");
  const maxScore = numberIn(rows.find((cells) => cells[0].trim() === "Points Possible")?.[gradeAt]);
  const columns = [...[...header.keys()].slice(0, sectionAt + 1), gradeAt];
  return { people, whose: byId(people), sheet: { ...table, columns, nameColumns, gradeColumn: gradeAt, maxScore } };
}
