import { statSync } from "node:fs";
import { join, posix } from "node:path";
import type { Person } from "../class/matching/person.ts";
import { type Adjusted, Adjuster } from "../class/outputs/adjust.ts";
import { type Assessment, assessmentOf } from "../class/outputs/assessment.ts";
import { commentsIn, givenComments, hasChanged, pointsFor } from "../class/outputs/hand-marks.ts";
import { peopleOf } from "../class/people.ts";
import { ClassFolder } from "../class/record/class-folder.ts";
import { sha256Of } from "../class/record/file-names.ts";
import { type MarksFile, MarksFolder } from "../class/record/marks-folder.ts";
import { chooseSubmission, digestOf, type Submission } from "../class/record/submission.ts";
import { Index } from "../class/roster/names.ts";
import type { HandComment, Marks } from "../model/marks.ts";
import type { Comment, Result } from "../model/result.ts";
import { type CheckRule, checksOf, type Rubric } from "../model/rubric.ts";
import type { WorkFile } from "../model/work-file.ts";
import { earnedBy, maxScoreOf } from "../score/score.ts";
import { numberKeys } from "./number-keys.ts";

export type Progress = "unread" | "read" | "changed since read" | "marks damaged";

/** One of `count` shares, counted from 1. */
export interface Share {
  number: number;
  count: number;
}

/** Everything that the marking page needs about one student, as it is on disk now. */
export interface MarkingSheet {
  person: Person;
  rubric: Rubric;
  submission: Submission;
  /** The grader's own result, without any marker's fix. */
  base?: Result;
  assessment: Assessment;
  adjusted: Adjusted;
  work: WorkFile[];
  handChecks: CheckRule[];
  marksFolder: MarksFolder;
  file: MarksFile;
  /** The comments that count, each as it is stored and as it reads now. */
  comments: { stored: HandComment; shown: Comment }[];
  /** The ids of the reusable comments on the keys 1 to 9. */
  numberKeys: string[];
  progress: Progress;
  /** Someone who handed in the very same files, as a partner does, and whose marks could serve here. */
  twin?: { person: Person; marks: Marks };
  /** It changes with the marks and with the work. A change must name the version that it was made on. */
  version: string;
}

/** A class folder that is open for marking. Only who is in the class is remembered: marks are read afresh each time. */
export class Review {
  readonly rubric: Rubric;
  /** Those in the share who have work to read. */
  readonly people: Person[];
  readonly #folder: ClassFolder;
  readonly #adjuster: Adjuster;
  readonly #handChecks: CheckRule[];
  readonly #byWork: Index<Person>;
  readonly #savedAt: string;
  readonly #isMidRun: boolean;

  constructor(
    readonly path: string,
    readonly share?: Share,
  ) {
    this.#savedAt = this.#savedAtNow();
    this.#folder = new ClassFolder(path, { isReadOnly: true });
    const { store, platform } = this.#folder;
    this.rubric = this.#folder.rubric();
    const everyone = peopleOf(store.all, platform, this.#folder.roster(this.rubric), this.#folder.groups());
    const maxScore = maxScoreOf(this.rubric.sections);
    this.#adjuster = new Adjuster(this.#folder.adjustments(), everyone, maxScore);
    this.#handChecks = this.rubric.sections.flatMap(checksOf).filter(({ byHand }) => byHand);
    const withWork = everyone.filter(({ submissions }) => chooseSubmission(submissions).counted);
    this.#byWork = new Index(withWork, (person) => [digestOf(countedOf(person))]);
    this.#isMidRun = withWork.some((person) => !store.hasResult(countedOf(person)));
    this.people = withWork.filter((person) => isIn(share, person));
  }

  /** Returns this review, or a fresh one if the class or this student's submissions have changed on disk. */
  upToDate(id?: string): Review {
    const { files, store } = this.#folder;
    const folders = this.people.find((it) => it.id === id)?.submissions.map(({ folder }) => posix.dirname(folder));
    const isSame = (folder: string): boolean =>
      files.numbersIn(folder).length === store.all.filter((it) => it.folder.startsWith(`${folder}/`)).length;
    // A run that has just stored a submission may not have recorded all that follows from it.
    const isCurrent = !this.#isMidRun && this.#savedAt === this.#savedAtNow() && (folders ?? []).every(isSame);
    return isCurrent ? this : new Review(this.path, this.share);
  }

  marksFolder(): MarksFolder {
    return new MarksFolder(this.#folder.files, this.#folder.store.all);
  }

  progressOf(person: Person, marksFolder: MarksFolder): Progress {
    const submission = countedOf(person);
    const { marks, problem } = marksFolder.fileOf(person, submission);
    if (problem) return "marks damaged";
    if (hasChanged(marks, submission)) return "changed since read";
    const isMarked = this.#handChecks.every(({ id, points }) => pointsFor(id, points, marks) !== undefined);
    return marks?.isRead && isMarked ? "read" : "unread";
  }

  /** Those who were given a reusable comment, even if it is withdrawn now. */
  holdersOf(reusableId: string, marksFolder: MarksFolder): Person[] {
    return this.people.filter((person) =>
      marksFolder.fileOf(person, countedOf(person)).marks?.comments.some(({ reuses }) => reuses === reusableId),
    );
  }

  /** From this index of `people` on, and then from the start. */
  firstUnread(from: number): Person | undefined {
    const marksFolder = this.marksFolder();
    const inTurn = [...this.people.slice(from), ...this.people.slice(0, from)];
    return inTurn.find((person) => this.progressOf(person, marksFolder) !== "read");
  }

  sheetOf(person: Person): MarkingSheet {
    const marksFolder = this.marksFolder();
    const submission = countedOf(person);
    const assessment = assessmentOf(person, this.#folder, this.rubric, marksFolder);
    const file = marksFolder.fileOf(person, submission);
    const { work = [], result } = assessment;
    const { reusables } = marksFolder;
    const shown = commentsIn(file.marks, reusables, work);
    return {
      person,
      rubric: this.rubric,
      submission,
      base: this.#folder.store.resultOf(submission),
      assessment,
      adjusted: this.#adjuster.adjust(person, result && earnedBy(result)),
      work,
      handChecks: this.#handChecks,
      marksFolder,
      file,
      comments: givenComments(file.marks, reusables).map((stored, index) => ({ stored, shown: shown[index] })),
      numberKeys: numberKeys(this.#folder.files, reusables, this.share),
      progress: this.progressOf(person, marksFolder),
      twin: file.marks || file.problem ? undefined : this.#twinOf(submission, marksFolder),
      version: sha256Of(JSON.stringify([file.name, file.marks, file.problem, digestOf(submission), this.#handChecks])),
    };
  }

  #twinOf(submission: Submission, marksFolder: MarksFolder): MarkingSheet["twin"] {
    const digest = digestOf(submission);
    for (const person of this.#byWork.get([digest])) {
      const { marks } = marksFolder.fileOf(person, countedOf(person));
      if (marks?.isRead && marks.work === digest) return { person, marks };
    }
    return undefined;
  }

  #savedAtNow(): string {
    return ["submissions", "rubrics", "roster.csv", "groups.csv", "adjustments.csv"]
      .map((name) => statSync(join(this.path, name), { throwIfNoEntry: false })?.mtimeMs)
      .join();
  }
}

function countedOf({ submissions }: Person): Submission {
  return chooseSubmission(submissions).counted as Submission;
}

/** By the id alone, so that late work moves nobody to another share, and every copy of the folder agrees. */
function isIn(share: Share | undefined, { team, submissions }: Person): boolean {
  const id = team?.id ?? submissions[0].student.id;
  return !share || Number.parseInt(sha256Of(id).slice(0, 8), 16) % share.count === share.number - 1;
}
