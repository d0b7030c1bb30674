import { stripVTControlCharacters } from "node:util";
import type { Student } from "../../model/class.ts";
import { concernText, worklistOf } from "../../model/concern.ts";
import { RESULT_FORMAT, type Result, type View } from "../../model/result.ts";
import type { Rubric } from "../../model/rubric.ts";
import type { InClass } from "../../report/html/report-top.tsx";
import { messagePage, resultPage } from "../../report/html/result-page.tsx";
import { workView } from "../../report/html/work-view.tsx";
import { render } from "../../report/render.ts";
import { viewOf } from "../../report/view.ts";
import { outOf, signed } from "../../report/wording.ts";
import { maxScoreOf } from "../../score/score.ts";
import { fileNameFor } from "../record/file-names.ts";
import type { StudentRecord } from "../record/student-record.ts";
import { type Adjusted, finalResult } from "./adjust.ts";
import type { Assessment } from "./assessment.ts";

/** One student's grade, in each form in which it is written. */
export interface Pages {
  record: StudentRecord;
  html(view: View): string;
  studentText(): string;
}

export function pagesFor(student: Student, assessment: Assessment, adjusted: Adjusted, rubric: Rubric): Pages {
  const { submission, work, earlier = [] } = assessment;
  const storedAt = submission?.isPiecedTogether && !work ? undefined : submission?.folder;
  const [task] = worklistOf(assessment.concerns.map((it) => ({ ...it, about: student.id })));
  const concerns = task?.steps.map(concernText) ?? [];
  const inClass = { student, fileName: fileNameFor(student.id), storedAt, earlier, concerns };
  return (assessment.status === "graded" ? gradedPages : ungradedPages)(inClass, assessment, adjusted, rubric);
}

function gradedPages(inClass: InClass, assessment: Assessment, adjusted: Adjusted, rubric: Rubric): Pages {
  const { student, storedAt, earlier, concerns } = inClass;
  const { work = [], notice } = assessment;
  const result = { ...finalResult(assessment.result as Result, adjusted), submission: student.name };
  const forStaff = (): object => ({ inClass, code: assessment.work && workView(work, result) });
  return {
    record: {
      ...result,
      student,
      status: result.isUnfinished ? "unfinished" : "graded",
      storedAt,
      notice,
      ...(earlier.length > 0 && { earlier }),
      ...(concerns.length > 0 && { concerns }),
    },
    html: (view) =>
      resultPage(viewOf(result, view, rubric.studentView), { work, notice, ...(view === "staff" && forStaff()) }),
    studentText: () =>
      stripVTControlCharacters([notice ?? [], render(result, "text", "student", rubric, { work })].flat().join("\n\n")),
  };
}

function ungradedPages(
  inClass: InClass,
  assessment: Assessment,
  { score, adjustments }: Adjusted,
  rubric: Rubric,
): Pages {
  const { student, storedAt, concerns } = inClass;
  const { reason, work } = assessment;
  const status = assessment.status as Exclude<Assessment["status"], "graded">;
  const headline =
    score === undefined
      ? "This has no grade yet."
      : `Score: ${outOf({ score, maxScore: maxScoreOf(rubric.sections) })}`;
  const changes = adjustments.map(({ points, reason }) => `Adjustment ${signed(points)}: ${reason}`);
  const message = { title: rubric.title, name: student.name, headline, paragraphs: [reason, ...changes] };
  // The worklist's entry has the reason, in more detail.
  const forStaff = {
    ...message,
    paragraphs: concerns.some((it) => it.includes(reason)) ? changes : message.paragraphs,
  };
  const graderError = assessment.concerns.find(({ kind }) => kind === "grader-fault");
  return {
    record: { student, status, formatVersion: RESULT_FORMAT, reason: graderError?.reason ?? reason, score, storedAt },
    html: (view) =>
      view === "staff" ? messagePage(forStaff, { inClass, code: work && workView(work) }) : messagePage(message),
    studentText: () => [`${rubric.title}: ${student.name}`, headline, ...message.paragraphs].join("\n\n"),
  };
}
