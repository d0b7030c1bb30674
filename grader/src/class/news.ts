import { type ClassSummary, nameAndId, type RunNews } from "../model/class.ts";
import type { Grading } from "./grade-stored.ts";
import type { Person } from "./matching/person.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { digestOf, type Submission, standingOf } from "./record/receipt.ts";

const KEPT_BLINDLY = "The earlier outputs, gradebook.csv too, are in kept/, in case you had edited them.";

interface Run {
  folder: ClassFolder;
  people: Person[];
  summary: ClassSummary;
  grading: Grading;
  /** Each student's last submission in this run's download. */
  seen?: Set<Submission>;
  isNewRubric: boolean;
}

/** What this run did that the record does not show. */
export function newsOf(run: Run): Pick<RunNews, "notes" | "toReconsider" | "reused"> {
  const { summary, grading, people } = run;
  const fresh = new Set(
    people.filter(({ submissions }) => submissions.some((it) => grading.graded.has(it))).map(({ id }) => id),
  );
  const changed = new Set(summary.changes?.filter(({ before }) => before !== null).map(({ row }) => row.id));
  return {
    notes: [
      ...(run.folder.journal.keptBlindly ? [KEPT_BLINDLY] : []),
      ...(summary.scaleNote ? [summary.scaleNote] : []),
      ...people.flatMap((person) => superseded(person, run.seen)),
    ],
    toReconsider: summary.rows.filter(({ id }) => run.isNewRubric || (fresh.has(id) && changed.has(id))),
    reused: summary.rows.filter(({ id, status }) => /^(graded|unfinished)$/.test(status) && !fresh.has(id)).length,
  };
}

function superseded(person: Person, seen?: Set<Submission>): string[] {
  const { counted } = standingOf(person.submissions);
  const given = person.submissions.findLast((it) => seen?.has(it));
  if (!counted || !given || given.refusal !== undefined || digestOf(given) === digestOf(counted)) return [];
  if (counted.disputedBy) return [];
  return [
    `${nameAndId(person)}: this download has earlier work of theirs. The later, in ${counted.folder}, still counts.`,
  ];
}
