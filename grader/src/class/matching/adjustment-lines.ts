import { concernAbout, type ListedConcern } from "../../model/concern.ts";
import { ADJUSTMENTS_NAME, type AdjustmentLine } from "../read-adjustments.ts";
import { type Person, whoIsMeant } from "./person.ts";

export type AssignedLine = AdjustmentLine & { isForTeam: boolean };

/** Gives each line of adjustments.csv to its student, or to every member of its team. */
export function assignLines(
  lines: AdjustmentLine[],
  people: Person[],
): { byPerson: Map<Person, AssignedLine[]>; unmatched: ListedConcern[] } {
  const byPerson = new Map<Person, AssignedLine[]>();
  const unmatched: ListedConcern[] = [];
  const find = lines.length > 0 ? whoIsMeant(people) : () => [];
  for (const line of lines) {
    const fitting = find(line.id);
    if (fitting.length !== 1) {
      unmatched.push(notApplied(line, fitting.length));
      continue;
    }
    for (const person of fitting[0].members)
      byPerson.set(person, [...(byPerson.get(person) ?? []), { ...line, isForTeam: fitting[0].isTeam }]);
  }
  return { byPerson, unmatched };
}

function notApplied({ line, id, column }: AdjustmentLine, fitting: number): ListedConcern {
  const reason = `No one student has the id ${id}, so it was not applied.`;
  const more = column === "score" && fitting === 0 ? " Someone who handed in nothing must be in the --roster." : "";
  return concernAbout(
    `${ADJUSTMENTS_NAME}, line ${line}`,
    "adjustment-not-applied",
    reason,
    `Use their id in the gradebook.${more}`,
  );
}
