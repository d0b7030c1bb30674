import type { Row } from "../../model/class.ts";
import type { Concern } from "../../model/concern.ts";
import { mistakesIn } from "../../report/causes.ts";
import { earnedBy, sumPoints } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import { fileNameFor } from "../record/file-names.ts";
import type { Adjusted } from "./adjust.ts";
import { DOUBTS } from "./doubts.ts";
import type { Verdict } from "./verdict.ts";

/** One student's line in the gradebook and in the table of students. It writes nothing. */
export function rowOf(person: Person, verdict: Verdict, adjusted: Adjusted): Row {
  const { submission, result } = verdict;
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
    status: isUnfinished ? "unfinished" : verdict.status,
    fileName: fileNameFor(person.id),
    lateness,
    score,
    sectionScores: Object.fromEntries(result?.sections.map(({ id, score }) => [id, score]) ?? []),
    slips: result?.slips ?? [],
    causes: result ? mistakesIn(result).map(({ id, text }) => ({ id, text })) : [],
    comments: result?.comments ?? [],
    adjustments,
    adjustedBy: score !== undefined && adjustments.length > 0 ? sumPoints([score, -earned]) : undefined,
    concerns: openConcerns(person, verdict, adjusted),
  };
}

/** Leaves out what a person has dealt with. A penalty, as for late work, is no sign that anyone has read the code. */
function openConcerns(person: Person, verdict: Verdict, adjusted: Adjusted): Concern[] {
  const { isSet, adjustments } = adjusted;
  const isDecided = verdict.isRead || isSet || adjustments.some(({ points }) => points >= 0);
  const isDealtWith = ({ kind }: Concern): boolean =>
    kind === "ungradable" ? isSet === true : isDecided && DOUBTS.includes(kind);
  const isSettled = verdict.status === "ungradable" && isSet;
  const own = isSettled ? [] : verdict.concerns.filter((it) => !isDealtWith(it));
  return [...own, ...person.concerns, ...adjusted.concerns];
}
