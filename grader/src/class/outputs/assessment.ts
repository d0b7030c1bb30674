import type { Earlier, GradebookRow } from "../../model/class.ts";
import { type Concern, concern } from "../../model/concern.ts";
import type { Result } from "../../model/result.ts";
import type { Rubric } from "../../model/rubric.ts";
import type { WorkFile } from "../../model/work-file.ts";
import { earnedBy } from "../../score/score.ts";
import type { Person } from "../matching/person.ts";
import type { ClassFolder } from "../record/class-folder.ts";
import { fileNameFor } from "../record/file-names.ts";
import type { MarksFolder } from "../record/marks-folder.ts";
import { chooseSubmission, type Submission } from "../record/submission.ts";
import { doubtsAbout } from "./doubts.ts";
import { commentsIn, concernsAbout, hasChanged, withHandMarks } from "./hand-marks.ts";

/** One person's result with their marks by hand, or the reason why they have none. Adjustments come later. */
export interface Assessment {
  status: Exclude<GradebookRow["status"], "unfinished">;
  /** The submission that the result or the reason is about. */
  submission?: Submission;
  result?: Result;
  /** Its files, if they are stored. */
  work?: WorkFile[];
  /** Why there is no result, in words that a student may read. */
  reason: string;
  /** What the student must know about which of their submissions this is. */
  notice?: string;
  /** A marker has read this very work. */
  isRead?: boolean;
  /** Their other submissions that can be graded, the last first. */
  earlier?: Earlier[];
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

export function assessmentOf(
  person: Person,
  folder: ClassFolder,
  rubric: Rubric,
  marksFolder: MarksFolder,
  failures: Map<Submission, string> = new Map(),
): Assessment {
  const { counted, refused } = chooseSubmission(person.submissions);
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
  const failure = failures.get(counted);
  for (const submission of [counted, ...earlier]) {
    const result = folder.store.resultOf(submission);
    if (!result) continue;
    const isCounted = submission === counted;
    concerns.push(...aboutOldResult(failure, isCounted, result.rubric.sha256 === rubric.sha256));
    const others = earlier
      .filter((it) => it !== submission)
      .map((it) => ({ ...it, result: folder.store.resultOf(it) }));
    const shown = isCounted ? work : undefined;
    const file = marksFolder.fileOf(person, submission);
    concerns.push(...doubtsAbout(file.proof ?? result, submission, others));
    const marked = withHandMarks(result, file, commentsIn(file.marks, marksFolder.reusables, shown ?? []));
    concerns.push(...concernsAbout(file, marksFolder.reusables, submission));
    return {
      status: "graded",
      submission,
      result: marked,
      work: shown,
      reason: "",
      notice: noticeFor(refused, isCounted),
      isRead: file.marks?.isRead && !hasChanged(file.marks, submission),
      earlier: others.map(({ folder, result }) => ({ storedAt: folder, score: result && earnedBy(result) })),
      concerns,
    };
  }
  const reason = "The grader failed, which is not your mistake. Staff will look into it.";
  return {
    status: "grader-fault",
    submission: counted,
    work,
    reason,
    concerns: [concern("grader-fault", failure ?? "It is not graded yet."), ...concerns],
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
      concern("outdated-result", `Some of its files are not stored in ${folder}, so it cannot be graded again.`),
    );
  return concerns;
}

function aboutOldResult(failure: string | undefined, isCounted: boolean, isSameRubric: boolean): Concern[] {
  const concerns: Concern[] = [];
  if (failure)
    concerns.push(concern("grader-fault", `The earlier grade is kept, as the grader failed this time: ${failure}`));
  else if (!isCounted)
    concerns.push(concern("outdated-result", "This is the grade of an earlier submission: the last has none yet."));
  if (!isSameRubric)
    concerns.push(concern("outdated-result", "It is kept as it was graded, on an earlier rubric.", ""));
  return concerns;
}
