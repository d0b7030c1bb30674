import { ASSIGNMENTS, type Assignment, isSet, partOf } from "#core";
import manifest from "../package.json" with { type: "json" };

const config: { assignment: string; set?: Assignment } = manifest.config;

/** The assignments, with the one that this kit was made for as its course has set it. That one comes first. */
export const KIT_ASSIGNMENTS: Assignment[] = [
  ...ASSIGNMENTS.filter(({ name }) => name === config.assignment).map((whole) => config.set ?? whole),
  ...ASSIGNMENTS.filter(({ name }) => name !== config.assignment),
];

/** Whether the course gives points for this check. One that belongs to no part is the first assignment's. */
export function isAsked(checkId: string): boolean {
  const part = partOf(checkId);
  const assignment = KIT_ASSIGNMENTS.find(({ parts }) => part === undefined || parts.includes(part));
  if (part === undefined && !assignment?.isFolder) return true;
  return assignment !== undefined && isSet(assignment, checkId);
}

/** The assignment named on the command line (`backtracking` or `part3`), or else the one that this kit was made for. */
export function chosenAssignment(): Assignment {
  const asked =
    process.argv
      .slice(2)
      .join("")
      .replace(/^--rubric=?/, "") || config.assignment;
  const assignment = KIT_ASSIGNMENTS.find(
    ({ name, parts }) => name === asked || parts.some((n) => `part${n}` === asked),
  );
  if (assignment) return assignment;
  console.error(`There is no assignment "${asked}". Choose ${ASSIGNMENTS.map(({ name }) => name).join(" or ")}.`);
  return process.exit(2);
}
