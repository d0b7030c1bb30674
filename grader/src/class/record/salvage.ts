// Recovers submissions that have no readable `submission.json`, after damage or in a folder of format 1. For example,
// `results/1042.json` with no `submissions/1042/` becomes a submission that has a result and no files.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { README_NAME } from "#core";
import { listFolder } from "../../intake/folder.ts";
import { MAX_ENTRIES } from "../../intake/limits.ts";
import type { Student } from "../../model/class.ts";
import { Result } from "../../model/result.ts";
import { recounted } from "../../score/score.ts";
import type { PlatformName } from "../platforms/table.ts";
import { fileNameFor, sha256Of } from "./file-names.ts";
import type { Files } from "./files.ts";
import type { Journal } from "./journal.ts";
import { INFO_NAME, type Store, SUBMISSIONS } from "./store.ts";
import { StudentRecord } from "./student-record.ts";
import type { SubmissionInfo } from "./submission.ts";

interface SalvageSources {
  files: Files;
  store: Store;
  journal: Journal;
  platform: PlatformName;
  lastScores: [id: string, score: number | null][];
}

export interface Salvage {
  /** Writes what was pieced together. */
  commit(): void;
  /** The rubric of the first result that was found with no submission. */
  rubric?: Result["rubric"];
}

/** The submissions count from now on, but nothing is written until `commit`. */
export function salvage(remains: SalvageSources): Salvage {
  const { files, store } = remains;
  const known = new Map(remains.lastScores.map(([id, score]) => [fileNameFor(id), { id, score }]));
  const steps: (() => void)[] = [];
  const studentIn = (name: string): Student => {
    const id = known.get(name)?.id ?? name;
    return files.readJson(StudentRecord, `results/${name}.json`)?.student ?? { id, name: id, isLate: false };
  };
  const pieced = (student: Student, rest: Partial<SubmissionInfo>): SubmissionInfo => {
    return {
      student,
      platform: remains.platform,
      files: [],
      strays: [],
      concerns: [],
      isPiecedTogether: true,
      ...rest,
    };
  };

  for (const place of store.unreadable) {
    const found = store.resultOf(place)?.files ?? filesIn(files, place.folder);
    const refusal = found.length > 0 ? undefined : "The record of what was handed in is damaged.";
    const submission = store.admit(pieced(studentIn(place.folder.split("/")[1]), { files: found, refusal }), place);
    steps.push(() => {
      files.reportDamage(`${place.folder}/${INFO_NAME}`, "It is made again from the stored work.");
      store.writeInfo(submission);
    });
  }

  let rubric: Salvage["rubric"];
  for (const name of resultsWithNoSubmission(remains, [...known.keys()])) {
    const record = files.readJson(StudentRecord, `results/${name}.json`);
    const last = known.get(name)?.score;
    if (record && "sections" in record) rubric ??= record.rubric;
    const submission = store.admit(pieced(studentIn(name), fromRecord(record, name, last)));
    steps.push(() => store.writeNew(submission, [], trustedResult(remains, name)));
  }
  return {
    rubric,
    commit: () => {
      for (const step of steps.splice(0)) step();
    },
  };
}

function resultsWithNoSubmission({ files, journal }: SalvageSources, knownNames: string[]): string[] {
  const owners = new Set(
    files.namesIn(SUBMISSIONS).filter((name) => files.numbersIn(`${SUBMISSIONS}/${name}`).length > 0),
  );
  const names = files.namesIn("results").flatMap((name) => (name.endsWith(".json") ? name.slice(0, -5) : []));
  return names.filter((name) => {
    if (owners.has(name)) return false;
    const record = files.readJson(StudentRecord, `results/${name}.json`);
    // A copy, such as OneDrive makes in a conflict, is nobody's.
    if (record ? fileNameFor(record.student.id) !== name : fileNameFor(name) !== name && !knownNames.includes(name))
      return false;
    if (record?.storedAt !== undefined) return !files.has(record.storedAt);
    return record?.status !== "missing" && !journal.knows(`results/${name}.json`);
  });
}

function fromRecord(
  record: StudentRecord | undefined,
  name: string,
  last: number | null | undefined,
): Partial<SubmissionInfo> {
  if (!record) {
    const advice = `Its last score was ${last ?? "not recorded"}. Run its download again, or set the score in adjustments.csv.`;
    return {
      refusal: "Its stored result is damaged.",
      concerns: [`The work behind results/${name}.json is not stored. ${advice}`],
    };
  }
  if (!("sections" in record))
    return { refusal: record.status === "ungradable" ? record.reason : "It was not graded." };
  const { score, sections } = recounted(record);
  const isSameScore = [record.score, last ?? score].every((stated) => Math.max(0, stated) === score);
  const isEdited = record.storedAt === undefined && !(isSameScore && isDeepStrictEqual(sections, record.sections));
  const concerns = isEdited
    ? [
        `results/${name}.json was edited, so its points were added up again. Its last score was ${last ?? "not recorded"}.`,
      ]
    : [];
  return { files: record.files, concerns };
}

/** Read again when it is needed, so that a large class is never held in memory. */
function trustedResult({ files, journal }: SalvageSources, name: string): Result | undefined {
  const path = `results/${name}.json`;
  const record = files.readJson(StudentRecord, path);
  if (!record || !("sections" in record)) return undefined;
  // This drops what the class added to it.
  const result = v.parse(Result, record);
  return journal.isAsWritten(path, files.read(path) as Buffer) ? result : recounted(result);
}

function filesIn(files: Files, folder: string): SubmissionInfo["files"] {
  return listFolder(files.pathOf(folder), MAX_ENTRIES)
    .filter(({ kind, path }) => kind === "file" && (path.startsWith("src/") || README_NAME.test(posix.basename(path))))
    .map(({ path }) => ({ path, from: path, sha256: sha256Of(files.read(`${folder}/${path}`) as Buffer) }));
}
