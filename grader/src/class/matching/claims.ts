import { Index } from "../roster/names.ts";
import { type Claim, emailOf, studentOf } from "./person.ts";

/**
 * The submissions of each name or account, oldest first. Gradescope's accounts are known by email, because staff may
 * fill in or correct a student id between two exports.
 */
export function claimsOf<Of extends Claim>(submissions: Of[]): Of[][] {
  const accounts = new Index(submissions, (it) => [`${it.platform} ${emailOf(it) ?? it.student.id}`]);
  // An email may change too, and older class folders did not store it.
  return new Index(accounts.groups(), (account) => [`${account[0].platform} ${studentOf(account).id}`])
    .groups()
    .map((same) => same.flat().sort((a, b) => a.arrival - b.arrival));
}

export function downloadsOf(claim: Pick<Claim, "downloads">[]): string[] {
  return claim.flatMap(({ downloads = [] }) => downloads);
}

/** Plain folders that lay side by side are two submissions, whatever their names. */
export function cameTogether(a: Claim[], b: Claim[]): boolean {
  return downloadsOf(a).some((download) => downloadsOf(b).includes(download));
}
