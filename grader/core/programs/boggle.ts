import { solverFor } from "../judge/stand-ins.ts";
import { LEXICON_FILE, MISSING_FILE, type Program } from "./program.ts";

const BOARD_FILE = "board.txt";

export const boggle: Program = {
  name: "boggle",
  file: "src/boggle.ts",
  solver: ({ board, spelt }) => solverFor(board, spelt),
  commandFor: ({ text }, { board }) => ({
    args: [LEXICON_FILE, BOARD_FILE],
    files: { [LEXICON_FILE]: text, [BOARD_FILE]: `${board.join("\n")}\n` },
  }),
  expected: ({ words }, { spelt }) => words.filter((word) => spelt.includes(word)).sort(),
  variants: (all) => ({ words: [[all.withShortWord]], lexicon: [all.untidy], skips: [[all.withIllegalWords]] }),
  wrongUsages: [[], [LEXICON_FILE], [MISSING_FILE, BOARD_FILE], [LEXICON_FILE, MISSING_FILE]],

  sortOutput(lines, { words }, { spelt }) {
    const isAnswer = (line: string): boolean => [...words, ...spelt].includes(line.toLowerCase());
    return { answer: lines.filter(isAnswer).sort(), strays: lines.filter((line) => !isAnswer(line)) };
  },

  describe(lines, all) {
    const expected = boggle.expected(all.plain, all);
    const { answer, strays } = boggle.sortOutput(lines, all.plain, all);
    if (lines.every((line) => /^\d+$/.test(line))) return ["numbers", "It prints numbers, not the words."];
    if (answer.some((line) => line !== line.toLowerCase())) return ["capitals", "It prints words in capitals."];
    // Words that are run together may have nothing between them, and one word may lie inside another.
    const rest = strays.join().toLowerCase();
    if (answer.length < expected.length && expected.every((word) => answer.includes(word) || rest.includes(word)))
      return ["not-one-a-line", "The words are there, but not each alone on its line."];
    if (answer.some((word) => !expected.includes(word)))
      return ["extra-words", "It prints words that findWords did not give."];
    return answer.length > expected.length
      ? ["duplicates", "It prints a word more than once."]
      : ["missing-words", "It leaves out words that are in the lexicon and on the board."];
  },
};
