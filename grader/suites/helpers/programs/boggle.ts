import { findWords } from "#core";
import { straight } from "../../../../fixtures/hidden/boards.ts";
import { solverFor, variationsFor } from "../stand-ins.ts";
import { wordsOnBoard } from "../words/oracle.ts";
import { LEXICON_FILE, type Program } from "./program.ts";
import { MANGLED, plain } from "./scenarios.ts";

const BOARD_FILE = "board.txt";
const { board } = straight;

export const boggle: Program = {
  file: "src/boggle.ts",
  variations: () =>
    variationsFor(boggle.file, solverFor(board, wordsOnBoard(board, [...plain.words, ...MANGLED], findWords))),
  callWith: ({ text }) => ({
    args: [LEXICON_FILE, BOARD_FILE],
    files: { [LEXICON_FILE]: text, [BOARD_FILE]: `${board.join("\n")}\n` },
  }),
  expected: ({ words }) => wordsOnBoard(board, words, findWords).sort(),
  wrongUsages: [[], [LEXICON_FILE], ["missing.txt", BOARD_FILE], [LEXICON_FILE, "missing.txt"]],

  sortOutput(lines, { words }) {
    const isAnswer = (line: string): boolean => [...words, ...MANGLED].includes(line.toLowerCase());
    return { answer: lines.filter(isAnswer).sort(), strays: lines.filter((line) => !isAnswer(line)) };
  },

  describe(lines) {
    const expected = boggle.expected(plain);
    const { answer } = boggle.sortOutput(lines, plain);
    if (lines.every((line) => /^\d+$/.test(line))) return "It prints numbers, not the words.";
    if (answer.some((line) => line !== line.toLowerCase())) return "It prints words in capitals.";
    // Words that are run together may have nothing between them, and one word may lie inside another.
    const rest = lines
      .filter((line) => !answer.includes(line))
      .join()
      .toLowerCase();
    if (answer.length < expected.length && expected.every((word) => answer.includes(word) || rest.includes(word)))
      return "The words are there, but not each alone on its line.";
    if (answer.some((word) => !expected.includes(word))) return "It prints words that findWords did not give.";
    return answer.length > expected.length
      ? "It prints a word more than once."
      : "It leaves out words that are in the lexicon and on the board.";
  },
};
