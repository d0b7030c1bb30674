import { UsageError } from "../model/errors.ts";

/** A comment's points. `2` could mean either `-2` or `+2`, so the sign must be typed. */
export function commentPoints(typed: string): number {
  if (typed.trim() === "") return 0;
  const { sign, size } = numberIn(typed, "-2 or +1.5");
  if (!sign && size > 0) throw new UsageError(`Type -${size} to take points off, or +${size} to add them.`);
  return sign === "-" && size > 0 ? -size : size;
}

export function checkPoints(typed: string, outOf: number): number {
  const { sign, size } = numberIn(typed, "2 or 1.5");
  if (sign === "-" || size > outOf) throw new UsageError(`That check's points are from 0 to ${outOf}.`);
  return size;
}

function numberIn(typed: string, examples: string): { sign: string; size: number } {
  const plain = typed.normalize("NFKC").trim().replace(/^[−–]/, "-").replace(",", ".");
  const [, sign, digits] = /^([+-]?)\s*(\d{1,3}(?:\.\d{0,2})?|\.\d{1,2}|1000)$/.exec(plain) ?? [];
  if (digits === undefined)
    throw new UsageError(`Points must be one number with at most two decimals, such as ${examples}.`);
  return { sign, size: Number(digits) };
}
