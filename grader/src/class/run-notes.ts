import { type ClassSummary, nameAndId, type RunNotes } from "../model/class.ts";
import type { JobResults } from "./grade-stored.ts";
import type { Person } from "./matching/person.ts";
import type { ClassFolder } from "./record/class-folder.ts";
import { chooseSubmission, digestOf, type Submission } from "./record/submission.ts";

const OUTPUTS_KEPT = "The earlier outputs, gradebook.csv too, are in kept/, in case you had edited them.";

interface FinishedRun {
  folder: ClassFolder;
  people: Person[];
  summary: ClassSummary;
  jobResults: JobResults;
  /** Each student's last submission in this run's download. */
  seen?: Set<Submission>;
  isNewRubric: boolean;
}

/** What to tell staff about this run, beyond what the class folder stores. */
export function notesOnRun(run: FinishedRun): Pick<RunNotes, "notes" | "toReconsider" | "reused"> {
  const { summary, jobResults, people } = run;
  const fresh = new Set(
    people.filter(({ submissions }) => submissions.some((it) => jobResults.graded.has(it))).map(({ id }) => id),
  );
  const changed = new Set(summary.changes?.filter(({ before }) => before !== null).map(({ row }) => row.id));
  return {
    notes: [
      ...(run.folder.journal.keptWithoutChecksums ? [OUTPUTS_KEPT] : []),
      ...(summary.scaleNote ? [summary.scaleNote] : []),
      ...people.flatMap((person) => superseded(person, run.seen)),
    ],
    toReconsider: summary.rows.filter(({ id }) => run.isNewRubric || (fresh.has(id) && changed.has(id))),
    reused: summary.rows.filter(({ id, status }) => /^(graded|unfinished)$/.test(status) && !fresh.has(id)).length,
  };
}

function superseded(person: Person, seen?: Set<Submission>): string[] {
  const { counted } = chooseSubmission(person.submissions);
  const given = person.submissions.findLast((it) => seen?.has(it));
  if (!counted || !given || given.refusal !== undefined || digestOf(given) === digestOf(counted)) return [];
  if (counted.disputedBy) return [];
  return [
    `${nameAndId(person)}: this download has earlier work of theirs. The later, in ${counted.folder}, still counts.`,
  ];
}
