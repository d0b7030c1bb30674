import { andQuiet } from "../stand-ins.ts";
import { ask, isLegal } from "../tries/calls.ts";
import { resultsOf } from "../tries/probe.ts";
import { LEXICON_FILE, type Program } from "./program.ts";

const FILE = "src/lookup.ts";

export const lookup: Program = {
  variations: () => andQuiet([{}]),
  callWith: (scenario) => ({
    file: FILE,
    args: [LEXICON_FILE, ...scenario.asked],
    files: { [LEXICON_FILE]: scenario.text },
  }),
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

  async ownAnswer(scenario) {
    const { asked } = scenario;
    const adds = scenario.words.flatMap((word) => ask(isLegal(word) ? "put" : "refuse", word));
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
