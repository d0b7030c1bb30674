// The ids that the parts of a report link to one another by.
import type { Cause } from "../../model/result.ts";

export function causeId(number: number): string {
  return `cause-${number}`;
}

export function placeId({ file, line, method }: NonNullable<Cause["location"]>): string {
  return encodeURIComponent(`${file}-${line ?? method ?? "top"}`).replaceAll("%", "_");
}
