import { type Assignment, printableLine, Refusal } from "#core";
import { readWork } from "../intake/read-work.ts";
import { type Concern, nameAndId } from "../model/class.ts";
import { messageOf } from "../model/errors.ts";
import type { Handin } from "./download.ts";
import type { ClassDownload } from "./recognise.ts";
import { digestOf, type Receipt, type Submission, standingOf } from "./record/receipt.ts";
import type { Store } from "./record/store.ts";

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

/** Stores what is new in a download. What could not be read, through no fault of its own, is left for the next run. */
export async function takeIn(
  { platform, handins }: ClassDownload,
  assignment: Assignment,
  store: Store,
): Promise<{ faults: Concern[]; seen: Set<Submission> }> {
  const earlier = new Map<string, Submission[]>();
  const listFor = (id: string): Submission[] => earlier.set(id, earlier.get(id) ?? []).get(id) as Submission[];
  for (const submission of store.all) listFor(submission.student.id).push(submission);
  const faults: Concern[] = [];
  const lastSeen = new Map<string, Submission>();
  for (const handin of handins) {
    const { students, entries: _, ...postmark } = handin;
    const reading = await readHandin(handin, assignment).catch((error) => {
      faults.push({
        about: students.map(nameAndId).join(", "),
        reason: `It could not be read this time: ${messageOf(error)}`,
      });
    });
    if (!reading) continue;
    const { contents, ...found } = reading;
    for (const student of students) {
      const receipt = { student, platform, ...postmark, ...found };
      let submission = sameAs(receipt, listFor(student.id));
      if (submission) refresh(submission, receipt, contents, store);
      else {
        submission = store.admit(receipt);
        store.writeNew(submission, contents);
        listFor(student.id).push(submission);
      }
      lastSeen.set(student.id, submission);
    }
  }
  return { faults, seen: new Set(lastSeen.values()) };
}

/** Work that was seen before is new only if the platform shows that the student has gone back to it. */
function sameAs(receipt: Receipt, earlier: Submission[]): Submission | undefined {
  const { platform, stamp = 0 } = receipt;
  const own = earlier.filter((it) => it.platform === platform || it.isPiecedTogether);
  const same = own.filter((it) => digestOf(it) === digestOf(receipt));
  const { counted, refused = counted } = standingOf(own);
  const isReturn = own.every((it) => it.stamp !== undefined && it.stamp < stamp) && !same.some((it) => it === refused);
  return isReturn ? undefined : (same.find((it) => it.stamp === receipt.stamp) ?? same.at(-1));
}

/** Mends what is stored, and takes what the platform now says of it. Its place in the order stays. */
function refresh(stored: Submission, receipt: Receipt, contents: Uint8Array[], store: Store): void {
  const isFuller = stored.isPiecedTogether || (receipt.stamp ?? 0) > (stored.stamp ?? 0);
  // Canvas drops its mark when an extension is granted. An old download must not put it back.
  const isExcused = stored.student.isLate && !receipt.student.isLate && stored.stamp === receipt.stamp;
  const spare = (_: string, sha256: string): Uint8Array =>
    contents[receipt.files.findIndex((file) => file.sha256 === sha256)];
  store.contentsOf(stored, spare);
  if (!isFuller && !isExcused) return;
  const { files, platform, student } = stored;
  const isAsGood = receipt.platform !== "folders" || platform === "folders";
  Object.assign(stored, receipt, { files, isPiecedTogether: undefined }, !isAsGood && { platform, student });
  store.writeReceipt(stored);
}
