import { andQuiet } from "../stand-ins.ts";
import { ask, isLegal } from "../tries/calls.ts";
import { resultsOf } from "../tries/probe.ts";
import { untidy } from "./lexicons.ts";
import { LEXICON_FILE, type Lexicon, type Program } from "./program.ts";

const FILE = "src/lookup.ts";

/** One run has no words at all, since they are optional. */
const askedWith = (lexicon: Lexicon): string[] =>
  lexicon === untidy ? [] : ["stop", "hen", "JAZZ", "sto", "opt's", "top"];

export const lookup: Program = {
  variations: () => andQuiet([{}]),
  callWith: (lexicon) => ({
    file: FILE,
    args: [LEXICON_FILE, ...askedWith(lexicon)],
    files: { [LEXICON_FILE]: lexicon.text },
  }),
  wrongUsages: [[], ["missing.txt", "top"]],

  expected(lexicon) {
    const words = lexicon.words.filter(isLegal).sort();
    return [`[${words.join(", ")}]`, ...words.filter((word) => askedWith(lexicon).includes(word))];
  },

  sortOutput(lines, lexicon) {
    const known = [...lexicon.words, ...askedWith(lexicon)].map((word) => word.toLowerCase());
    const isWord = (line: string): boolean => known.includes(line.toLowerCase());
    const isListing = (line: string): boolean => known.filter((word) => line.includes(word)).length > 2;
    const [first, ...rest] = lines.filter((line) => isWord(line) || isListing(line));
    return {
      answer: first === undefined ? [] : [first, ...rest.sort()],
      strays: lines.filter((line) => !isWord(line) && !isListing(line)),
    };
  },

  async ownAnswer(lexicon) {
    const asked = askedWith(lexicon);
    const adds = lexicon.words.flatMap((word) => ask(isLegal(word) ? "put" : "refuse", word));
    const { results } = await resultsOf([
      ...adds,
      ...ask("toString"),
      ...asked.flatMap((word) => ask("contains", word)),
    ]);
    const [listing, ...verdicts] = results.slice(adds.length);
    const contained = asked.filter((_, index) => verdicts[index] === true);
    const isConstant = asked.length > 0 && (contained.length === 0 || contained.length === asked.length);
    return typeof listing === "string" && /[a-z]/.test(listing) && !isConstant ? [listing, ...contained] : undefined;
  },
};
