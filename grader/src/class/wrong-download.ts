// Signs that a download is another week's or another course's.
import type { Assignment } from "#core";
import { subjectOf } from "../intake/subject.ts";
import type { Handin } from "./download.ts";
import type { Claim, Person } from "./matching/person.ts";
import { peopleOf } from "./people.ts";
import { PLATFORMS } from "./platforms/table.ts";
import type { ClassDownload } from "./recognise.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { digestOf } from "./record/submission.ts";
import { Index } from "./roster/names.ts";
import type { StudentGroup } from "./roster/read-groups.ts";
import type { ClassRoster } from "./roster/read-roster.ts";
import { readHandin } from "./take-in.ts";

/** Enough to judge by, whatever the size of the class. */
const SAMPLE_SIZE = 24;
/** The arrival of what is not stored yet. */
const NEW = Number.MAX_SAFE_INTEGER;

/** Why the download is plainly not one for this folder, if it is not. */
export async function whyWrongDownload(
  download: ClassDownload,
  folder: ClassFolder,
  assignment: Assignment,
  roster: ClassRoster | undefined,
  groups: StudentGroup[],
): Promise<string | undefined> {
  return (
    otherSource(download, folder) ??
    (await otherWork(download, folder, assignment)) ??
    otherStudents(download, folder, roster, groups)
  );
}

/** Why the roster is plainly not this class's, if it is not. */
export function whyWrongRoster(
  roster: ClassRoster,
  groups: StudentGroup[],
  folder: ClassFolder,
  download?: ClassDownload,
): string | undefined {
  const platform = platformWith(download, folder);
  if (roster.platform && roster.platform !== platform && PLATFORMS[platform].readRoster) {
    return `it is from ${PLATFORMS[roster.platform].title}, and the submissions are from ${PLATFORMS[platform].title}`;
  }
  const people = peopleOf<Claim>([...folder.store.all, ...claimsIn(download)], platform, roster, groups);
  const couldFit = people.some(
    ({ enrolled, submissions, concerns }) => enrolled && submissions.length + concerns.length > 0,
  );
  return couldFit ? undefined : "it lists none of the students who handed in";
}

function otherSource({ platform, handins }: ClassDownload, folder: ClassFolder): string | undefined {
  const own = folder.store.all.filter((it) => it.platform === platform);
  if (own.length === 0 && platform !== "folders" && folder.platform !== "folders") {
    return `it is from ${PLATFORMS[platform].title}, and the folder's submissions are from ${PLATFORMS[folder.platform].title}`;
  }
  const ids = new Set(own.flatMap(({ assignmentId }) => assignmentId ?? []));
  const [id] = handins.flatMap(({ assignmentId }) => assignmentId ?? []);
  const isOther = id !== undefined && ids.size > 0 && !ids.has(id);
  return isOther ? `it is of the assignment "${id}", and the folder's is "${[...ids][0]}"` : undefined;
}

async function otherWork(
  { platform, handins }: ClassDownload,
  folder: ClassFolder,
  assignment: Assignment,
): Promise<string | undefined> {
  const stored = new Index(folder.store.all, ({ student }) => [student.id]);
  const lastAttempts = [...new Map(handins.map((handin) => [handin.students[0].id, handin])).values()];
  const sample = lastAttempts.filter((_, index) => index % Math.ceil(lastAttempts.length / SAMPLE_SIZE) === 0);
  const signOf = async (handin: Handin): Promise<string[]> => {
    const earlier = stored.get([handin.students[0].id]);
    const digest = earlier.length > 0 && digestOf(await readHandin(handin, assignment));
    if (earlier.some((it) => digestOf(it) === digest)) return ["unchanged"];
    return [await subjectOf(handin.entries, assignment), ...(earlier.length > 0 ? ["changed"] : [])];
  };
  const signs: string[] = [];
  // A read error is reported later, when the submission is stored.
  for (const handin of sample) signs.push(...(await signOf(handin).catch(() => [])));
  const count = (sign: string): number => signs.filter((it) => it === sign).length;
  const classSize = stored.groups().length;
  const hasNone = classSize > 0 && sample.length >= 3 && count("this") + count("unchanged") === 0;
  if (2 * count("another") > sample.length || hasNone)
    return `its submissions hold no work on ${assignment.files.join(", ")}`;
  const isAllNew = count("changed") >= Math.max(5, 9 * count("unchanged")) && 2 * lastAttempts.length > classSize;
  return platform !== "folders" && isAllNew
    ? "nearly every student's work in it differs from what they handed in before"
    : undefined;
}

/** A few new students are normal. A download made up mostly of unknown students is probably another class's. */
function otherStudents(
  download: ClassDownload,
  folder: ClassFolder,
  roster: ClassRoster | undefined,
  groups: StudentGroup[],
): string | undefined {
  const stored = folder.store.all;
  const platform = platformWith(download, folder);
  const people = peopleOf<Claim>([...stored, ...claimsIn(download)], platform, roster, groups);
  const isKnown = ({ enrolled, submissions }: Person<Claim>): boolean =>
    enrolled !== undefined || submissions[0].arrival !== NEW;
  const isArriving = ({ submissions }: Person<Claim>): boolean => submissions.at(-1)?.arrival === NEW;
  const arriving = people.filter(isArriving);
  const strangers = arriving.filter((person) => !isKnown(person));
  const known = people.length - strangers.length;
  if (stored.length === 0 || strangers.length < Math.max(2, 0.9 * arriving.length)) return undefined;
  // The folder may hold only the first few of them, as after an early download or a kill.
  const earlier = people.filter(({ submissions }) => submissions.some(({ arrival }) => arrival !== NEW));
  if (2 * earlier.filter((person) => isArriving(person)).length >= earlier.length) return undefined;
  const names = new Set(stored.map(({ student }) => student.name));
  if (strangers.every(({ name }) => names.has(name))) return "its students have other numbers than in the folder";
  // Work that came by email may be all that the folder holds so far.
  if (folder.platform !== platform && !stored.some(({ isPiecedTogether }) => isPiecedTogether)) return undefined;
  return strangers.length >= Math.max(Math.min(3, known), known / 2)
    ? "its students are not those in the folder"
    : undefined;
}

function claimsIn(download?: ClassDownload): Claim[] {
  const claim = (student: Claim["student"]): Claim => ({
    student,
    platform: download?.platform ?? "folders",
    arrival: NEW,
    downloads: ["new"],
  });
  return download?.handins.flatMap(({ students }) => students.map(claim)) ?? [];
}

function platformWith(download: ClassDownload | undefined, folder: ClassFolder): ClassDownload["platform"] {
  return download && download.platform !== "folders" ? download.platform : folder.platform;
}
