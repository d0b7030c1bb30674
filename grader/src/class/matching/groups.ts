import { concern } from "../../model/concern.ts";
import { Index, wordsOf } from "../roster/names.ts";
import type { Member, StudentGroup } from "../roster/read-groups.ts";
import type { ClassRoster } from "../roster/read-roster.ts";
import { type Claim, type Person, personFor, studentOf, unmatched, whoIsMeant } from "./person.ts";

/** Work that bears a group's name and not a student's, such as a folder `Team A` or Brightspace's `Team A - Ann Sample`. */
export function workUnderGroupNames<Of extends Claim>(
  claims: Of[][],
  groups: StudentGroup[],
  roster?: ClassRoster,
): Map<Of[], StudentGroup> {
  const keyOf = (name: string): string => wordsOf(name).join(" ");
  const named = new Index(groups, ({ name }) => [keyOf(name)]);
  const found = new Map<Of[], StudentGroup>();
  for (const claim of groups.length > 0 ? claims : []) {
    const student = studentOf(claim);
    const fitting = named.get([student.name, student.name.split(" - ")[0]].map(keyOf));
    // Canvas gives a member's own id with the group's name, and Moodle's worksheet knows its teams.
    const isKnown = claim[0].platform === "canvas" || roster?.whose?.(student).isTeam;
    if (fitting.length === 1 && !isKnown) found.set(claim, fitting[0]);
  }
  return found;
}

/** Gives each member of a group all that any of them handed in. */
export function joinGroups<Of extends Claim>(
  people: Person<Of>[],
  groups: StudentGroup[],
  groupWork: Map<Of[], StudentGroup>,
  hasRoster: boolean,
): void {
  if (groups.length === 0) return;
  const find = memberFinder(people);
  const isTaken = whoIsMeant(people);
  for (const group of groups) {
    const claims = [...groupWork].flatMap(([claim, owner]) => (owner === group ? [claim] : []));
    const members = membersOf(group, find, hasRoster ? undefined : people);
    if (members.length === 0) people.push(...claims.map((claim) => unmatched(claim)));
    const submissions = [...members.flatMap((member) => member.submissions), ...claims.flat()];
    // A group that is named after one of its members must not take that member's adjustments.
    const id = isTaken(group.name).length > 0 ? `Group ${group.name}` : group.name;
    const team = { id, name: id, submissions, isOnPlatform: false };
    for (const member of members) Object.assign(member, { team, submissions: [...submissions] });
  }
}

/** The first of a line's ids that fits anyone decides. Undefined if that fits several people. */
export function memberFinder<Of extends Claim>(people: Person<Of>[]): (member: Member) => Person<Of> | undefined {
  const find = whoIsMeant(people);
  return ({ ids, name }) => {
    const fitting = ids.map(find).find((parties) => parties.length > 0) ?? [];
    const [party, ...others] =
      fitting.length > 0 ? fitting : find(name).filter(({ members }) => isKnownOnlyByName(members[0]));
    return party && others.length === 0 && !party.isTeam ? party.members[0] : undefined;
  };
}

/** No list of groups has the numbers in Moodle's and Brightspace's downloads. Elsewhere a namesake is another student. */
function isKnownOnlyByName({ enrolled, submissions }: Person<Claim>): boolean {
  return !enrolled && submissions.some(({ platform }) => ["folders", "moodle", "brightspace"].includes(platform));
}

/** With no roster, a partner who handed in nothing is added to `everyone`. */
function membersOf<Of extends Claim>(
  group: StudentGroup,
  find: (member: Member) => Person<Of> | undefined,
  everyone?: Person<Of>[],
): Person<Of>[] {
  const members = new Set<Person<Of>>();
  for (const member of group.members) {
    let person = find(member);
    if (!person && everyone) {
      person = personFor<Of>({ id: member.ids[0], name: member.name || member.ids[0] });
      everyone.push(person);
    }
    if (person?.team?.isOnPlatform === false) {
      const reason = `They are in both ${person.team.name} and ${group.name}, and count for the first.`;
      person.concerns.push(concern("group-member-unknown", reason));
    }
    if (!person || person.team) continue;
    person.aliases.push(...member.ids);
    if (!person.enrolled && member.name) person.name = member.name;
    members.add(person);
  }
  return [...members];
}
