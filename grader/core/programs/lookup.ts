import { isLegal } from "../trie/calls.ts";
import { LEXICON_FILE, MISSING_FILE, type Program } from "./program.ts";

export const lookup: Program = {
  name: "lookup",
  file: "src/lookup.ts",
  solver: () => "export {};",
  commandFor: (scenario) => ({ args: [LEXICON_FILE, ...scenario.asked], files: { [LEXICON_FILE]: scenario.text } }),
  variants: (all) => ({
    words: [[all.withShortWord]],
    lexicon: [all.untidy, [all.askingNothing]],
    skips: [[all.withIllegalWords], [all.askingInCapitals], [all.askingForASkippedLine]],
  }),
  wrongUsages: [[], [MISSING_FILE, "top"]],

  expected(scenario) {
    const words = scenario.words.filter(isLegal).sort();
    return [`[${words.join(", ")}]`, ...words.filter((word) => scenario.asked.includes(word))];
  },

  sortOutput(lines, scenario, all) {
    const known = [...scenario.words, ...scenario.asked].map((word) => word.toLowerCase());
    const isWord = (line: string): boolean => known.includes(line.toLowerCase());
    const listings = lines.filter((line) => known.filter((word) => line.includes(word)).length > 2);
    const listing =
      listings.find((line) => line === lookup.expected(scenario, all)[0]) ?? listings.find((line) => !isWord(line));
    const [first, ...rest] = lines.filter((line) => isWord(line) || line === listing);
    return {
      answer: first === undefined ? [] : [first, ...rest.sort()],
      strays: lines.filter((line) => !isWord(line) && line !== listing),
    };
  },

  describe(lines, all) {
    const [listing, ...contained] = lookup.expected(all.plain, all);
    const [first, ...words] = lookup.sortOutput(lines, all.plain, all).answer;
    if (first !== listing) {
      if (lines.includes(listing)) return ["trie-last", "It prints the trie after the words, not before them."];
      if (lines[0].startsWith("[, "))
        return [
          "blank-lines",
          "It adds the empty string to the trie: the blank line at the end of the lexicon is not dropped.",
        ];
      return ["no-trie-line", "Its first line is not the toString() of a trie of the whole lexicon."];
    }
    if (words.some((word) => !contained.includes(word)))
      return ["extra-words", "It prints a given word that the trie does not contain."];
    if (words.length > contained.length) return ["duplicates", "It prints a word more than once."];
    const rest = lines
      .filter((line) => line !== listing)
      .join(" ")
      .split(/\W+/);
    return contained.every((word) => rest.includes(word))
      ? ["not-one-a-line", "The given words that the trie contains are there, but not each alone on its line."]
      : ["missing-words", "It leaves out a given word that the trie contains."];
  },
};
