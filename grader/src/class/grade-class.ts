import { readFileSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import { notRead } from "#core";
import { listPath } from "../intake/list.ts";
import type { ClassSummary, RunNotes } from "../model/class.ts";
import { retryIfLocked } from "../model/disk.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { verifyCourse, withGrader } from "../pipeline/verify.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { gradeStored, type JobOptions } from "./grade-stored.ts";
import { keepHeapSmall } from "./heap.ts";
import { recordLapses } from "./lapsed-scores.ts";
import { writeOutputs } from "./outputs/write-outputs.ts";
import { peopleOf } from "./people.ts";
import { type ClassDownload, recognise } from "./recognise.ts";
import { ClassFolder, type GivenFile } from "./record/class-folder.ts";
import { whileLocked } from "./record/lock.ts";
import type { StudentGroup } from "./roster/read-groups.ts";
import type { ClassRoster } from "./roster/read-roster.ts";
import { notesOnRun } from "./run-notes.ts";
import { adoptStrays } from "./strays.ts";
import { takeIn } from "./take-in.ts";
import { whyWrongDownload, whyWrongRoster } from "./wrong-download.ts";

export interface ClassOptions extends JobOptions {
  outFolder: string;
  download?: string;
  rubric?: string;
  roster?: string;
  groups?: string;
  force?: boolean;
  /** Whether to scale scores to the platform's maximum. The folder remembers it. */
  isScaled?: boolean;
  /** The download is what the platform holds now, even where it has work that was seen before. */
  isLatest?: boolean;
  /** Called if another command is writing to the folder. */
  onWait(): void;
}

interface Inputs {
  rubric: Rubric;
  download?: ClassDownload;
  roster?: ClassRoster;
  groups: StudentGroup[];
  given: { roster?: GivenFile; groups?: GivenFile };
}

interface ClassRun {
  summary: ClassSummary;
  runNotes: RunNotes;
  hadFailure: boolean;
}

const MAX_DOWNLOAD_ENTRIES = 5_000_000;

/** Checks the inputs, stores new submissions, grades them, and writes the outputs. It is safe to kill at any point. */
export function gradeClass(options: ClassOptions): Promise<ClassRun> {
  return whileLocked(options.outFolder, () => gradeLocked(options), options.onWait);
}

/** Reads all that the run needs, and stops it if anything is wrong. Nothing is written. */
async function readInputs(options: ClassOptions, folder: ClassFolder): Promise<Inputs> {
  if (options.download === undefined && folder.store.all.length === 0) {
    throw new UsageError(`${options.outFolder} holds no submissions yet. Say which download to grade.`);
  }
  const rubric = options.rubric === undefined ? folder.rubric() : loadRubric(options.rubric);
  const download = options.download === undefined ? undefined : await readDownload(options.download, options.outFolder);
  const rosterFile = readGiven("roster", options.roster);
  const groupsFile = readGiven("list of groups", options.groups);
  const groups = folder.groups(groupsFile);
  const roster = folder.roster(
    rubric,
    rosterFile,
    download?.handins.flatMap(({ assignmentId }) => assignmentId ?? []),
  );
  // They are applied last, but a bad line must stop the run now.
  folder.adjustments();
  folder.refuseNewerWorkbook();
  if (!options.force) {
    stopIf(`The rubric is not the one for ${options.outFolder}`, whyWrongRubric(rubric, folder));
    const whyNot = download && (await whyWrongDownload(download, folder, assignmentOf(rubric), roster, groups));
    stopIf(`${options.download} does not seem to be a download of ${rubric.title}`, whyNot);
    stopIf(
      `${options.roster} does not seem to be this class's roster`,
      rosterFile && roster && whyWrongRoster(roster, groups, folder, download),
    );
  }

  // A rubric that the folder has already was verified when it came.
  if (!rubric.isBuiltIn && folder.manifest?.rubricSha256 !== rubric.sha256)
    await withGrader(rubric, (grader) => verifyCourse(rubric, grader));
  return { rubric, download, roster, groups, given: { roster: rosterFile, groups: groupsFile } };
}

async function gradeLocked(options: ClassOptions): Promise<ClassRun> {
  keepHeapSmall();
  const folder = new ClassFolder(options.outFolder);
  const { rubric, download, roster, groups, given } = await readInputs(options, folder);

  const { isScaled } = options;
  const scale = isScaled === undefined ? undefined : { isScaled, columnMax: roster?.sheet?.maxScore };
  folder.prepareForRun(rubric, { ...given, scale });
  const isNewRubric = (folder.manifest?.rubricSha256 ?? rubric.sha256) !== rubric.sha256;
  const name = basename(resolve(options.download ?? ""));
  const intake = download && (await takeIn(download, assignmentOf(rubric), folder.store, options.isLatest ?? false));
  if (download) folder.rememberStrays(name, download.strays);
  adoptStrays(folder, roster, intake && { name, seen: intake.seen });
  const people = peopleOf(folder.store.all, folder.platform, roster, groups);
  recordLapses(folder, people);
  const jobResults = await gradeStored(folder, rubric, people, options);
  keepHeapSmall();
  const { summary, written } = await writeOutputs(folder, rubric, jobResults.failures, intake?.failures);

  const runNotes = notesOnRun({ folder, people, summary, jobResults, seen: intake?.seen, isNewRubric });
  const hadFailure = jobResults.failures.size + (intake?.failures.length ?? 0) + folder.journal.failed.length > 0;
  return { summary, runNotes: { ...runNotes, written, skipped: download?.skipped ?? [] }, hadFailure };
}

/** The class folder may lie inside the download, and is no student's. */
async function readDownload(path: string, outFolder: string): Promise<ClassDownload> {
  const outPath = `${relative(resolve(path), resolve(outFolder)).replaceAll(sep, "/")}/`;
  if (outPath === "/") throw new UsageError("The download and --out must be different folders.");
  const entries = (await listPath(path, MAX_DOWNLOAD_ENTRIES)).filter((entry) => !`${entry.path}/`.startsWith(outPath));
  const download = await recognise(entries, basename(resolve(path)));
  if (!download) {
    throw new UsageError(
      'This is one submission, not a class. Grade it with "grade <submission>". ' +
        "To add it to a class, put it in a folder named by the student's id, and give the folder that holds that one.",
    );
  }
  if (download.handins.length === 0) {
    throw new UsageError(`There are no submissions in ${path}.${notRead(download.strays.map(({ about }) => about))}`);
  }
  return download;
}

function readGiven(what: string, name: string | undefined): GivenFile | undefined {
  if (name === undefined) return undefined;
  try {
    return { name, bytes: retryIfLocked(() => readFileSync(name)) };
  } catch (error) {
    throw new UsageError(`The ${what} ${name} cannot be read: ${messageOf(error)}`);
  }
}

function whyWrongRubric({ assignment, title }: Rubric, folder: ClassFolder): string | undefined {
  const own = { assignment, title, ...folder.subject() };
  if (own.assignment !== assignment) return `that folder holds grades for the ${own.assignment} assignment`;
  return own.title === title ? undefined : `its title is "${title}", and the folder's is "${own.title}"`;
}

function stopIf(what: string, why: string | undefined): void {
  if (why === undefined) return;
  throw new UsageError(
    `${what}: ${why}. Nothing was written. Each assignment needs its own --out and --rubric. If this is right after all, add --force.`,
  );
}
