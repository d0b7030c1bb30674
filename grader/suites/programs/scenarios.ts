export interface Scenario {
  /** The lexicon file, and the words that `readLexicon` finds in it. */
  text: string;
  words: string[];
  /** The words that `lookup` is given. */
  asked: string[];
  /** Each scenario differs from the plain one in one way, so this holds of a program that fails only here. */
  diagnosis?: string;
}

const WORDS = ["top", "jazz", "stop", "pots"];
const WITH_ILLEGAL = ["opt's", "top", "spöt", "jazz", "pot tops", "stop", "x-ray", "pots"];

/** Words that a careless program could make of the lines that it should skip. */
export const MANGLED = ["opt", "opts", "spot", "pot", "tops", "sp", "spt"];

export const plain: Scenario = { text: `${WORDS.join("\n")}\n`, words: WORDS, asked: ["stop", "hen", "sto", "top"] };

export const untidy: Scenario = {
  ...plain,
  text: "\uFEFFtop\r\n\r\n  jazz\r\nSTOP \r\n\r\nPots",
  diagnosis: "It does not read the lexicon as readLexicon does: trimmed, in lower case, without blank lines.",
};

export const withIllegalWords: Scenario = {
  ...plain,
  text: `${WITH_ILLEGAL.join("\n")}\n`,
  words: WITH_ILLEGAL,
  diagnosis: "A lexicon line with a character outside a to z is not simply skipped.",
};

export const askingNothing: Scenario = {
  ...plain,
  asked: [],
  diagnosis: "With no words to look up, it should still print the trie.",
};

export const askingInCapitals: Scenario = {
  ...plain,
  asked: ["JAZZ", "top's", "top"],
  diagnosis: "A given word with a character outside a to z is not simply left out. Take it as it was typed.",
};
