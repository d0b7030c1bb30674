import { type ClassSummary, type GradebookRow, nameAndId } from "../../model/class.ts";
import { concernAbout, type ListedConcern, worklistOf } from "../../model/concern.ts";
import type { Rubric } from "../../model/rubric.ts";
import { gradebookCsv } from "../../report/gradebook.ts";
import { classPage } from "../../report/html/class-page.tsx";
import { maxScoreOf } from "../../score/score.ts";
import { dropsFirst, statisticsOf } from "../../score/statistics.ts";
import type { Person } from "../matching/person.ts";
import { peopleOf } from "../people.ts";
import { PLATFORMS, type PlatformName } from "../platforms/table.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { MarksFolder } from "../record/marks-folder.ts";
import type { Submission } from "../record/submission.ts";
import { unresolvedStrays } from "../strays.ts";
import { addStudent, type ClassOutputs } from "./add-student.ts";
import { Adjuster } from "./adjust.ts";
import { assessmentOf, workFolder } from "./assessment.ts";
import { FeedbackZip } from "./feedback-zip.ts";
import { groupConcerns } from "./group-concerns.ts";
import { ImportFile } from "./import-file.ts";
import { Tally } from "./tally.ts";
import { uploadSteps } from "./upload-steps.ts";

const CLASS_PAGE = "index.html";

/**
 * Writes every output from the record, and grades nothing. Only the files that differ are touched.
 * `faults` says why the grader has just failed on some submissions, and `unread` lists those that could not be taken in.
 * Open the folder afresh for each call.
 */
export async function writeOutputs(
  folder: ClassFolder,
  rubric: Rubric = folder.rubric(),
  failures: Map<Submission, string> = new Map(),
  unread: ListedConcern[] = [],
): Promise<{ summary: ClassSummary; written: string[] }> {
  const { journal, manifest, platform } = folder;
  const roster = folder.roster(rubric);
  const groups = folder.groups();
  const people = peopleOf(folder.store.all, platform, roster, groups);
  const maxScore = maxScoreOf(rubric.sections);
  // A `--scale` choice made for a column out of 20 no longer holds once the column is out of 50.
  const { columnMax = roster?.sheet?.maxScore, isScaled: answer } = manifest?.scale ?? {};
  const isScaled = columnMax === roster?.sheet?.maxScore ? answer : undefined;
  const outputs: ClassOutputs = {
    rubric,
    platform,
    canUseRosterIds: roster?.platform === platform && isHandedInAlone(people, platform),
    journal,
    adjuster: new Adjuster(folder.adjustments(), people, maxScore),
    tally: new Tally(rubric),
    feedback: new FeedbackZip(PLATFORMS[platform]),
    importFile: ImportFile.for(platform, { title: rubric.title, maxScore, isScaled }, roster),
  };
  const marksFolder = new MarksFolder(folder.files, folder.store.all);
  const rows: GradebookRow[] = [];
  const onlyCopies = new Set<string>();
  for (const person of people) {
    const assessment = assessmentOf(person, folder, rubric, marksFolder, failures);
    if (assessment.result && !assessment.work) onlyCopies.add(workFolder(person));
    rows.push(await addStudent(person, assessment, outputs));
  }

  const { adjuster, importFile } = outputs;
  const lastScores = manifest?.scores && new Map(manifest.scores);
  // A row gets another id when a Gradescope student's id is filled in.
  const scoreBefore = ({ id, submissions, team }: Person): number | null =>
    [id, ...(team ? [] : submissions.map(({ student }) => student.id))]
      .map((it) => lastScores?.get(it))
      .find((it) => it !== undefined) ?? null;
  const changes = rows.map((row, index) => ({ row, before: scoreBefore(people[index]) }));
  const withheld = importFile?.whyWithheld();
  const concerns = [
    ...unread,
    ...unfinished(rows),
    ...(withheld ? [withheld] : []),
    ...concernsIn(rows),
    ...groupConcerns(groups, people, rows, importFile?.platform),
    ...unresolvedStrays(manifest?.strays ?? [], people),
    ...adjuster.unmatched,
    ...marksFolder.concerns(),
    ...folder.lookalikes(),
  ];
  const summary: Omit<ClassSummary, "worklist"> = {
    title: rubric.title,
    maxScore,
    sections: rubric.sections,
    rows,
    statistics: statisticsOf(
      rows.flatMap(({ score }) => score ?? []),
      maxScore,
    ),
    ...outputs.tally.totals(rows),
    uploadSteps: uploadSteps(platform, importFile, groups.length > 0),
    scaleNote: importFile?.scaleNote(),
    changes: lastScores && dropsFirst(changes.filter(({ row, before }) => before !== (row.score ?? null))),
  };
  const files = {
    "gradebook.csv": gradebookCsv(summary),
    ...(importFile && !withheld && { [importFile.name]: importFile.text() }),
    "feedback.zip": await outputs.feedback.finish(),
  };
  for (const [name, content] of Object.entries(files)) journal.write(name, content);
  // Damage is found as files are replaced, and the page must list it all, even an edit to the page itself.
  journal.removeOld(new Set([...onlyCopies, CLASS_PAGE]));
  const upToDate = (): ClassSummary => ({ ...summary, worklist: worklistOf([...concerns, ...folder.files.concerns]) });
  journal.writeLast(CLASS_PAGE, () => classPage(upToDate()));
  const scores = rows.map(({ id, score }): [string, number | null] => [id, score ?? null]);
  folder.remember({ scores, standIns: undefined, rubricSha256: rubric.sha256 });
  folder.files.removeDrafts();
  return {
    summary: upToDate(),
    written: [...Object.keys(files), CLASS_PAGE].filter((name) => !journal.failed.includes(name)),
  };
}

/** Among concerns of one kind, the lowest score comes first. */
function concernsIn(rows: GradebookRow[]): ListedConcern[] {
  return rows
    .toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
    .flatMap(({ id, name, fileName, concerns }) =>
      concerns.map((it) => ({ ...it, about: nameAndId({ id, name }), student: { id, name, fileName } })),
    );
}

function unfinished(rows: GradebookRow[]): ListedConcern[] {
  const { length } = rows.filter(({ status }) => status === "unfinished");
  const reason = "Until they are marked by hand, they have no grade and are in no upload.";
  return length === 0 ? [] : [concernAbout(`${length} unfinished`, "unmarked", reason)];
}

/** In an assignment for teams, Moodle reads every number in the feedback zip as a team's, even a student's own. */
function isHandedInAlone(people: Person[], platform: PlatformName): boolean {
  const isMatched = ({ enrolled, submissions }: Person): boolean =>
    enrolled !== undefined && submissions.some((it) => it.platform === platform);
  return people.some(isMatched) && !people.some(({ team }) => team?.isOnPlatform);
}
