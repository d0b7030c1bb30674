import { Result } from "../../model/result.ts";
import { fileNameFor, storedPaths } from "./file-names.ts";
import { type Files, withChecksum } from "./files.ts";
import { asWritten } from "./line-endings.ts";
import { type Submission, SubmissionInfo } from "./submission.ts";

export const SUBMISSIONS = "submissions";
export const INFO_NAME = "submission.json";
/** A second copy of `submission.json`, which holds things that no download can restore, such as a lapsed score. */
const SPARE_NAME = "submission.spare.json";
const RESULT_NAME = "result.json";

/** Every distinct submission, in `submissions/<id>/<arrival>/`, with its `submission.json` and its last result. */
export class Store {
  readonly #all: Submission[] = [];
  /** The folders whose `submission.json` cannot be read. */
  readonly unreadable: Pick<Submission, "folder" | "arrival">[] = [];
  /** Those that were read from the spare copy. */
  readonly #damaged = new Set<string>();
  #lastArrival = 0;

  constructor(private readonly files: Files) {
    for (const name of files.namesIn(SUBMISSIONS)) {
      for (const arrival of files.numbersIn(`${SUBMISSIONS}/${name}`)) {
        const folder = `${SUBMISSIONS}/${name}/${arrival}`;
        const original = files.readChecksummed(SubmissionInfo, `${folder}/${INFO_NAME}`);
        const info = original ?? files.readChecksummed(SubmissionInfo, `${folder}/${SPARE_NAME}`);
        if (info && !original) this.#damaged.add(folder);
        if (info) this.#all.push({ ...info, arrival, folder });
        else this.unreadable.push({ folder, arrival });
        this.#lastArrival = Math.max(this.#lastArrival, arrival);
      }
    }
  }

  /** In the order of arrival. */
  get all(): Submission[] {
    return this.#all.toSorted((a, b) => a.arrival - b.arrival);
  }

  /** Adds it to the list in memory, and writes nothing. */
  admit(info: SubmissionInfo, place?: Pick<Submission, "folder" | "arrival">): Submission {
    const arrival = place?.arrival ?? ++this.#lastArrival;
    const submission = {
      ...info,
      arrival,
      folder: place?.folder ?? `${SUBMISSIONS}/${fileNameFor(info.student.id)}/${arrival}`,
    };
    this.#all.push(submission);
    return submission;
  }

  /** `contents` are those of its files, if they are at hand. */
  writeNew(submission: Submission, contents: Uint8Array[], result?: Result): void {
    const paths = storedPaths(submission.files);
    this.files.writeFolder(submission.folder, [
      ...contents.map((content, index) => ({ path: paths[index], content })),
      ...[INFO_NAME, SPARE_NAME].map((path) => ({ path, content: infoText(submission) })),
      ...(result ? [{ path: RESULT_NAME, content: withChecksum(result) }] : []),
    ]);
  }

  writeInfo(submission: Submission): void {
    for (const name of [INFO_NAME, SPARE_NAME]) this.files.write(`${submission.folder}/${name}`, infoText(submission));
  }

  /** Restores each damaged `submission.json` from its spare copy, and writes any spare copy that is missing. */
  repairInfoFiles(): void {
    for (const submission of this.#all) {
      const { folder } = submission;
      const isDamaged = this.#damaged.delete(folder);
      if (isDamaged) this.files.reportDamage(`${folder}/${INFO_NAME}`, "It is put back from its spare copy.");
      if (isDamaged || !this.files.has(`${folder}/${SPARE_NAME}`)) this.writeInfo(submission);
    }
  }

  /** Its files, or nothing if one is lost. Any that is not as it came in is put back from `spare`, if that has it. */
  contentsOf(
    submission: Submission,
    spare: (path: string, sha256: string) => Uint8Array | undefined,
  ): Uint8Array[] | undefined {
    const contents = storedPaths(submission.files).map((path, index) => {
      const { sha256 } = submission.files[index];
      const name = `${submission.folder}/${path}`;
      const stored = this.files.read(name);
      const intact = asWritten(stored, [sha256]);
      if (intact) return intact;
      const copy = asWritten(spare(path, sha256), [sha256]);
      if (!copy) return undefined;
      if (stored || !submission.isPiecedTogether) this.files.reportDamage(name, "It is put back as it was handed in.");
      this.files.write(name, copy);
      return copy;
    });
    return contents.every((content) => content !== undefined) ? contents : undefined;
  }

  /** A damaged result counts too. */
  hasResult({ folder }: Submission): boolean {
    return this.files.has(`${folder}/${RESULT_NAME}`);
  }

  resultOf(submission: Pick<Submission, "folder">): Result | undefined {
    return storedResult(this.files, submission);
  }

  writeResult(submission: Submission, result: Result): void {
    const name = `${submission.folder}/${RESULT_NAME}`;
    if (this.files.has(name) && !this.resultOf(submission)) this.files.reportDamage(name, "The work is graded again.");
    this.files.write(name, withChecksum(result));
  }
}

/** The grader's own result, without any marker's edit. */
export function storedResult(files: Files, { folder }: Pick<Submission, "folder">): Result | undefined {
  return files.readChecksummed(Result, `${folder}/${RESULT_NAME}`);
}

function infoText({ arrival: _, folder: __, ...info }: Submission): string {
  return withChecksum(info);
}
