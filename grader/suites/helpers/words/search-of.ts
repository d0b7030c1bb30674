import { asMistake, Mistake, measureSearch, orNothing, Search, type Searcher, type SearchFinding } from "#core";
import { submission } from "#submission";
import { everyday } from "../../../../fixtures/hidden/boards.ts";
import { oncePerSubmission } from "../once.ts";
import { variationsFor } from "../stand-ins.ts";

/** A search that uses the student's Trie is graded with a working one in its place, if it runs with that. */
export const searchOf = oncePerSubmission(async (searcher: Searcher): Promise<Search> => {
  const searches = (await variationsFor(searcher.file)).map(
    (variation) => new Search(submission(), searcher, variation),
  );
  let answering: Search | undefined;
  for (const search of searches.length > 1 ? searches : []) {
    const solved = await search.solve([everyday]).catch(asMistake);
    // What hangs with a working trie would hang with any.
    if (
      solved instanceof Mistake
        ? solved.isAboutInput && solved.outcome.status === "timed-out"
        : solved.replies[0]?.length
    )
      return search;
    if (!(solved instanceof Mistake)) answering ??= search;
  }
  return answering ?? searches[searches.length - 1];
});

export const findingsOn = oncePerSubmission(
  async (search: Search): Promise<SearchFinding[]> => (await measureSearch(search).catch(orNothing)) ?? [],
);
