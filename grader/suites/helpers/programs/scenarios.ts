export interface Scenario {
  /** The lexicon file, and the words that `readLexicon` finds in it. */
  text: string;
  words: string[];
  /** The words that `lookup` is given. */
  asked: string[];
  /** A plainer one with the same answer, and what is true of a program that answers the two differently. */
  control?: { scenario: Scenario; diagnosis: string };
}

const WORDS = ["top", "jazz", "stop", "pots"];

/** Words that a careless program could make of the lines that it should skip. */
export const MANGLED = ["opt", "opts", "spot", "pot", "tops", "sp", "spt", "po"];

export const plain: Scenario = { text: `${WORDS.join("\n")}\n`, words: WORDS, asked: ["stop", "hen", "sto", "top"] };

export const findingNothing: Scenario = { text: "jazz\nfizz\nbuzz\n", words: ["jazz", "fizz", "buzz"], asked: ["hen"] };

const lexicon = (text: string, diagnosis: string, words: string[] = WORDS): Scenario => ({
  ...plain,
  text,
  words,
  control: { scenario: plain, diagnosis },
});

const untidily = (text: string, what: string): Scenario =>
  lexicon(text, `It does not read the lexicon as readLexicon does: ${what}.`);

/** The first has every kind of untidiness, and the others tell which one matters. */
export const untidy: Scenario[] = [
  untidily("\uFEFFtop\r\ntop\r\n\r\n  jazz\r\nSTOP \r\n\r\nPots", "an untidy file gives another answer"),
  untidily("top\r\njazz\r\nstop\r\npots\r\n", "the \\r of a Windows line ending stays on each word"),
  untidily("top\njazz\nSTOP\nPots\n", "lines are not put in lower case"),
  untidily(" top\njazz\nstop \npots\n", "lines are not trimmed"),
  untidily("top\n\njazz\nstop\n\npots\n", "blank lines are not dropped"),
  untidily("top\njazz\nstop\npots", "a last line without a line ending is lost"),
  lexicon(
    "top\ntop\njazz\nstop\npots\n",
    "A word that is in the lexicon twice upsets it. add is then false, which is no error.",
  ),
];

export const withShortWord: Scenario = lexicon(
  `${plain.text}po\n`,
  "It leaves out a word of two letters. There is no minimum length.",
  [...WORDS, "po"],
);

const WITH_ILLEGAL = ["opt's", "top", "spöt", "jazz", "pot tops", "stop", "x-ray", "pots"];

export const withIllegalWords: Scenario = lexicon(
  `${WITH_ILLEGAL.join("\n")}\n`,
  "A lexicon line with a character outside a to z is not simply skipped.",
  WITH_ILLEGAL,
);

const asking = (asked: string[], instead: string[], diagnosis: string): Scenario => ({
  ...plain,
  asked,
  control: { scenario: { ...plain, asked: instead }, diagnosis },
});

export const askingNothing: Scenario = asking(
  [],
  ["hen"],
  "With no words to look up, it does not just print the trie.",
);

export const askingForASkippedLine: Scenario = {
  ...withIllegalWords,
  asked: ["opt's", "top"],
  control: {
    scenario: { ...withIllegalWords, asked: ["hen", "top"] },
    diagnosis: "It prints a given word that is a line of the lexicon but cannot be in the trie. Ask the trie.",
  },
};

export const askingInCapitals: Scenario = asking(
  ["JAZZ", "top's", "top"],
  ["hen", "sto", "top"],
  "A given word with a capital, or another character outside a to z, is not simply left out. Take it as it was typed.",
);
