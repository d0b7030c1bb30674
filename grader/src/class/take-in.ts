import { type Assignment, printableLine, Refusal } from "#core";
import { readWork } from "../intake/read-work.ts";
import { nameAndId } from "../model/class.ts";
import { concernAbout, type ListedConcern } from "../model/concern.ts";
import { messageOf } from "../model/errors.ts";
import type { Handin } from "./download.ts";
import { downloadsOf } from "./matching/claims.ts";
import type { ClassDownload } from "./recognise.ts";
import { sha256Of } from "./record/file-names.ts";
import type { Store } from "./record/store.ts";
import { chooseSubmission, digestOf, type Submission, type SubmissionInfo } from "./record/submission.ts";
import { Index } from "./roster/names.ts";
import { lastOf, orderOf, repeatOf } from "./which-is-later.ts";

/** A hand-in's graded files, or the reason why it has none. */
export interface HandinFiles extends Pick<SubmissionInfo, "files" | "strays" | "refusal"> {
  contents: Uint8Array[];
}

export async function readHandin({ entries }: Handin, assignment: Assignment): Promise<HandinFiles> {
  try {
    const { sources, readmes, strays } = await readWork(entries, assignment);
    const all = [...sources, ...readmes];
    const files = all.map(({ path, from, sha256 }) => ({ path, from, sha256 }));
    return { files, strays, contents: all.map(({ bytes }) => bytes) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { files: [], strays: [], contents: [], refusal: printableLine(error.message) };
  }
}

/**
 * Stores what is new in a download. A submission that a disk error kept us from reading is left for the next run. With
 * `isLatest` (`--latest`), the download is taken to be what the platform holds now.
 */
export async function takeIn(
  download: ClassDownload,
  assignment: Assignment,
  store: Store,
  isLatest: boolean,
): Promise<{ failures: ListedConcern[]; seen: Set<Submission> }> {
  const intake = new Intake(download, store, isLatest);
  const failures: ListedConcern[] = [];
  for (const handin of download.handins) {
    const reading = await readHandin(handin, assignment).catch((error) => {
      const about = handin.students.map(nameAndId).join(", ");
      failures.push(concernAbout(about, "grader-fault", `It could not be read this time: ${messageOf(error)}`));
    });
    if (reading) intake.add(handin, reading);
  }
  return { failures, seen: new Set(intake.lastSeen.values()) };
}

class Intake {
  /** By the student's id. */
  readonly lastSeen = new Map<string, Submission>();
  readonly #stored = new Map<string, Submission[]>();
  readonly #lastAttempts: Map<string, Handin>;
  /** The key of this download, if it is of plain folders. */
  readonly #downloads: string[] | undefined;
  /** The keys of this download and of earlier ones that had most of its students. An extension's is not among them. */
  readonly #sameSource: Set<string>;

  constructor(
    private readonly download: ClassDownload,
    private readonly store: Store,
    private readonly isLatest: boolean,
  ) {
    for (const submission of store.all) this.#storedFor(submission.student.id).push(submission);
    this.#lastAttempts = new Map(download.handins.flatMap((it) => it.students.map(({ id }) => [id, it] as const)));
    const ids = [...this.#lastAttempts.keys()].sort();
    this.#downloads = download.platform === "folders" ? [sha256Of(ids.join("/")).slice(0, 12)] : undefined;
    const keysOf = (id: string): string[] => downloadsOf(this.#storedFor(id));
    const byKey = new Index(ids, keysOf);
    const alike = [...new Set(ids.flatMap(keysOf))].filter((key) => 2 * byKey.get([key]).length > ids.length);
    this.#sameSource = new Set([...alike, ...(this.#downloads ?? [])]);
  }

  add(handin: Handin, { contents, ...found }: HandinFiles): void {
    const { students, entries: _, history: __, ...attemptInfo } = handin;
    for (const student of students) {
      const info = { student, platform: this.download.platform, downloads: this.#downloads, ...attemptInfo, ...found };
      this.lastSeen.set(student.id, this.#place(info, contents, handin));
    }
  }

  #place(info: SubmissionInfo, contents: Uint8Array[], handin: Handin): Submission {
    const earlier = this.#earlierThan(info);
    const repeat = repeatOf(info, earlier);
    const last = this.#lastAttempts.get(info.student.id) === handin ? lastOf(earlier) : undefined;
    const isRival = last && this.#isSameSource(last) && digestOf(last) !== digestOf(info);
    const order = isRival && (this.isLatest ? "return" : orderOf(info, handin.history, last, repeat));
    if (this.isLatest) for (const submission of earlier) this.#dispute(submission, undefined);
    if (order === "return") {
      const stamp = info.stamp && Math.max(info.stamp, last?.stamp ?? 0);
      return this.#store({ ...info, stamp, isReturn: true }, contents);
    }
    if (repeat) refresh(repeat, info, contents, this.store);
    const submission = repeat ?? this.#store(info, contents);
    if (order === "unclear") this.#disputeBetween(submission, earlier);
    return submission;
  }

  #disputeBetween(submission: Submission, earlier: Submission[]): void {
    const before = chooseSubmission(earlier).counted;
    if (!before || submission.refusal !== undefined || digestOf(before) === digestOf(submission)) return;
    if (chooseSubmission(this.#earlierThan(submission)).counted === submission) this.#dispute(submission, before);
    else this.#dispute(before, submission);
  }

  #dispute(counted: Submission, other: Submission | undefined): void {
    if (counted.disputedBy === other?.folder) return;
    counted.disputedBy = other?.folder;
    this.store.writeInfo(counted);
  }

  #store(info: SubmissionInfo, contents: Uint8Array[]): Submission {
    const submission = this.store.admit(info);
    this.store.writeNew(submission, contents);
    this.#storedFor(info.student.id).push(submission);
    return submission;
  }

  /** An id that staff gave to the wrong Gradescope account does not bring that account's work along. */
  #earlierThan({ student, platform }: SubmissionInfo): Submission[] {
    return this.#storedFor(student.id)
      .filter((it) => it.platform === platform || it.isPiecedTogether)
      .filter((it) => (it.student.email ?? student.email) === student.email);
  }

  #isSameSource(stored: Submission): boolean {
    return !this.#downloads || downloadsOf([stored]).some((key) => this.#sameSource.has(key));
  }

  #storedFor(id: string): Submission[] {
    const stored = this.#stored.get(id) ?? [];
    this.#stored.set(id, stored);
    return stored;
  }
}

/** Repairs what is stored, and takes what the platform now says of it. Its place in the order stays. */
function refresh(stored: Submission, info: SubmissionInfo, contents: Uint8Array[], store: Store): void {
  const isFuller =
    stored.isPiecedTogether || (info.stamp ?? 0) > (stored.stamp ?? 0) || info.student.email !== stored.student.email;
  // Canvas drops its mark when an extension is granted. An old download must not put it back.
  const isExcused = stored.student.isLate && !info.student.isLate && stored.stamp === info.stamp;
  const spare = (_: string, sha256: string): Uint8Array =>
    contents[info.files.findIndex((file) => file.sha256 === sha256)];
  store.contentsOf(stored, spare);
  const downloads = [...new Set(downloadsOf([stored, info]))];
  const isInNewDownload = downloads.length > downloadsOf([stored]).length;
  if (isFuller || isExcused) {
    const { files, platform, student } = stored;
    const isAsGood = info.platform !== "folders" || platform === "folders";
    Object.assign(stored, info, { files, isPiecedTogether: undefined }, !isAsGood && { platform, student });
  }
  if (downloads.length > 0) stored.downloads = downloads;
  if (isFuller || isExcused || isInNewDownload) store.writeInfo(stored);
}
