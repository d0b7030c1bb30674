// The lexicons and arguments that the programs are given.
export interface Scenario {
  /** The lexicon file, and the words that `readLexicon` finds in it. */
  text: string;
  words: string[];
  /** The words that `lookup` is given. */
  asked: string[];
}

/**
 * A scenario that differs in one way from its control, such as by Windows line endings, with the diagnosis for a
 * program that answers the two differently.
 */
export interface Variant extends Scenario {
  control: Scenario;
  id: string;
  bug: string;
}

export interface Scenarios {
  board: string[];
  /** Every word of any scenario that the board spells, with those that a careless program could make of bad lines. */
  spelt: string[];
  plain: Scenario;
  findingNothing: Scenario;
  /** The first has every kind of untidiness, and the others tell which one matters. */
  untidy: Variant[];
  withShortWord: Variant;
  withIllegalWords: Variant;
  askingNothing: Variant;
  askingInCapitals: Variant;
  askingForASkippedLine: Variant;
}

/** `ring` is the letters of the four middle squares, clockwise. The words below are written for "stop". */
export function scenariosFor(ring: string, minimumLength = 1): Scenarios {
  const inRing = (text: string): string =>
    text.replace(/[stop]/gi, (letter) => {
      const own = ring["stop".indexOf(letter.toLowerCase())];
      return letter < "a" ? own.toUpperCase() : own;
    });
  const scenario = (text: string, asked = "stop hen sto top"): Scenario => ({
    text: inRing(text),
    words: [
      ...new Set(
        inRing(text)
          .toLowerCase()
          .split("\n")
          .map((line) => line.trim()),
      ),
    ].filter(Boolean),
    asked: inRing(asked).split(" ").filter(Boolean),
  });
  const TIDY = "top\njazz\nstop\npots\n";
  const WITH_ILLEGAL = "opt's\ntop\nspöt\njazz\npot tops\nstop\nx-ray\npots\n";
  const plain = scenario(TIDY);
  const variant = (it: Scenario, id: string, bug: string, control = plain): Variant => ({ ...it, id, bug, control });
  const untidy = (text: string, id: string, what: string): Variant =>
    variant(scenario(text), id, `It does not read the lexicon as readLexicon does: ${what}.`);
  return {
    board: ["bcdf", "gsth", "jpok", "lmnv"].map(inRing),
    spelt: inRing("top stop pots opt opts spot pot tops sp spt po")
      .split(" ")
      .filter(({ length }) => length >= minimumLength),
    plain,
    findingNothing: scenario("jazz\nfizz\nbuzz\n", "hen"),
    untidy: [
      untidy(
        "\uFEFFtop\r\ntop\r\n\r\n  jazz\r\nSTOP \r\n\r\nPots",
        "untidy-lexicon",
        "an untidy file gives another answer",
      ),
      untidy(
        "top\r\njazz\r\nstop\r\npots\r\n",
        "windows-endings",
        "the \\r of a Windows line ending stays on each word",
      ),
      untidy("top\njazz\nSTOP\nPots\n", "capitals-kept", "lines are not put in lower case"),
      untidy(" top\njazz\nstop \npots\n", "not-trimmed", "lines are not trimmed"),
      untidy("top\n\njazz\nstop\n\npots\n", "blank-lines", "blank lines are not dropped"),
      untidy("top\njazz\nstop\npots", "last-line", "a last line without a line ending is lost"),
      variant(
        scenario(`top\n${TIDY}`),
        "repeated-line",
        "A word that is in the lexicon twice upsets it. add is then false, which is no error.",
      ),
    ],
    withShortWord: variant(
      scenario(`${TIDY}po\n`),
      "short-word",
      minimumLength > 2
        ? "It goes wrong on a lexicon with a word of two letters. The minimum length is for findWords alone."
        : `It leaves out a word of two letters.${minimumLength > 1 ? "" : " There is no minimum length."}`,
    ),
    withIllegalWords: variant(
      scenario(WITH_ILLEGAL),
      "bad-line",
      "A lexicon line with a character outside a to z is not simply skipped.",
    ),
    askingNothing: variant(
      scenario(TIDY, ""),
      "needs-a-word",
      "With no words to look up, it does not just print the trie.",
      scenario(TIDY, "hen"),
    ),
    askingInCapitals: variant(
      scenario(TIDY, "JAZZ top's top"),
      "changes-given-word",
      "A given word with a capital, or another character outside a to z, is not simply left out. Take it as it was typed.",
      scenario(TIDY, "hen sto top"),
    ),
    askingForASkippedLine: variant(
      scenario(WITH_ILLEGAL, "opt's top"),
      "asks-the-file",
      "It prints a given word that is a line of the lexicon but cannot be in the trie. Ask the trie.",
      scenario(WITH_ILLEGAL, "hen top"),
    ),
  };
}
