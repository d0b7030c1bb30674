import { type GradebookRow, nameAndId } from "../../model/class.ts";
import { concernAbout, type ListedConcern } from "../../model/concern.ts";
import { cameTogether } from "../matching/claims.ts";
import { memberFinder } from "../matching/groups.ts";
import { membersOfTeams, type Person, type Team } from "../matching/person.ts";
import type { PlatformName } from "../platforms/table.ts";
import { chooseSubmission, digestOf } from "../record/submission.ts";
import { Index } from "../roster/names.ts";
import { GROUPS_NAME, type StudentGroup } from "../roster/read-groups.ts";

/** `importTo` is the platform that gets the scores. */
export function groupConcerns(
  groups: StudentGroup[],
  people: Person[],
  rows: GradebookRow[],
  importTo?: PlatformName,
): ListedConcern[] {
  const scores = new Map(rows.map(({ id, score }) => [id, score]));
  return [
    ...unknownMembers(groups, people),
    ...membersOfTeams(people).flatMap((members) => [
      ...differentWork(members[0]),
      ...differentScores(members, scores, importTo),
    ]),
  ];
}

function unknownMembers(groups: StudentGroup[], people: Person[]): ListedConcern[] {
  const find = memberFinder(people);
  return groups.flatMap(({ name, members }) =>
    members
      .filter((member) => !find(member))
      .map(({ line, ids }) => {
        const reason = `No one student has the id ${ids[0]}, so they are left out of ${name}.`;
        return concernAbout(`${GROUPS_NAME}, line ${line}`, "group-member-unknown", reason);
      }),
  );
}

/** Work that was added by hand later is staff's own choice, and is not listed. */
function differentWork({ team, submissions }: Person): ListedConcern[] {
  const { name, isOnPlatform } = team as Team;
  const { counted } = chooseSubmission(submissions);
  if (!counted || isOnPlatform) return [];
  const rivals = new Index(submissions, ({ platform, student }) => [`${platform} ${student.id}`])
    .groups()
    .flatMap((own) => chooseSubmission(own).counted ?? [])
    .filter((it) => it.platform === counted.platform && digestOf(it) !== digestOf(counted))
    .filter((it) => it.platform !== "folders" || cameTogether([it], [counted]));
  if (rivals.length === 0) return [];
  const reason = `Its members handed in different work. The work of ${nameAndId(counted.student)} counts for all.`;
  const action = `To count ${rivals[0].folder} instead, copy it to a folder named "${name}", and add that as an extension.`;
  return [concernAbout(name, "group-differs", reason, action)];
}

function differentScores(
  members: Person[],
  scores: Map<string, number | undefined>,
  importTo?: PlatformName,
): ListedConcern[] {
  if (new Set(members.map(({ id }) => scores.get(id))).size === 1) return [];
  const each = members.map((member) => `${nameAndId(member)} has ${scores.get(member.id) ?? "no grade"}`);
  const action =
    importTo === "canvas"
      ? 'Before you import, turn on "Assign grades to each student individually", or Canvas gives all of them the last row\'s.'
      : "Check that this is meant.";
  const reason = `Its members' scores differ: ${each.join("; ")}. Feedback that they share shows no one's own adjustment.`;
  return [concernAbout((members[0].team as Team).name, "group-differs", reason, action)];
}
