// The replay's only use of the experiments behind `npm test`.
import {
  boggleWords,
  boggleWordsWithReuse,
  findWords,
  isSlow,
  type Location,
  measureSearch,
  notPruning,
  orNothing,
  Search,
} from "#core";
import type { Lab } from "../run/lab.ts";
import type { SearchName } from "./searches.ts";

export interface Cause {
  says: string;
  location?: Location;
  /** Whether the cause is that squares stay marked after the search has left them. */
  leavesMarks: boolean;
}

/** What experiments on other boards show to be wrong with a search. Empty if they show nothing. */
export async function measuredCauses(lab: Lab, name: SearchName): Promise<Cause[]> {
  const search = new Search(lab.code, { findWords, boggleWords, boggleWordsWithReuse }[name]);
  // Measuring a search that never drops a path would take minutes.
  if (await isSlow(search)) return [{ ...notPruning(search), leavesMarks: false }];
  const findings = (await measureSearch(search).catch(orNothing)) ?? [];
  return findings.map(({ says, location }) => ({ says, location, leavesMarks: says.includes("stays marked") }));
}
