import { type ClassSummary, type Concern, nameAndId, type Row } from "../../model/class.ts";
import type { Rubric } from "../../model/rubric.ts";
import { gradebookCsv } from "../../report/gradebook.ts";
import { classPage } from "../../report/html/class-page.tsx";
import { maxScoreOf } from "../../score/score.ts";
import { dropsFirst, statisticsOf } from "../../score/statistics.ts";
import { type Person, peopleOf, whoIsMeant } from "../people.ts";
import { PLATFORMS } from "../platforms/table.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { MarksFolder } from "../record/marks-folder.ts";
import type { Submission } from "../record/receipt.ts";
import { Adjuster } from "./adjust.ts";
import { FeedbackZip } from "./feedback-zip.ts";
import { ImportFile } from "./import-file.ts";
import { enter, type Ledger } from "./ledger.ts";
import { Tally } from "./tally.ts";
import { verdictOn, workFolder } from "./verdict.ts";

/**
 * Writes every output from the record, and grades nothing. Only the files that differ are touched.
 * `faults` says why the grader has just failed on some submissions. Open the folder afresh for each call.
 */
export async function writeOutputs(
  folder: ClassFolder,
  rubric: Rubric = folder.rubric(),
  faults: Map<Submission, string> = new Map(),
): Promise<{ summary: ClassSummary; written: string[] }> {
  const { journal, marker, platform } = folder;
  const roster = folder.roster(rubric);
  const people = peopleOf(folder.store.all, platform, roster);
  const maxScore = maxScoreOf(rubric.sections);
  const ledger: Ledger = {
    rubric,
    platform,
    hasOwnRoster: roster?.platform === platform,
    journal,
    adjuster: new Adjuster(folder.adjustments(), people, marker?.standIns ?? [], maxScore),
    tally: new Tally(rubric),
    feedback: new FeedbackZip(PLATFORMS[platform]),
    importFile: ImportFile.for(platform, rubric.title, roster),
  };
  const marksFolder = new MarksFolder(folder.files, folder.store.all);
  const rows: Row[] = [];
  const onlyCopies = new Set<string>();
  for (const person of people) {
    const verdict = verdictOn(person, folder, rubric, marksFolder, faults);
    if (verdict.result && !verdict.work) onlyCopies.add(workFolder(person));
    rows.push(await enter(person, verdict, ledger));
  }

  const { adjuster, importFile } = ledger;
  const lastScores = marker?.scores && new Map(marker.scores);
  const changes = rows.map((row) => ({ row, before: lastScores?.get(row.id) ?? null }));
  const summary: ClassSummary = {
    title: rubric.title,
    maxScore,
    sections: rubric.sections,
    rows,
    statistics: statisticsOf(
      rows.flatMap(({ score }) => score ?? []),
      maxScore,
    ),
    ...ledger.tally.totals(),
    concerns: [
      ...unfinished(rows),
      ...(importFile?.concernsAbout(maxScore) ?? []),
      ...rows.flatMap((row) =>
        row.concerns.length > 0 ? { about: nameAndId(row), reason: row.concerns.join(" ") } : [],
      ),
      ...unresolved(marker?.strays ?? [], people),
      ...adjuster.unmatched,
      ...marksFolder.concerns(),
    ],
    changes: lastScores && dropsFirst(changes.filter(({ row, before }) => before !== (row.score ?? null))),
  };
  const files = {
    "gradebook.csv": gradebookCsv(summary),
    ...(importFile && { [importFile.name]: importFile.text() }),
    "feedback.zip": await ledger.feedback.finish(),
    "index.html": classPage(summary),
  };
  for (const [name, content] of Object.entries(files)) journal.write(name, content);
  journal.finish(onlyCopies);
  const scores = rows.map(({ id, score }): [string, number | null] => [id, score ?? null]);
  folder.remember({ scores, standIns: [...adjuster.standIns], rubricSha256: rubric.sha256 });
  folder.files.removeDrafts();
  return { summary, written: Object.keys(files).filter((name) => !journal.failed.includes(name)) };
}

function unfinished(rows: Row[]): Concern[] {
  const { length } = rows.filter(({ status }) => status === "unfinished");
  const reason =
    'Until they are marked by hand, they have no grade and are in no upload. Run "grade review" on this folder.';
  return length === 0 ? [] : [{ about: `${length} unfinished`, reason }];
}

/** `ann.rar` is no longer a worry once other work of ann's has come in after it. */
function unresolved(strays: (Concern & { arrival: number })[], people: Person[]): Concern[] {
  const find = whoIsMeant(people);
  const isResolved = ({ about, arrival }: (typeof strays)[number]): boolean =>
    find(about.replace(/\.[^.]*$/, "")).some(({ members }) =>
      members[0].submissions.some((it) => it.arrival > arrival),
    );
  return [
    ...new Map(strays.filter((it) => !isResolved(it)).map(({ about, reason }) => [about, { about, reason }])).values(),
  ];
}
