import { problemLine } from "#core";
import type { Row } from "../../model/class.ts";
import { type Concern, concern } from "../../model/concern.ts";
import type { Result } from "../../model/result.ts";
import type { Rubric } from "../../model/rubric.ts";
import type { WorkFile } from "../../model/work-file.ts";
import { earnedBy, sumPoints } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { fileNameFor } from "../record/file-names.ts";
import type { MarksFolder } from "../record/marks-folder.ts";
import { type Submission, standingOf } from "../record/receipt.ts";
import { commentsIn, concernsAbout, withHandMarks } from "./hand-marks.ts";

const MAX_OBJECTIONS = 4;

/** What the record and the marks by hand say of one person, before staff's adjustments. */
export interface Verdict {
  status: Exclude<Row["status"], "unfinished">;
  /** The one that the result or the reason is about. */
  submission?: Submission;
  result?: Result;
  /** Its files, if they are stored. */
  work?: WorkFile[];
  /** Why there is no result, in words that a student may read. */
  reason: string;
  /** What the student must know about which of their submissions this is. */
  notice?: string;
  concerns: Concern[];
}

export function workFolder({ id }: Pick<Person, "id">): string {
  return `work/${fileNameFor(id)}`;
}

/** The submission's stored files. The copy in `work/` repairs any that is damaged. */
export function workOf(
  { store, files }: ClassFolder,
  person: Person,
  submission: Submission,
): Uint8Array[] | undefined {
  return store.contentsOf(submission, (path) => files.read(`${workFolder(person)}/${path}`));
}

export function verdictOn(
  person: Person,
  folder: ClassFolder,
  rubric: Rubric,
  marksFolder: MarksFolder,
  faults: Map<Submission, string> = new Map(),
): Verdict {
  const { counted, refused } = standingOf(person.submissions);
  if (!counted && !refused) {
    const mayHaveWork = person.concerns.some(({ kind }) => kind === "unclear-owner");
    const reason = mayHaveWork ? "No submission has been matched to this name yet." : "Nothing was handed in.";
    return { status: "missing", reason, concerns: [] };
  }
  if (!counted) {
    const { refusal: reason = "" } = refused as Submission;
    const concerns = [concern("ungradable", reason), ...storedConcerns(refused as Submission)];
    return { status: "ungradable", submission: refused, reason, concerns };
  }
  const contents = workOf(folder, person, counted);
  const concerns = aboutSubmissions(counted, refused, contents !== undefined);
  const work = contents?.map((bytes, index) => ({ ...counted.files[index], bytes }));
  const earlier = person.submissions.filter((it) => it !== counted && it.refusal === undefined).reverse();
  const fault = faults.get(counted);
  for (const submission of [counted, ...earlier]) {
    const result = folder.store.resultOf(submission);
    if (!result) continue;
    const isCounted = submission === counted;
    concerns.push(...aboutOldResult(fault, isCounted, result.rubric.sha256 === rubric.sha256));
    const doubts = [...objectionsTo(result), ...unexplainedLosses(result), ...betterBefore(result, earlier, folder)];
    concerns.push(...doubts.map((reason) => concern("check-the-work", reason)));
    const shown = isCounted ? work : undefined;
    const file = marksFolder.fileOf(person, submission);
    const marked = withHandMarks(result, file, commentsIn(file.marks, marksFolder.reusables, shown ?? []));
    concerns.push(...concernsAbout(file, marksFolder.reusables, submission));
    return {
      status: "graded",
      submission,
      result: marked,
      work: shown,
      reason: "",
      notice: noticeFor(refused, isCounted),
      concerns,
    };
  }
  const reason = "The grader had a fault of its own, which staff will look into.";
  return {
    status: "grader-fault",
    submission: counted,
    work,
    reason,
    concerns: [concern("grader-fault", fault ?? "It is not graded yet."), ...concerns],
  };
}

function noticeFor(refused: Submission | undefined, isCounted: boolean): string | undefined {
  const earlier = "so this is the grade of your earlier submission.";
  if (refused) return `Your last submission cannot be graded, ${earlier} ${refused.refusal}`;
  return isCounted ? undefined : `Your last submission is not graded yet, ${earlier}`;
}

function storedConcerns({ concerns, isPiecedTogether }: Submission): Concern[] {
  return concerns.map((reason) =>
    isPiecedTogether ? concern("outdated-result", reason, "") : concern("unclear-owner", reason),
  );
}

function aboutSubmissions(counted: Submission, refused: Submission | undefined, isStored: boolean): Concern[] {
  const { folder, disputedBy } = counted;
  const concerns = storedConcerns(counted);
  if (refused)
    concerns.push(
      concern("ungradable", `A later submission cannot be graded, so the earlier one counts. ${refused.refusal}`),
    );
  if (disputedBy) {
    const reason = `Either they went back to the work in ${disputedBy}, or an old download was run. For now, ${folder} counts.`;
    concerns.push(concern("unclear-latest", reason));
  }
  if (!isStored)
    concerns.push(
      concern("outdated-result", `Its work is not stored whole in ${folder}, so it cannot be graded again.`),
    );
  return concerns;
}

function aboutOldResult(fault: string | undefined, isCounted: boolean, isSameRubric: boolean): Concern[] {
  const concerns: Concern[] = [];
  if (fault)
    concerns.push(concern("grader-fault", `The earlier grade is kept, as the grader failed this time: ${fault}`));
  else if (!isCounted)
    concerns.push(concern("outdated-result", "This is the grade of an earlier submission: the last has none yet."));
  if (!isSameRubric)
    concerns.push(concern("outdated-result", "It is kept as it was graded, on an earlier rubric.", ""));
  return concerns;
}

function objectionsTo({ handin }: Result): string[] {
  const lines = handin.problems.map(problemLine);
  const more = lines.length > MAX_OBJECTIONS ? [`(${lines.length - MAX_OBJECTIONS} more in the report.)`] : [];
  return lines.length === 0
    ? []
    : [["The hand-in check objects:", ...lines.slice(0, MAX_OBJECTIONS), ...more].join(" ")];
}

/** The search for slips has blind spots, which must not be the student's loss. */
function unexplainedLosses({ sections, slips }: Result): string[] {
  const mended = slips.flatMap(({ mends }) => mends);
  return sections.flatMap(({ title, maxScore, checks }) => {
    const failed = checks.filter(({ id, status }) => !/passed|not-started|marked/.test(status) && !mended.includes(id));
    const lost = sumPoints(failed.map((check) => check.maxScore));
    return lost > maxScore / 2
      ? `Written work loses ${lost} of ${maxScore} in ${title}, with no one-line repair found.`
      : [];
  });
}

/**
 * A lower score matters where the later submission may hold only the files that were changed, and where the order is
 * a guess, as it is against a result of format 1.
 */
function betterBefore(result: Result, earlier: Submission[], { store }: ClassFolder): string[] {
  for (const submission of earlier.filter((it) => it.isPiecedTogether || result.handin.problems.length > 0)) {
    const before = store.resultOf(submission);
    if (before?.maxScore === result.maxScore && earnedBy(before) > earnedBy(result)) {
      return [`An earlier submission, in ${submission.folder}, scored ${earnedBy(before)}.`];
    }
  }
  return [];
}
