import { nameAndId, type Student } from "../../model/class.ts";
import { type Concern, concern } from "../../model/concern.ts";
import type { Submission } from "../record/submission.ts";
import { finderOf, Index } from "../roster/names.ts";
import type { Enrolled } from "../roster/roster.ts";

/** The fields of a submission that are used to match it to a student. */
export type Claim = Pick<Submission, "student" | "platform" | "arrival" | "downloads">;

/** A row of the gradebook. */
export interface Person<Of extends Claim = Submission> {
  id: string;
  name: string;
  aliases: string[];
  /** In the order of arrival. Their team's are among them. */
  submissions: Of[];
  enrolled?: Enrolled;
  team?: Team<Of>;
  concerns: Concern[];
}

/** Students who share one submission and one set of marks. */
export interface Team<Of extends Claim = Submission> {
  id: string;
  name: string;
  submissions: Of[];
  /** True for a Moodle team, and false for one from `--groups`. */
  isOnPlatform: boolean;
}

/** A person or a whole team. */
export interface PersonOrTeam<Of extends Claim> {
  id: string;
  name: string;
  aliases: string[];
  members: Person<Of>[];
  isTeam: boolean;
}

/** Finds who staff mean by a folder's name or an id in adjustments.csv. */
export function whoIsMeant<Of extends Claim>(people: Person<Of>[]): (typed: string) => PersonOrTeam<Of>[] {
  return finderOf([
    ...people.map((person) => ({ ...person, members: [person], isTeam: false })),
    ...membersOfTeams(people).map((members) => ({
      ...(members[0].team as Team<Of>),
      aliases: [],
      members,
      isTeam: true,
    })),
  ]);
}

export function membersOfTeams<Of extends Claim>(people: Person<Of>[]): Person<Of>[][] {
  return new Index(people, ({ team }) => (team ? [team.id] : [])).groups();
}

export function personFor<Of extends Claim>(named: { id: string; name: string; aliases?: string[] }): Person<Of> {
  return { id: named.id, name: named.name, aliases: [...(named.aliases ?? [])], submissions: [], concerns: [] };
}

export function join<Of extends Claim>(person: Person<Of>, claim: Of[], isTeam?: boolean): void {
  person.submissions = [...person.submissions, ...claim];
  if (!isTeam) person.aliases.push(...claim.flatMap(({ student }) => [student.id, student.email ?? []].flat()));
  else {
    const { id, name } = person.team ?? studentOf(claim);
    person.team = { id, name, isOnPlatform: true, submissions: [...(person.team?.submissions ?? []), ...claim] };
  }
}

/** The id that the class's own download uses is the one that staff see. */
export function showAs(person: Person<Claim>, id: string): void {
  if (person.submissions.length > 0) return;
  person.aliases.push(person.id);
  person.id = id;
}

/** Makes a gradebook row for a submission that matches no one student, and flags each possible owner. */
export function unmatched<Of extends Claim>(claim: Of[], candidates: Person<Of>[] = []): Person<Of> {
  const person = personFor<Of>(studentOf(claim));
  join(person, claim);
  if (candidates.length > 0) {
    const names = candidates.map(nameAndId).join(" or ");
    person.concerns.push(concern("unclear-owner", `It may be the work of ${names}, and was not matched.`));
  }
  for (const candidate of candidates)
    candidate.concerns.push(concern("unclear-owner", `The work of ${nameAndId(person)} may be theirs.`));
  return person;
}

/** Older class folders stored a Gradescope student's email only if it served as their id. */
export function emailOf({ platform, student }: Claim): string | undefined {
  return (
    student.email ?? (platform === "gradescope" && student.id.includes("@") ? student.id.toLowerCase() : undefined)
  );
}

/** The latest name is the likeliest to be right, but an email serves as an id only until a student id is known. */
export function studentOf(claim: Claim[]): Student {
  return (claim.findLast((it) => it.student.id.toLowerCase() !== emailOf(it)) ?? claim[claim.length - 1]).student;
}
