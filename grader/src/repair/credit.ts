import type { Slip } from "../model/result.ts";
import { sumPoints } from "../score/score.ts";
import { difference } from "./lines.ts";

export type Repair = Omit<Slip, "credit"> & Required<Pick<Slip, "kind" | "before" | "after">>;

/** Each slip costs at most `mostLost`. The very same one, made twice in a file, counts once. */
export function credited(repairs: Repair[], mostLost: number | undefined): Slip[] {
  const charged = new Map<string, number>();
  return repairs.map((repair) => {
    const { removed, added } = difference(repair.before, repair.after);
    const key = JSON.stringify([repair.file, repair.kind, removed, added]);
    const already = charged.get(key) ?? 0;
    const cost = Math.min(repair.regains, sumPoints([mostLost ?? Number.POSITIVE_INFINITY, -already]));
    charged.set(key, sumPoints([already, cost]));
    return { ...repair, credit: sumPoints([repair.regains, -cost]) };
  });
}
