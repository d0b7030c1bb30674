import { type Assignment, printableLine, Refusal } from "#core";
import { readWork } from "../intake/read-work.ts";
import { nameAndId } from "../model/class.ts";
import { concernAbout, type ListedConcern } from "../model/concern.ts";
import { messageOf } from "../model/errors.ts";
import type { Handin } from "./download.ts";
import { downloadsOf } from "./matching/claims.ts";
import type { ClassDownload } from "./recognise.ts";
import { sha256Of } from "./record/file-names.ts";
import { digestOf, type Receipt, type Submission, standingOf } from "./record/receipt.ts";
import type { Store } from "./record/store.ts";
import { Index } from "./roster/names.ts";
import { lastOf, orderOf, repeatOf } from "./which-is-later.ts";

/** A hand-in's graded files, or the reason why it has none. */
export interface Reading extends Pick<Receipt, "files" | "strays" | "refusal"> {
  contents: Uint8Array[];
}

export async function readHandin({ entries }: Handin, assignment: Assignment): Promise<Reading> {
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
 * Stores what is new in a download. What could not be read, through no fault of its own, is left for the next run.
 * `isLatest` is staff's word that the download is what the platform holds now.
 */
export async function takeIn(
  download: ClassDownload,
  assignment: Assignment,
  store: Store,
  isLatest: boolean,
): Promise<{ faults: ListedConcern[]; seen: Set<Submission> }> {
  const intake = new Intake(download, store, isLatest);
  const faults: ListedConcern[] = [];
  for (const handin of download.handins) {
    const reading = await readHandin(handin, assignment).catch((error) => {
      const about = handin.students.map(nameAndId).join(", ");
      faults.push(concernAbout(about, "grader-fault", `It could not be read this time: ${messageOf(error)}`));
    });
    if (reading) intake.add(handin, reading);
  }
  return { faults, seen: new Set(intake.lastSeen.values()) };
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

  add(handin: Handin, { contents, ...found }: Reading): void {
    const { students, entries: _, history: __, ...postmark } = handin;
    for (const student of students) {
      const receipt = { student, platform: this.download.platform, downloads: this.#downloads, ...postmark, ...found };
      this.lastSeen.set(student.id, this.#place(receipt, contents, handin));
    }
  }

  #place(receipt: Receipt, contents: Uint8Array[], handin: Handin): Submission {
    const earlier = this.#earlierThan(receipt);
    const repeat = repeatOf(receipt, earlier);
    const last = this.#lastAttempts.get(receipt.student.id) === handin ? lastOf(earlier) : undefined;
    const isRival = last && this.#isSameSource(last) && digestOf(last) !== digestOf(receipt);
    const order = isRival && (this.isLatest ? "return" : orderOf(receipt, handin.history, last, repeat));
    if (this.isLatest) for (const submission of earlier) this.#dispute(submission, undefined);
    if (order === "return") {
      const stamp = receipt.stamp && Math.max(receipt.stamp, last?.stamp ?? 0);
      return this.#store({ ...receipt, stamp, isReturn: true }, contents);
    }
    if (repeat) refresh(repeat, receipt, contents, this.store);
    const submission = repeat ?? this.#store(receipt, contents);
    if (order === "unclear") this.#disputeBetween(submission, earlier);
    return submission;
  }

  #disputeBetween(submission: Submission, earlier: Submission[]): void {
    const before = standingOf(earlier).counted;
    if (!before || submission.refusal !== undefined || digestOf(before) === digestOf(submission)) return;
    if (standingOf(this.#earlierThan(submission)).counted === submission) this.#dispute(submission, before);
    else this.#dispute(before, submission);
  }

  #dispute(counted: Submission, other: Submission | undefined): void {
    if (counted.disputedBy === other?.folder) return;
    counted.disputedBy = other?.folder;
    this.store.writeReceipt(counted);
  }

  #store(receipt: Receipt, contents: Uint8Array[]): Submission {
    const submission = this.store.admit(receipt);
    this.store.writeNew(submission, contents);
    this.#storedFor(receipt.student.id).push(submission);
    return submission;
  }

  /** An id that staff gave to the wrong Gradescope account does not bring that account's work along. */
  #earlierThan({ student, platform }: Receipt): Submission[] {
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
function refresh(stored: Submission, receipt: Receipt, contents: Uint8Array[], store: Store): void {
  const isFuller =
    stored.isPiecedTogether ||
    (receipt.stamp ?? 0) > (stored.stamp ?? 0) ||
    receipt.student.email !== stored.student.email;
  // Canvas drops its mark when an extension is granted. An old download must not put it back.
  const isExcused = stored.student.isLate && !receipt.student.isLate && stored.stamp === receipt.stamp;
  const spare = (_: string, sha256: string): Uint8Array =>
    contents[receipt.files.findIndex((file) => file.sha256 === sha256)];
  store.contentsOf(stored, spare);
  const downloads = [...new Set(downloadsOf([stored, receipt]))];
  const isInNewDownload = downloads.length > downloadsOf([stored]).length;
  if (isFuller || isExcused) {
    const { files, platform, student } = stored;
    const isAsGood = receipt.platform !== "folders" || platform === "folders";
    Object.assign(stored, receipt, { files, isPiecedTogether: undefined }, !isAsGood && { platform, student });
  }
  if (downloads.length > 0) stored.downloads = downloads;
  if (isFuller || isExcused || isInNewDownload) store.writeReceipt(stored);
}
