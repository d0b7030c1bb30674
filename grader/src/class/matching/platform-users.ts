import type { Student } from "../../model/class.ts";
import { finderOf, Index } from "../roster/names.ts";
import type { ClassRoster } from "../roster/read-roster.ts";
import type { Match } from "../roster/roster.ts";
import { type Claim, join, type Person, showAs, studentOf, unmatched } from "./person.ts";

/** Gives the platform's submissions to the people of the roster, and adds a person for each that fits nobody. */
export function joinPlatformUsers<Of extends Claim>(people: Person<Of>[], claims: Of[][], roster?: ClassRoster): void {
  const enrolled = new Map(people.map((person) => [person.enrolled, person]));
  const findRows = finderOf(roster?.people ?? []);
  const inAnyRoster = ({ id, email = id, name }: Student): Match => ({
    rows: [id, email, name].map(findRows).find((rows) => rows.length > 0) ?? [],
  });
  const matches = claims.map((claim) => {
    const whose = (roster?.platform === claim[0].platform && roster.whose) || inAnyRoster;
    return { claim, ...whose(studentOf(claim)) };
  });
  const claimants = new Index(matches, ({ rows, isTeam }) => (isTeam ? [] : rows.map(({ id }) => id)));
  for (const { claim, rows, isTeam } of matches) {
    const members = rows.map((row) => enrolled.get(row) as Person<Of>);
    // Two of a platform's users are never one student.
    const isClear = rows.length === 1 && claimants.get([rows[0].id]).length === 1;
    if (isTeam) for (const member of members) join(member, claim, true);
    else if (!isClear) people.push(unmatched(claim, members));
    else {
      showAs(members[0], studentOf(claim).id);
      join(members[0], claim);
    }
  }
}
