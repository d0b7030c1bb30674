import { printableLine } from "#core";
import { UsageError } from "../../model/errors.ts";
import { Index, looseId } from "./names.ts";
import { idColumns, nameColumns, readTable, refuseRow } from "./read-table.ts";
import { type CsvTable, columnsNamed, nameIn } from "./roster.ts";

export const GROUPS_NAME = "groups.csv";

export interface Member {
  /** Every id and address on their line, the best first. */
  ids: string[];
  name: string;
  line: number;
}

export interface StudentGroup {
  name: string;
  members: Member[];
}

/** Takes a list with the columns id and group, or a platform's export of its groups. */
export function readGroups(name: string, bytes: Buffer): StudentGroup[] {
  const groups = readTable(name, bytes, groupsIn);
  if (groups?.length === 0) throw new UsageError(`${name} puts nobody in a group.`);
  if (groups) return groups;
  throw new UsageError(`${name} is not a platform's export of groups, nor a list with the columns id and group.`);
}

function groupsIn(table: CsvTable): StudentGroup[] | undefined {
  const [ids, names] = [idColumns(table), nameColumns(table)];
  const groupAt = groupColumn(table);
  if (ids.length === 0 || groupAt === undefined) return undefined;
  const groupOf = new Map<string, string>();
  const members = table.rows.flatMap((cells) => {
    const typed = printableLine(cells[groupAt] ?? "")
      .replace(/\s+/g, " ")
      .trim();
    if (typed === "") return [];
    // A bare number could be a student's id too.
    const group = /^\d+(\.0+)?$/.test(typed) ? `Group ${Number(typed)}` : typed;
    const own = ids.flatMap(
      (at) =>
        printableLine(cells[at] ?? "")
          .trim()
          .replace(/^#/, "")
          .replace(/^(\d+)\.0+$/, "$1") || [],
    );
    if (own.length === 0) refuseRow(table, cells, "there is no id");
    const earlier = groupOf.get(looseId(own[0]));
    if (earlier && looseId(earlier) !== looseId(group))
      refuseRow(table, cells, `${own[0]} is in both ${earlier} and ${group}; keep only this assignment's groups`);
    groupOf.set(looseId(own[0]), group);
    return earlier ? [] : { group, ids: own, name: printableLine(nameIn(cells, names)), line: table.lineOf(cells) };
  });
  return new Index(members, ({ group }) => [looseId(group)])
    .groups()
    .map((same) => ({ name: same[0].group, members: same }));
}

/** Brightspace names the column after the group category, such as "Lab Groups". */
function groupColumn(table: CsvTable): number | undefined {
  const kinds = [/^(group|team)s? ?(name)?$/i, /^(group|team) ?(code|number|id)$/i, /\b(group|team|pair)s?$/i];
  const columns = kinds.map((kind) => columnsNamed(table, kind)).find((found) => found.length > 0) ?? [];
  if (columns.length <= 1) return columns[0];
  const headers = columns.map((at) => table.header[at]).join("; ");
  throw new UsageError(`${table.name} has ${columns.length} columns of groups: ${headers}. Delete all but one.`);
}
