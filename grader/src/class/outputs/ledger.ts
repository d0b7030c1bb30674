import type { Row } from "../../model/class.ts";
import type { Rubric } from "../../model/rubric.ts";
import { earnedBy, sumPoints } from "../../score/score.ts";
import type { Person } from "../people.ts";
import type { Reply } from "../platforms/platform.ts";
import type { PlatformName } from "../platforms/table.ts";
import { fileNameFor, storedPaths } from "../record/file-names.ts";
import type { Journal } from "../record/journal.ts";
import type { Adjuster } from "./adjust.ts";
import type { FeedbackZip } from "./feedback-zip.ts";
import type { ImportFile } from "./import-file.ts";
import { pagesFor } from "./pages.ts";
import type { Tally } from "./tally.ts";
import { type Verdict, workFolder } from "./verdict.ts";

/** All that a student is entered in. */
export interface Ledger {
  rubric: Rubric;
  platform: PlatformName;
  hasOwnRoster: boolean;
  journal: Journal;
  adjuster: Adjuster;
  tally: Tally;
  feedback: FeedbackZip;
  importFile?: ImportFile;
}

/** Writes one student's own files, adds them to the class's, and gives their row of the gradebook. */
export async function enter(person: Person, verdict: Verdict, ledger: Ledger): Promise<Row> {
  const { rubric, journal, adjuster } = ledger;
  const { submission, result, work = [] } = verdict;
  const student = { id: person.id, name: person.name, isLate: submission?.student.isLate ?? false };
  const earned = result && earnedBy(result);
  const adjusted = adjuster.adjust(person, earned);
  const pages = pagesFor(student, verdict, adjusted, rubric);
  const { status } = pages.record;
  const { adjustments } = adjusted;
  const score = status === "unfinished" ? undefined : adjusted.score;
  const fileName = fileNameFor(person.id);
  const html = pages.html("student");
  for (const [index, path] of storedPaths(work).entries())
    journal.write(`${workFolder(person)}/${path}`, work[index].bytes);
  const record = JSON.stringify(pages.record, null, 2);
  const [recordName, reportName] = [`results/${fileName}.json`, `reports/${fileName}.html`];
  // Showing the work is most of the time that a student takes, and the record names all that such a page is made of.
  const isReportCurrent = result && journal.holds(recordName, record) && journal.letStand(reportName);
  if (!isReportCurrent) journal.write(reportName, pages.html("staff"));
  journal.write(recordName, record);
  journal.write(`feedback/${fileName}.html`, html);
  if (result) ledger.tally.add(person.id, result);

  const isSettled = status === "ungradable" && score !== undefined;
  const concerns = [...(isSettled ? [] : verdict.concerns), ...person.concerns, ...adjusted.concerns];
  if (score === 0 && adjustments.length === 0)
    concerns.push("It scored 0. Check that these are the files that were meant.");
  if (score !== undefined) concerns.push(...(ledger.importFile?.enter(person, score) ?? []));
  if (score !== undefined || status === "ungradable") {
    const isSent = await sendBack(person, verdict, { student, html, text: pages.studentText }, ledger);
    if (!isSent && result) concerns.push(`feedback.zip cannot reach them: send feedback/${fileName}.html yourself.`);
  }
  return {
    ...student,
    status,
    fileName,
    score,
    sectionScores: Object.fromEntries(result?.sections.map(({ id, score }) => [id, score]) ?? []),
    slips: result?.slips ?? [],
    comments: result?.comments ?? [],
    adjustments,
    adjustedBy: score !== undefined && adjustments.length > 0 ? sumPoints([score, -(earned ?? 0)]) : undefined,
    concerns,
  };
}

/** A team shares one page, which must show nothing that is one member's alone. */
async function sendBack(person: Person, verdict: Verdict, own: Reply, ledger: Ledger): Promise<boolean> {
  const { team, submissions, enrolled } = person;
  const replyTo = submissions
    .filter(({ platform }) => platform === ledger.platform)
    .sort((a, b) => (a.stamp ?? 0) - (b.stamp ?? 0))
    .at(-1)?.replyTo;
  if (!team) return ledger.feedback.add({ ...own, replyTo, rosterId: ledger.hasOwnRoster ? enrolled?.id : undefined });
  if (!team.submissions.some((it) => it === verdict.submission)) return false;
  const student = { id: team.id, name: team.name, isLate: false };
  const adjusted = ledger.adjuster.adjust(person, verdict.result && earnedBy(verdict.result), { isForTeam: true });
  const pages = pagesFor(student, verdict, adjusted, ledger.rubric);
  return ledger.feedback.add({ student, replyTo, html: pages.html("student"), text: pages.studentText });
}
