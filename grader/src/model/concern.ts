const READ_IT = 'Read the code. Then mark it done in "grade review", or give points in adjustments.csv.';

/** Each kind of thing that needs a person, most serious first, with what to do unless the case says otherwise. */
const ACTIONS = {
  "output-not-written": "Close the file or free some space, and run the same command again.",
  "no-import-file": "",
  "grader-fault": "Fix the cause, and run the same command again.",
  "unclear-owner": "Put the work in a folder named by the right student's id, and add it as an extension.",
  "unclear-latest": "Download again now, and run that download with --latest.",
  "score-below-earned": "If that is not meant, delete the line.",
  "score-lapsed": "Delete the line. To set that score after all, delete it, run again, and then put it back.",
  "group-differs": "",
  "group-member-unknown": "Correct the line, and give --groups again.",
  ungradable: "Ask for the work again, or set a score in adjustments.csv.",
  "cut-short": READ_IT,
  "not-uploaded": "Enter it by hand, if it should count.",
  "outdated-result": "Run its download again.",
  "adjustment-not-applied": "",
  unmarked: 'Run "grade review" on this folder.',
  "marks-problem": "",
  "not-in-roster": "Check the id, or give a newer --roster.",
  "not-a-submission": "If it is a student's work, add it as an extension.",
  "check-the-files":
    'If they handed in the wrong files, ask for the right ones. If not, mark it done in "grade review".',
  "check-the-work": READ_IT,
  "feedback-not-sent": "",
  "file-repaired": "Nothing more is needed, and the next run clears this entry.",
  "file-not-read": "",
} as const;

export type ConcernKind = keyof typeof ACTIONS;

export const CONCERN_KINDS = Object.keys(ACTIONS) as ConcernKind[];

/** Something for a person to look at. */
export interface Concern {
  kind: ConcernKind;
  /** What happened. */
  reason: string;
  /** What to do. It is empty if nothing needs doing. */
  action: string;
}

/** A concern in the class's list. */
export interface ListedConcern extends Concern {
  /** A student's name and id, a group, a file or a line. */
  about: string;
  /** `fileName` is that of their pages in `reports/` and `feedback/`, without an ending. */
  student?: { id: string; name: string; fileName: string };
}

export function concern(kind: ConcernKind, reason: string, action: string = ACTIONS[kind]): Concern {
  return { kind, reason, action };
}

export function concernAbout(about: string, ...rest: Parameters<typeof concern>): ListedConcern {
  return { about, ...concern(...rest) };
}

export function concernText({ reason, action }: Pick<Concern, "reason" | "action">): string {
  return `${reason} ${action}`.trim();
}

/** One entry of the worklist: all that is said of one student, group or file. */
export interface WorklistEntry extends Pick<ListedConcern, "about" | "student"> {
  /** That of its most serious concern. */
  kind: ConcernKind;
  /** What happened, with each action after the last reason that calls for it. */
  steps: Pick<Concern, "reason" | "action">[];
}

/** Most serious first. The class page and the terminal both show this. */
export function worklistOf(concerns: ListedConcern[]): WorklistEntry[] {
  const rank = ({ kind }: Concern): number => CONCERN_KINDS.indexOf(kind);
  const tasks = new Map<string, WorklistEntry>();
  for (const { about, student, kind, reason, action } of concerns.toSorted((a, b) => rank(a) - rank(b))) {
    const task = tasks.get(about) ?? { about, student, kind, steps: [] };
    tasks.set(about, task);
    const alike = task.steps.find((step) => step.action === action);
    if (alike) alike.reason += ` ${reason}`;
    else task.steps.push({ reason, action });
  }
  return [...tasks.values()];
}
