// Asks the analysis behind `npm test` for a search's bugs.
import { boggleWords, boggleWordsWithReuse, findWords, type Location } from "#core";
import { lineOfBug } from "../checks/failure.ts";
import { searchJudgement } from "../checks/rules.ts";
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
  const { bugs } = await searchJudgement(lab, { findWords, boggleWords, boggleWordsWithReuse }[name]);
  return bugs.map((bug) => ({
    says: bug.text,
    location: lineOfBug(bug),
    leavesMarks: bug.id === "search.stays-marked",
  }));
}
