// A `score` line in adjustments.csv lapses (stops applying) when the student's first gradable submission arrives. For
// example, `1090,,0,Nothing handed in` must not hide the work that 1090 hands in a day late.
import { assignLines } from "./matching/adjustment-lines.ts";
import type { Person } from "./matching/person.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { fileNameFor } from "./record/file-names.ts";
import { StudentRecord } from "./record/student-record.ts";
import { chooseSubmission, type Submission } from "./record/submission.ts";

type Lapse = NonNullable<Submission["lapsedScores"]>[number];

/** A line is known by its amount alone, so that it stays lapsed when its reason is reworded. */
export function lapsedAmounts(person: Person): number[] {
  return person.submissions
    .flatMap(({ lapsedScores = [] }) => lapsedScores)
    .filter((lapse) => isTheirs(lapse, person))
    .map(({ amount }) => amount);
}

/** Picks one item for each amount. From items with 0, 0 and 5, the list `[0]` picks only the first. */
export function withAmounts<T extends { amount: number }>(items: T[], amounts: number[]): T[] {
  const left = [...amounts];
  return items.filter(({ amount }) => left.includes(amount) && left.splice(left.indexOf(amount), 1));
}

/**
 * Stores with the student's work which of their `score` lines have lapsed, and forgets those that staff have deleted.
 * It must come before the work is graded, while the outputs still show who had no grade.
 */
export function recordLapses(folder: ClassFolder, people: Person[]): void {
  const { byPerson } = assignLines(folder.adjustments(), people);
  for (const person of people) {
    const { counted } = chooseSubmission(person.submissions);
    if (!counted) continue;
    const lines = (byPerson.get(person) ?? []).filter(({ column }) => column === "score");
    const before = lapsedAmounts(person);
    const known = before.length > 0 ? before : lapsesOfFormat2(folder, person);
    const lapsed = lines.length > 0 && hadNoGrade(person, folder) ? lines : withAmounts(lines, known);
    const amounts = lapsed.map(({ amount }) => amount);
    if (amounts.join() !== before.join()) replaceLapses(person, amounts, counted, folder);
  }
}

function replaceLapses(person: Person, amounts: number[], counted: Submission, { store }: ClassFolder): void {
  const holders = person.submissions.filter((it) => it.lapsedScores?.some((lapse) => isTheirs(lapse, person)));
  for (const [index, holder] of (holders.length > 0 ? holders : [counted]).entries()) {
    const others = (holder.lapsedScores ?? []).filter((lapse) => !isTheirs(lapse, person));
    const own = index === 0 ? amounts.map((amount) => ({ id: rosterIdOf(person), amount })) : [];
    holder.lapsedScores = [...others, ...own];
    store.writeInfo(holder);
  }
}

function lapsesOfFormat2({ manifest }: ClassFolder, person: Person): number[] {
  const start = `[${JSON.stringify(rosterIdOf(person))},`;
  // Each is `[id, amount, reason]`, as JSON.
  return (manifest?.standIns ?? []).flatMap((key) =>
    key.startsWith(start) ? Number.parseFloat(key.slice(start.length)) : [],
  );
}

function rosterIdOf({ enrolled, id }: Person): string {
  return enrolled?.id ?? id;
}

/** A team's submission holds the lapses of all its members. */
function isTheirs(lapse: Lapse, { id, aliases, team }: Person): boolean {
  return !team || lapse.id === id || aliases.includes(lapse.id);
}

/** A score that is there before the folder's first run was not set for lack of a grade. */
function hadNoGrade({ id, enrolled, submissions, team }: Person, { files, manifest, store }: ClassFolder): boolean {
  if (manifest?.scores === undefined && !files.has("gradebook.csv")) return false;
  // Their row may have had another id, and they had two rows if their work was not matched.
  const ids = [id, enrolled?.id ?? id, ...(team ? [] : submissions.map(({ student }) => student.id))];
  const rows = ids.flatMap((it) => files.readJson(StudentRecord, `results/${fileNameFor(it)}.json`) ?? []);
  return rows.length > 0 ? rows.some((row) => !("sections" in row)) : !submissions.some((it) => store.hasResult(it));
}
