import type { Student } from "../../model/class.ts";
import { UsageError } from "../../model/errors.ts";
import { type Download, filesOf, gatherAttempts, type TopLevel } from "../download.ts";
import { Index, nameKeys, wordsOf } from "../roster/names.ts";
import { type CsvTable, columnsNamed, type Enrolled, type Match, numberIn, type Roster } from "../roster/roster.ts";
import type { Platform, Upload } from "./platform.ts";

/** The team of those who are in no group has no number. */
const NAME = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$/s;
/** "Participant 4711", in the user's language. */
const IDENTIFIER = /^\p{L}\D*(\d+)$/u;
/** What "Grade can be changed" holds for a locked grade, in the commoner languages. */
const NO =
  /^(no|nein|non|nee|nej|nei|ei|não|nie|ne|nem|nu|ez|hayır|нет|ні|не|όχι|không|tidak|否|いいえ|아니[요오]|لا|לא)$/iu;

export const moodle: Platform = {
  title: "Moodle",
  isOwnName: (name) => NAME.test(name),
  read,
  readRoster,
  feedback({ student, replyTo, rosterId, html }) {
    const folder = replyTo ?? (rosterId && feedbackFolder(student.name, rosterId));
    return folder ? { path: `${folder}/feedback.html`, content: html } : undefined;
  },
  aboveMaximum: "will skip",
  importSteps,
  feedbackStep: 'Last, choose "Upload multiple feedback files in a zip", and upload feedback.zip.',
};

function read(top: TopLevel): Download {
  return gatherAttempts(moodle.title, top, (topName, entries) => {
    const fields = NAME.exec(topName)?.groups;
    if (!fields) return undefined;
    const { id, name, file } = fields;
    const student = { id: id ?? name, name, isLate: false };
    return { student, entries: filesOf(topName, file, entries), replyTo: id && feedbackFolder(name, id) };
  });
}

function importSteps({ file, sheet, zeros }: Upload): string[] {
  return [
    "If any grade or feedback is in Moodle already, download a fresh worksheet and run again with it as --roster.",
    `Choose "Upload grading worksheet", and upload ${file}` +
      `${sheet.delimiter === ";" ? ", with the semicolon as separator" : ""}. ` +
      "Do this before the feedback, or Moodle skips every grade. " +
      'For a regrade, tick "Allow updating records that have been modified more recently", ' +
      "or Moodle skips it in German, French, Spanish and other languages.",
    ...(zeros.length > 0
      ? [`Moodle may skip a grade of 0. Check these, and enter them by hand: ${zeros.join("; ")}.`]
      : []),
  ];
}

function feedbackFolder(name: string, id: string): string {
  return `${name.replace(/[_/\\:]/g, " ")}_${id}_assignsubmission_file_`;
}

/** The headers are in the user's language, so columns are known by their place and by what they hold. */
function readRoster(table: CsvTable): Roster | undefined {
  const { header, rows } = table;
  if (rows.length === 0 || IDENTIFIER.test(header[0]) || !rows.every(([id]) => IDENTIFIER.test(id))) return undefined;
  const isOneNumber = (at: number): boolean =>
    rows.every((cells) => numberIn(cells[at]) !== undefined && cells[at] === rows[0][at]);
  const [maxAt = header.findLastIndex((_, at) => isOneNumber(at))] = columnsNamed(table, /^Maximum grade$/i);
  if (maxAt < 2) {
    if (header[0] !== "Identifier") return undefined;
    throw new UsageError(`${table.name} has no maximum grade. In Moodle, grade the assignment by points.`);
  }
  const [statusAt] = columnsNamed(table, /^(status|statut|stato|estado|estat)$/i);
  // A worksheet for anonymous grading has no names.
  const nameAt = maxAt === 2 || statusAt === 1 ? 0 : 1;
  const people = rows.map((cells) => ({
    id: cells[0].replace(IDENTIFIER, "$1"),
    name: cells[nameAt],
    aliases: cells.slice(2, maxAt - 1).filter((cell) => /^\S*[@\d]\S*$/.test(cell)),
    cells,
    // "Grade can be changed" comes after the maximum, or after the state of a marking workflow.
    barredBecause: cells.slice(maxAt + 1, maxAt + 3).some((cell) => NO.test(cell.trim()))
      ? "Moodle has their grade locked"
      : undefined,
    lateness: latenessIn(cells[statusAt] ?? ""),
  }));
  const sheet = { ...table, columns: [...header.keys()], nameColumns: [nameAt], gradeColumn: maxAt - 1 };
  return {
    people,
    whose: matcher(people, maxAt - 1),
    sheet: { ...sheet, maxScore: numberIn(rows[0][maxAt]), keepsEveryRow: true },
  };
}

/**
 * A status reads like "Submitted for grading - 2 hours 5 mins late - Graded". In any language, the only other pieces with
 * a number in them are "overdue by: 2 days" and an extension's date.
 */
function latenessIn(status: string): string | undefined {
  return status
    .split(" - ")
    .slice(1)
    .find((part) => /\d/.test(part) && !/[:：]|\d{4}/.test(part))
    ?.trim();
}

/** A team's number may be some participant's too, so a number counts only where the name agrees. */
function matcher(people: Enrolled[], gradeAt: number): (student: Student) => Match {
  const numbered = new Map(people.map((person) => [person.id, person]));
  const teams = new Index(people, ({ cells }) => cells.slice(2, gradeAt).map((cell) => wordsOf(cell).join(" ")));
  return ({ id, name }) => {
    const person = numbered.get(id);
    if (person && nameKeys(person.name).includes(nameKeys(name)[0])) return { rows: [person] };
    // With anonymous marking, the download has "Participant" for a name, even if the worksheet has real ones.
    if (person && lettersOf(person.cells[0]) === lettersOf(name)) return { rows: [person] };
    const members = teams.get([wordsOf(name).join(" ")]);
    if (members.length > 0) return { rows: members, isTeam: true };
    return { rows: person && wordsOf(name).some((word) => wordsOf(person.name).includes(word)) ? [person] : [] };
  };
}

function lettersOf(text: string): string {
  return wordsOf(text).join("").replace(/\d/g, "");
}
