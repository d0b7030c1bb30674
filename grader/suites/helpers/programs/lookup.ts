import { isLegal } from "#core";
import { variationsFor } from "../stand-ins.ts";
import { LEXICON_FILE, type Program } from "./program.ts";
import { plain } from "./scenarios.ts";

export const lookup: Program = {
  file: "src/lookup.ts",
  variations: () => variationsFor(lookup.file, "export {};"),
  callWith: (scenario) => ({ args: [LEXICON_FILE, ...scenario.asked], files: { [LEXICON_FILE]: scenario.text } }),
  wrongUsages: [[], ["missing.txt", "top"]],

  expected(scenario) {
    const words = scenario.words.filter(isLegal).sort();
    return [`[${words.join(", ")}]`, ...words.filter((word) => scenario.asked.includes(word))];
  },

  sortOutput(lines, scenario) {
    const known = [...scenario.words, ...scenario.asked].map((word) => word.toLowerCase());
    const isWord = (line: string): boolean => known.includes(line.toLowerCase());
    const listings = lines.filter((line) => known.filter((word) => line.includes(word)).length > 2);
    const listing = listings.find((line) => line === lookup.expected(scenario)[0]) ?? listings[0];
    const [first, ...rest] = lines.filter((line) => isWord(line) || line === listing);
    return {
      answer: first === undefined ? [] : [first, ...rest.sort()],
      strays: lines.filter((line) => !isWord(line) && line !== listing),
    };
  },

  describe(lines) {
    const [listing, ...contained] = lookup.expected(plain);
    const [first, ...words] = lookup.sortOutput(lines, plain).answer;
    if (first !== listing) {
      if (lines.includes(listing)) return "It prints the trie after the words, not before them.";
      if (lines[0].startsWith("[, "))
        return "It adds the empty string to the trie: the blank line at the end of the lexicon is not dropped.";
      return "Its first line is not the toString() of a trie of the whole lexicon.";
    }
    if (words.some((word) => !contained.includes(word)))
      return "It prints a given word that the trie does not contain.";
    if (words.length > contained.length) return "It prints a word more than once.";
    const rest = lines
      .filter((line) => line !== listing)
      .join(" ")
      .split(/\W+/);
    return contained.every((word) => rest.includes(word))
      ? "The given words that the trie contains are there, but not each alone on its line."
      : "It leaves out a given word that the trie contains.";
  },
};
