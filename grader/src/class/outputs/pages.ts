import { stripVTControlCharacters } from "node:util";
import type { Student } from "../../model/class.ts";
import { concernText } from "../../model/concern.ts";
import { RESULT_FORMAT, type Result, type View } from "../../model/result.ts";
import type { Rubric } from "../../model/rubric.ts";
import { messagePage } from "../../report/html/class-page.tsx";
import { resultPage } from "../../report/html/result-page.tsx";
import { workView } from "../../report/html/work-view.tsx";
import { render } from "../../report/render.ts";
import { viewOf } from "../../report/view.ts";
import { outOf, signed } from "../../report/wording.ts";
import { maxScoreOf } from "../../score/score.ts";
import type { StudentRecord } from "../record/student-record.ts";
import { type Adjusted, finalResult } from "./adjust.ts";
import type { Verdict } from "./verdict.ts";

/** One student's grade, in each form in which it is written. */
export interface Pages {
  record: StudentRecord;
  html(view: View): string;
  studentText(): string;
}

export function pagesFor(student: Student, verdict: Verdict, adjusted: Adjusted, rubric: Rubric): Pages {
  const { score, adjustments } = adjusted;
  const { status, submission, reason, work, notice } = verdict;
  const storedAt = submission?.isPiecedTogether && !work ? undefined : submission?.folder;
  if (status === "graded") {
    const result = { ...finalResult(verdict.result as Result, adjusted), submission: student.name };
    return {
      record: { ...result, student, status: result.isUnfinished ? "unfinished" : "graded", storedAt, notice },
      html: (view) =>
        resultPage(
          viewOf(result, view, rubric.studentView),
          view === "staff" && work ? workView(work, result) : undefined,
          notice,
        ),
      studentText: () =>
        stripVTControlCharacters([notice ?? [], render(result, "text", "student", rubric)].flat().join("\n\n")),
    };
  }
  const title = `${rubric.title}: ${student.name}`;
  const paragraphsFor = (view: View): string[] => [
    score === undefined
      ? "This has no grade yet."
      : `Score: ${outOf({ score, maxScore: maxScoreOf(rubric.sections) })}`,
    (view === "staff" && verdict.concerns.map(concernText).join(" ")) || reason,
    ...adjustments.map(({ points, reason }) => `Adjustment ${signed(points)}: ${reason}`),
  ];
  return {
    record: {
      student,
      status,
      formatVersion: RESULT_FORMAT,
      reason: verdict.concerns[0]?.reason ?? reason,
      score,
      storedAt,
    },
    html: (view) => messagePage(title, paragraphsFor(view)),
    studentText: () => [title, ...paragraphsFor("student")].join("\n\n"),
  };
}
