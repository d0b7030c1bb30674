import type { Puzzle } from "./searches.ts";

const sample = (rows: string, words: string): Puzzle => ({ board: rows.split("/"), words: words.split(" ") });

/** The boards of samples/, each with few enough words for their whole trie to be drawn. */
export const SAMPLES: Record<string, Puzzle> = {
  murals: sample("tmed/urin/oaqg/slye", "mural murals mud qi quay quin rain rind slay tram"),
  pun: sample("booe/ryeh/pudl/ionc", "boy dude held hen nod node pry pun pup"),
  heft: sample("sreu/cghf/snlt/rols", "eft erg hat heft her here hue long"),
  metro: sample("meqp/jotp/olrw/ezev", "jet jolt metro mole zebra zero zoo zoom"),
};

/** The handout's trie, then a word twice and two that must be refused. */
export const SAMPLE_ADDS: string[] = ["a", "at", "ba", "bat", "be", "go", "at", "don't", "At"];
