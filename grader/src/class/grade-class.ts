import { relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { listPath } from "../intake/list.ts";
import type { ClassSummary } from "../model/class.ts";
import type { Entry } from "../model/entry.ts";
import { UsageError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import type { Rubric } from "../model/rubric.ts";
import { canvasCsv, gradebookCsv } from "../report/gradebook.ts";
import { classPage } from "../report/html/class-page.tsx";
import { ADJUSTMENTS_NAME, readAdjustments } from "./adjustments.ts";
import type { Handin } from "./downloads/download.ts";
import { recognise } from "./downloads/recognise.ts";
import { type ClassRun, gradeHandin } from "./grade-handin.ts";
import { Ledger } from "./ledger.ts";
import { fileNameFor, OutFolder } from "./out-folder.ts";
import type { Task } from "./worker.ts";

export interface ClassOrder {
  download: string;
  outFolder: string;
  rubric: Rubric;
  jobs: number;
  onProgress(done: number, total: number): void;
}

export interface ClassOutcome {
  summary: ClassSummary;
  written: string[];
  hadFault: boolean;
}

const MAX_DOWNLOAD_ENTRIES = 5_000_000;

export async function gradeClass(order: ClassOrder): Promise<ClassOutcome> {
  const { rubric } = order;
  const { platform, handins, strays, skipped } = await recognise(await listDownload(order));
  if (handins.length === 0) throw new UsageError(`There are no submissions in ${order.download}.`);

  const out = new OutFolder(order.outFolder, rubric.assignment);
  const ids = handins.flatMap(({ students }) => students.map(({ id }) => id));
  const present = new Set(ids.map(fileNameFor));
  const absent = out.storedNames().flatMap((name) => (present.has(name) ? [] : (out.stored(name) ?? [])));
  const adjustments = readAdjustments(out.adjustmentsText(), [...ids, ...absent.map(({ student }) => student.id)]);
  const ledger = new Ledger(out, rubric, adjustments);
  for (const record of absent) ledger.enter(record, ["Not in this download; the earlier result is kept as it was."]);
  const { reused, hadFault } = await gradeAll(handins, { rubric, out, ledger }, order);

  const summary = { ...ledger.summary(strays), skipped, reused };
  const files = {
    "gradebook.csv": gradebookCsv(summary),
    ...(platform === "Canvas" && { "canvas-import.csv": canvasCsv(summary) }),
    "index.html": classPage(summary),
  };
  for (const [name, content] of Object.entries(files)) out.write(name, content);
  out.finish(summary.rows.map(({ id, score }) => [id, score ?? null]));
  return { summary, written: [...Object.keys(files), "feedback", ADJUSTMENTS_NAME], hadFault };
}

/** The output folder may lie inside the download, and is no student's. */
async function listDownload({ download, outFolder }: ClassOrder): Promise<Entry[]> {
  const outPath = `${relative(resolve(download), resolve(outFolder)).replaceAll(sep, "/")}/`;
  return (await listPath(download, MAX_DOWNLOAD_ENTRIES)).filter(({ path }) => !`${path}/`.startsWith(outPath));
}

async function gradeAll(
  handins: Handin[],
  run: Omit<ClassRun, "grade">,
  { jobs, onProgress }: ClassOrder,
): Promise<{ reused: number; hadFault: boolean }> {
  const threads = Math.min(jobs, handins.length);
  const pool = new Tinypool({
    filename: pathToFileURL(installed("dist", "worker.js")).href,
    minThreads: threads,
    maxThreads: threads,
    teardown: "close",
  });
  const grade: ClassRun["grade"] = (work) => pool.run({ rubric: run.rubric, work } satisfies Task);
  const totals = { done: 0, reused: 0, hadFault: false };
  const queue = handins.values();
  const lane = async (): Promise<void> => {
    for (const handin of queue) {
      const ending = await gradeHandin(handin, { ...run, grade });
      if (ending === "reused") totals.reused += handin.students.length;
      totals.hadFault ||= ending === "fault";
      onProgress(++totals.done, handins.length);
    }
  };
  onProgress(0, handins.length);
  try {
    // One lane more than there are threads, so that the next submission is always read and waiting.
    await Promise.all(Array.from({ length: threads + 1 }, lane));
  } finally {
    await pool.destroy();
  }
  return totals;
}
