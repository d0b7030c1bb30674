import type { GradebookRow } from "../../model/class.ts";
import type { Concern } from "../../model/concern.ts";
import { mistakesIn } from "../../report/causes.ts";
import { earnedBy, sumPoints } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import { fileNameFor } from "../record/file-names.ts";
import type { Adjusted } from "./adjust.ts";
import type { Assessment } from "./assessment.ts";
import { DOUBTS } from "./doubts.ts";

/** One student's line in the gradebook and in the table of students. It writes nothing. */
export function rowOf(person: Person, assessment: Assessment, adjusted: Adjusted): GradebookRow {
  const { submission, result } = assessment;
  const { adjustments } = adjusted;
  // What the platform says of lateness is not about work that was added by hand.
  const lateness = submission && submission.platform !== "folders" ? person.enrolled?.lateness : undefined;
  const isUnfinished = result?.isUnfinished && !adjusted.isSet;
  const score = isUnfinished ? undefined : adjusted.score;
  const earned = result ? earnedBy(result) : 0;
  return {
    id: person.id,
    name: person.name,
    isLate: submission?.student.isLate || lateness !== undefined,
    status: isUnfinished ? "unfinished" : assessment.status,
    fileName: fileNameFor(person.id),
    lateness,
    score,
    sectionScores: Object.fromEntries(result?.sections.map(({ id, score }) => [id, score]) ?? []),
    slips: result?.slips ?? [],
    causes: result ? mistakesIn(result).map(({ id, text }) => ({ id, text })) : [],
    comments: result?.comments ?? [],
    adjustments,
    adjustedBy: score !== undefined && adjustments.length > 0 ? sumPoints([score, -earned]) : undefined,
    concerns: openConcerns(person, assessment, adjusted),
  };
}

/** Leaves out what a person has dealt with. A penalty, as for late work, is no sign that anyone has read the code. */
function openConcerns(person: Person, assessment: Assessment, adjusted: Adjusted): Concern[] {
  const { isSet, adjustments } = adjusted;
  const isDecided = assessment.isRead || isSet || adjustments.some(({ points }) => points >= 0);
  const isDealtWith = ({ kind }: Concern): boolean =>
    kind === "ungradable" ? isSet === true : isDecided && DOUBTS.includes(kind);
  const isSettled = assessment.status === "ungradable" && isSet;
  const own = isSettled ? [] : assessment.concerns.filter((it) => !isDealtWith(it));
  return [...own, ...person.concerns, ...adjusted.concerns];
}
