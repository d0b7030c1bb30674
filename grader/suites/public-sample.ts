// Students see all of a sample's result at once, so a sample must use nothing hidden and draw no diagnosis from it.
import { expect } from "@jest/globals";
import { underAny } from "./stand-ins.ts";
import "./matcher.ts";
import { listed, type Searcher } from "./words/puzzle.ts";

const SAMPLE = { board: ["booe", "ryeh", "pudl", "ionc"], words: ["hen", "node", "pun"] };

export async function expectSampleSolved(searcher: Searcher): Promise<void> {
  const mistake = await underAny(searcher.variations(), async (variation) => {
    const [reply] = (await searcher.search([SAMPLE], variation)).replies;
    const evidence = {
      tried: searcher.asCode(SAMPLE),
      expected: listed(["node", "pun"]),
      found: listed(reply?.toSorted() ?? []),
    };
    return evidence.found === evidence.expected ? undefined : { summary: "It runs, but gives other words.", evidence };
  });
  expect(mistake).toShowNoMistake();
}
