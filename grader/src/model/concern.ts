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
  "not-uploaded": "Enter it by hand, if it should count.",
  "outdated-result": "Run its download again.",
  "adjustment-not-applied": "",
  unmarked: 'Run "grade review" on this folder.',
  "marks-problem": "",
  "not-in-roster": "Check the id, or give a newer --roster.",
  "not-a-submission": "If it is a student's work, add it as an extension.",
  "check-the-work": "Read the report.",
  "feedback-not-sent": "",
  "file-repaired": "",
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

export function concernText({ reason, action }: Concern): string {
  return `${reason} ${action}`.trim();
}

/** One entry for each student or file, with all that is said of it. */
export function bySubject(concerns: ListedConcern[]): [about: string, text: string][] {
  const texts = new Map<string, string>();
  for (const it of concerns) {
    const before = texts.get(it.about) ?? "";
    texts.set(it.about, `${before} ${before.includes(it.action) ? it.reason : concernText(it)}`.trim());
  }
  return [...texts];
}
