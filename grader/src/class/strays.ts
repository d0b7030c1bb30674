// Entries of a download that are not named or packed as a submission.
import { concernAbout, type ListedConcern } from "../model/concern.ts";
import { type Claim, type Person, whoIsMeant } from "./matching/person.ts";
import { peopleOf } from "./people.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import type { Manifest } from "./record/manifest.ts";
import type { Submission, SubmissionInfo } from "./record/submission.ts";
import type { ClassRoster } from "./roster/read-roster.ts";

type StoredStrayEntry = Manifest["strays"][number];

/**
 * `ann.rar` is ann's submission, though it cannot be graded, if ann is known and has nothing else in that download.
 * `download` and `seen` are the name and the submissions of this run's download.
 */
export function adoptStrays(
  folder: ClassFolder,
  roster: ClassRoster | undefined,
  download?: { name: string; seen: Set<Submission> },
): void {
  const { store } = folder;
  const strays = folder.manifest?.strays ?? [];
  const trials = new Map<Claim, StoredStrayEntry>();
  for (const stray of strays.filter(({ about }) => stemOf(about) !== about)) {
    const id = stemOf(stray.about);
    trials.set({ student: { id, name: id, isLate: false }, platform: "folders", arrival: Infinity }, stray);
  }
  if (trials.size === 0) return;
  const adopted = new Set<StoredStrayEntry>();
  for (const { submissions, enrolled } of peopleOf<Claim>([...store.all, ...trials.keys()], folder.platform, roster)) {
    const stored = submissions.filter((it) => !trials.has(it)) as Submission[];
    const isTheirs = (stray: StoredStrayEntry): boolean =>
      stored.length === 0
        ? enrolled !== undefined
        : stray.download === download?.name && !stored.some((it) => download.seen.has(it));
    for (const trial of submissions) {
      const stray = trials.get(trial);
      if (!stray || !isTheirs(stray)) continue;
      adopted.add(stray);
      const info = infoFor(stray, trial);
      if (!stored.some(({ refusal }) => refusal === info.refusal)) store.writeNew(store.admit(info), []);
    }
  }
  if (adopted.size > 0) folder.remember({ strays: strays.filter((stray) => !adopted.has(stray)) });
}

function infoFor({ about }: StoredStrayEntry, { student, platform }: Claim): SubmissionInfo {
  const refusal = `${about} was handed in, but only a folder, a .zip, a .tar.gz or a .ts file can be graded.`;
  return { student, platform, files: [], strays: [], concerns: [], refusal };
}

/** `ann.pdf` is no longer a worry once other work of ann's has come in after it. */
export function unresolvedStrays(strays: StoredStrayEntry[], people: Person[]): ListedConcern[] {
  const find = whoIsMeant(people);
  const isResolved = ({ about, arrival }: StoredStrayEntry): boolean =>
    find(stemOf(about)).some(({ members }) => members[0].submissions.some((it) => it.arrival > arrival));
  const reasons = new Map(strays.filter((it) => !isResolved(it)).map(({ about, reason }) => [about, reason]));
  return [...reasons].map(([about, reason]) => concernAbout(about, "not-a-submission", reason));
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)(\.tar)?\.[^.]*$/i, "");
}
