import type { Lexicon } from "./program.ts";

const WORDS = ["top", "jazz", "stop", "pots"];

/** Words that a careless program could make of the lines that it should skip. */
export const MANGLED = ["opt", "opts", "spot", "pot", "tops", "sp", "spt"];

export const plain: Lexicon = { text: `${WORDS.join("\n")}\n`, words: WORDS };

export const untidy: Lexicon = {
  text: "\uFEFFtop\r\n\r\n  jazz\r\nSTOP \r\n\r\nPots",
  words: WORDS,
  diagnosis: "It does not read the lexicon as readLexicon does: trimmed, in lower case, without blank lines.",
};

const LINES = ["opt's", "top", "spöt", "jazz", "pot tops", "stop", "x-ray", "pots"];

export const withIllegalWords: Lexicon = {
  text: `${LINES.join("\n")}\n`,
  words: LINES,
  diagnosis: "A lexicon line with a character outside a to z is not simply skipped.",
};
