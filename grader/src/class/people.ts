import { nameAndId, type Student } from "../model/class.ts";
import type { PlatformName } from "./platforms/table.ts";
import type { Submission } from "./record/receipt.ts";
import { finderOf, Index } from "./roster/names.ts";
import type { ClassRoster } from "./roster/read-roster.ts";
import type { Enrolled } from "./roster/roster.ts";

/** Whose a submission says that it is. */
export type Claim = Pick<Submission, "student" | "platform" | "arrival">;

/** A row of the gradebook. */
export interface Person<Of extends Claim = Submission> {
  id: string;
  name: string;
  aliases: string[];
  /** In the order of arrival. */
  submissions: Of[];
  enrolled?: Enrolled;
  /** The group that handed in for them. */
  team?: Student & { submissions: Of[] };
  concerns: string[];
}

/**
 * Joins the platform's submissions, the roster and work added by hand. It is worked out afresh each time, so the order
 * in which they came does not matter. Where several people fit, none is chosen.
 */
export function peopleOf<Of extends Claim>(
  submissions: Of[],
  platform: PlatformName,
  roster?: ClassRoster,
): Person<Of>[] {
  const claims = new Index(submissions, (it) => [`${it.platform} ${it.student.id}`]).groups();
  const enrolled = new Map(roster?.people.map((row) => [row, { ...personFor<Of>(row), enrolled: row }]));
  const people: Person<Of>[] = [...enrolled.values()];
  const standAlone = (claim: Of[], rivals: { id: string; name: string }[]): void => {
    const concerns =
      rivals.length > 0 ? [`It may be the work of ${rivals.map(nameAndId).join(" or ")}, and was not matched.`] : [];
    people.push({ ...personFor<Of>(studentOf(claim)), submissions: claim, concerns });
  };

  const findRows = finderOf(roster?.people ?? []);
  const own = claims
    .filter(([first]) => first.platform === platform)
    .map((claim) => {
      const student = studentOf(claim);
      if (roster?.platform === platform && roster.whose) return { claim, student, ...roster.whose(student) };
      const rows = findRows(student.id);
      return { claim, student, rows: rows.length > 0 ? rows : findRows(student.name), isTeam: false };
    });
  const claimants = new Index(own, ({ rows, isTeam }) => (isTeam ? [] : rows.map(({ id }) => id)));
  for (const { claim, student, rows, isTeam } of own) {
    // Two folders may be one student's. Two of a platform's users never are.
    const isContested = platform !== "folders" && claimants.get(rows.map(({ id }) => id)).length > 1;
    const members = rows.map((row) => enrolled.get(row) as Person<Of>);
    if (!isTeam && (rows.length !== 1 || isContested)) {
      standAlone(claim, rows);
      for (const member of members) member.concerns.push(`The work of ${nameAndId(student)} may be theirs.`);
      continue;
    }
    // The id that the class's own download uses is the one that staff see.
    if (!isTeam && members[0].submissions.length === 0) {
      members[0].aliases.push(members[0].id);
      members[0].id = student.id;
    }
    for (const member of members) join(member, claim, isTeam);
  }

  const find = whoIsMeant(people);
  for (const claim of claims.filter(([first]) => first.platform !== platform)) {
    const fitting = find(studentOf(claim).id);
    const team = fitting.length === 0 ? roster?.whose?.(studentOf(claim)) : undefined;
    if (team?.isTeam) for (const row of team.rows) join(enrolled.get(row) as Person<Of>, claim, true);
    else if (fitting.length !== 1) standAlone(claim, fitting);
    else for (const member of fitting[0].members) join(member, claim, fitting[0].isTeam);
  }
  return finished(people);
}

/** A person or a whole team. */
interface Party<Of extends Claim> {
  id: string;
  name: string;
  aliases: string[];
  members: Person<Of>[];
  isTeam: boolean;
}

/** Finds who staff mean by a folder's name or an id in adjustments.csv. */
export function whoIsMeant<Of extends Claim>(people: Person<Of>[]): (typed: string) => Party<Of>[] {
  const teams = new Index(people, ({ team }) => (team ? [team.id] : [])).groups();
  return finderOf([
    ...people.map((person) => ({ ...person, members: [person], isTeam: false })),
    ...teams.map((members) => ({ ...(members[0].team as Student), aliases: [], members, isTeam: true })),
  ]);
}

function personFor<Of extends Claim>({
  id,
  name,
  aliases = [],
}: {
  id: string;
  name: string;
  aliases?: string[];
}): Person<Of> {
  return { id, name, aliases: [...aliases], submissions: [], concerns: [] };
}

function join<Of extends Claim>(person: Person<Of>, claim: Of[], isTeam?: boolean): void {
  person.submissions = [...person.submissions, ...claim];
  if (!isTeam) person.aliases.push(studentOf(claim).id);
  else
    person.team = {
      ...(person.team ?? studentOf(claim)),
      submissions: [...(person.team?.submissions ?? []), ...claim],
    };
}

/** The latest name is the likeliest to be right. */
function studentOf(claim: Claim[]): Student {
  return claim[claim.length - 1].student;
}

function finished<Of extends Claim>(people: Person<Of>[]): Person<Of>[] {
  const taken = new Set<string>();
  for (const person of people) {
    const { id } = person;
    for (let number = 2; taken.has(person.id); number++) person.id = `${id}#${number}`;
    taken.add(person.id);
    person.submissions.sort((a, b) => a.arrival - b.arrival);
    if (people[0].enrolled && !person.enrolled && person.concerns.length === 0) {
      person.concerns.push("Not in the roster.");
    }
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return people.sort((a, b) => byName(a.name, b.name) || byName(a.id, b.id));
}
