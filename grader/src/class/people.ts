import { concern } from "../model/concern.ts";
import { claimsOf } from "./matching/claims.ts";
import { joinGroups, workUnderGroupNames } from "./matching/groups.ts";
import { type Claim, type Person, personFor } from "./matching/person.ts";
import { joinPlainFolders } from "./matching/plain-folders.ts";
import { joinPlatformUsers } from "./matching/platform-users.ts";
import type { PlatformName } from "./platforms/table.ts";
import type { StudentGroup } from "./roster/read-groups.ts";
import type { ClassRoster } from "./roster/read-roster.ts";

/**
 * Joins the roster, the platform's submissions, work added by hand and the groups. It is worked out afresh each time, so
 * the order in which they came does not matter. Where several people fit, none is chosen.
 */
export function peopleOf<Of extends Claim>(
  submissions: Of[],
  platform: PlatformName,
  roster?: ClassRoster,
  groups: StudentGroup[] = [],
): Person<Of>[] {
  const people: Person<Of>[] = (roster?.people ?? []).map((row) => ({ ...personFor<Of>(row), enrolled: row }));
  const all = claimsOf(submissions);
  const groupWork = workUnderGroupNames(all, groups, roster);
  const claims = all.filter((claim) => !groupWork.has(claim));
  const isPlatforms = ([first]: Of[]): boolean => first.platform === platform && platform !== "folders";
  joinPlatformUsers(people, claims.filter(isPlatforms), roster);
  joinPlainFolders(
    people,
    claims.filter((claim) => !isPlatforms(claim)),
    platform,
    roster,
  );
  joinGroups(people, groups, groupWork, roster !== undefined);
  return finished(people, roster !== undefined);
}

function finished<Of extends Claim>(people: Person<Of>[], hasRoster: boolean): Person<Of>[] {
  const taken = new Set<string>();
  for (const person of people) {
    const { id } = person;
    for (let number = 2; taken.has(person.id); number++) person.id = `${id}#${number}`;
    taken.add(person.id);
    person.submissions.sort((a, b) => a.arrival - b.arrival);
    if (hasRoster && !person.enrolled && person.concerns.length === 0)
      person.concerns.push(concern("not-in-roster", "Not in the roster."));
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return people.sort((a, b) => byName(a.name, b.name) || byName(a.id, b.id));
}
