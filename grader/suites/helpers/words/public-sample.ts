import type { Searcher } from "#core";
import { Search } from "#core";
import { submission } from "#submission";
import { variationsFor } from "../stand-ins.ts";
import { wrongRunOf } from "../trial.ts";
import { sameWordsOnce } from "./judges.ts";
import { searchTrial } from "./search-trial.ts";

const SAMPLE = { board: ["booe", "ryeh", "pudl", "ionc"], words: ["hen", "node", "pun"] };

/** Students see all of a sample's result at once, so it uses nothing hidden. */
export async function expectSampleSolved(searcher: Searcher): Promise<void> {
  let mistake: unknown;
  for (const variation of await variationsFor(searcher.file)) {
    const trial = searchTrial(new Search(submission(), searcher, variation), sameWordsOnce);
    mistake = await wrongRunOf(trial, [SAMPLE]).then(
      (run) => run?.mistake,
      (error) => error,
    );
    if (!mistake) return;
  }
  throw mistake;
}
