import { Result } from "../../model/result.ts";
import { fileNameFor, sha256Of, storedPaths } from "./file-names.ts";
import { type Files, sealed } from "./files.ts";
import { Receipt, type Submission } from "./receipt.ts";

export const SUBMISSIONS = "submissions";
export const RECEIPT_NAME = "submission.json";
const RESULT_NAME = "result.json";

/** Every distinct submission, in `submissions/<id>/<arrival>/`, with its receipt and its last result. */
export class Store {
  readonly #all: Submission[] = [];
  /** The folders whose receipts cannot be read. */
  readonly unreadable: Pick<Submission, "folder" | "arrival">[] = [];
  #lastArrival = 0;

  constructor(private readonly files: Files) {
    for (const name of files.namesIn(SUBMISSIONS)) {
      for (const arrival of files.numbersIn(`${SUBMISSIONS}/${name}`)) {
        const folder = `${SUBMISSIONS}/${name}/${arrival}`;
        const receipt = files.readSealed(Receipt, `${folder}/${RECEIPT_NAME}`);
        if (receipt) this.#all.push({ ...receipt, arrival, folder });
        else this.unreadable.push({ folder, arrival });
        this.#lastArrival = Math.max(this.#lastArrival, arrival);
      }
    }
  }

  /** In the order of arrival. */
  get all(): Submission[] {
    return this.#all.toSorted((a, b) => a.arrival - b.arrival);
  }

  /** Counts it in, without writing anything. */
  admit(receipt: Receipt, place?: Pick<Submission, "folder" | "arrival">): Submission {
    const arrival = place?.arrival ?? ++this.#lastArrival;
    const submission = {
      ...receipt,
      arrival,
      folder: place?.folder ?? `${SUBMISSIONS}/${fileNameFor(receipt.student.id)}/${arrival}`,
    };
    this.#all.push(submission);
    return submission;
  }

  /** `contents` are those of its files, if they are at hand. */
  writeNew(submission: Submission, contents: Uint8Array[], result?: Result): void {
    const paths = storedPaths(submission.files);
    this.files.writeFolder(submission.folder, [
      ...contents.map((content, index) => ({ path: paths[index], content })),
      { path: RECEIPT_NAME, content: receiptText(submission) },
      ...(result ? [{ path: RESULT_NAME, content: sealed(result) }] : []),
    ]);
  }

  writeReceipt(submission: Submission): void {
    this.files.write(`${submission.folder}/${RECEIPT_NAME}`, receiptText(submission));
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
      if (stored && sha256Of(stored) === sha256) return stored;
      const copy = spare(path, sha256);
      if (!copy || sha256Of(copy) !== sha256) return undefined;
      if (stored || !submission.isPiecedTogether) this.files.reportDamage(name, "It is put back as it was handed in.");
      this.files.write(name, copy);
      return copy;
    });
    return contents.every((content) => content !== undefined) ? contents : undefined;
  }

  resultOf({ folder }: Pick<Submission, "folder">): Result | undefined {
    return this.files.readSealed(Result, `${folder}/${RESULT_NAME}`);
  }

  writeResult(submission: Submission, result: Result): void {
    const name = `${submission.folder}/${RESULT_NAME}`;
    if (this.files.has(name) && !this.resultOf(submission)) this.files.reportDamage(name, "The work is graded again.");
    this.files.write(name, sealed(result));
  }
}

function receiptText({ arrival: _, folder: __, ...receipt }: Submission): string {
  return sealed(receipt);
}
