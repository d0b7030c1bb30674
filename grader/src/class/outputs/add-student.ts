import type { GradebookRow } from "../../model/class.ts";
import { concern } from "../../model/concern.ts";
import type { Rubric } from "../../model/rubric.ts";
import { earnedBy } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import type { StudentFeedback } from "../platforms/platform.ts";
import { PLATFORMS, type PlatformName } from "../platforms/table.ts";
import { fileNameFor, storedPaths } from "../record/file-names.ts";
import type { Journal } from "../record/journal.ts";
import type { Submission } from "../record/submission.ts";
import type { Adjuster } from "./adjust.ts";
import { type Assessment, workFolder } from "./assessment.ts";
import type { FeedbackZip } from "./feedback-zip.ts";
import type { ImportFile } from "./import-file.ts";
import { type Pages, pagesFor } from "./pages.ts";
import { rowOf } from "./row.ts";
import type { Tally } from "./tally.ts";

/** The class-wide outputs that each student is added to, and the settings for them. */
export interface ClassOutputs {
  rubric: Rubric;
  platform: PlatformName;
  /** Whether feedback may be addressed by a student's id in the roster. */
  canUseRosterIds: boolean;
  journal: Journal;
  adjuster: Adjuster;
  tally: Tally;
  feedback: FeedbackZip;
  importFile?: ImportFile;
}

/** Writes one student's own files, adds them to the class's, and gives their row of the gradebook. */
export async function addStudent(person: Person, assessment: Assessment, outputs: ClassOutputs): Promise<GradebookRow> {
  const { result } = assessment;
  const adjusted = outputs.adjuster.adjust(person, result && earnedBy(result));
  const row = rowOf(person, assessment, adjusted);
  const { id, name, isLate, score, status, concerns } = row;
  const student = { id, name, isLate };
  const pages = pagesFor(student, { ...assessment, concerns }, adjusted, outputs.rubric);
  const html = pages.html("student");
  writeOwnFiles(person, assessment, pages, html, outputs.journal);
  if (result) outputs.tally.add(result);

  if (score !== undefined)
    concerns.push(
      ...(outputs.importFile?.addStudent(person, score, adjusted.isSet ? undefined : result?.maxScore) ?? []),
    );
  if (score === undefined && status !== "ungradable") return row;
  const isSent = await sendBack(person, assessment, { student, html, text: pages.studentText }, outputs);
  if (!isSent && result)
    concerns.push(
      concern("feedback-not-sent", "feedback.zip cannot reach them.", `Send feedback/${row.fileName}.html yourself.`),
    );
  return row;
}

function writeOwnFiles(
  person: Person,
  { result, work }: Assessment,
  pages: Pages,
  html: string,
  journal: Journal,
): void {
  const fileName = fileNameFor(person.id);
  const paths = storedPaths(work ?? []);
  for (const [index, { bytes }] of (work ?? []).entries())
    journal.write(`${workFolder(person)}/${paths[index]}`, bytes);
  const record = JSON.stringify(pages.record, null, 2);
  const [recordName, reportName] = [`results/${fileName}.json`, `reports/${fileName}.html`];
  // Highlighting the code is the slowest step. If the JSON result has not changed, neither has the staff's report.
  const isReportCurrent = result && work && journal.holds(recordName, record) && journal.keepIfUnchanged(reportName);
  if (!isReportCurrent) journal.write(reportName, pages.html("staff"));
  journal.write(recordName, record);
  journal.write(`feedback/${fileName}.html`, html);
}

/** A team shares one page, which must show nothing that is one member's alone. */
async function sendBack(
  person: Person,
  assessment: Assessment,
  own: StudentFeedback,
  outputs: ClassOutputs,
): Promise<boolean> {
  const { team, submissions } = person;
  const { feedback, platform } = outputs;
  const replyTo = (among: Submission[]): string | undefined =>
    among
      .filter((it) => it.platform === platform)
      .sort((a, b) => (a.stamp ?? 0) - (b.stamp ?? 0))
      .at(-1)?.replyTo;
  const rosterId = outputs.canUseRosterIds ? person.enrolled?.id : undefined;
  if (!team || !PLATFORMS[platform].feedback) return feedback.add({ ...own, replyTo: replyTo(submissions), rosterId });
  if (assessment.submission && !team.submissions.includes(assessment.submission)) return false;
  const student = { id: team.id, name: team.name, isLate: false };
  const adjusted = outputs.adjuster.adjust(person, assessment.result && earnedBy(assessment.result), {
    isForTeam: true,
  });
  const pages = pagesFor(student, assessment, adjusted, outputs.rubric);
  const shared = { student, html: pages.html("student"), text: pages.studentText };
  const theirOwn = submissions.filter((it) => it.student.id === person.id);
  return (
    (await feedback.add({ ...shared, replyTo: replyTo(theirOwn), rosterId })) ||
    feedback.add({ ...shared, replyTo: replyTo(team.submissions) })
  );
}
