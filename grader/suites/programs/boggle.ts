import { straight } from "../../../fixtures/hidden/boards.ts";
import { orNothing } from "../shrink.ts";
import { andQuiet, trieVariations } from "../stand-ins.ts";
import { BOGGLE, wordsOnBoard } from "../words/oracle.ts";
import { findWords } from "../words/searchers.ts";
import { LEXICON_FILE, type Program } from "./program.ts";
import { MANGLED } from "./scenarios.ts";

const FILE = "src/boggle.ts";
const BOARD_FILE = "board.txt";
const { board } = straight;

export const boggle: Program = {
  variations: () => andQuiet(trieVariations(FILE)),
  callWith: ({ text }) => ({
    file: FILE,
    args: [LEXICON_FILE, BOARD_FILE],
    files: { [LEXICON_FILE]: text, [BOARD_FILE]: `${board.join("\n")}\n` },
  }),
  expected: ({ words }) => wordsOnBoard(board, words, BOGGLE).sort(),
  wrongUsages: [[], [LEXICON_FILE], ["missing.txt", BOARD_FILE], [LEXICON_FILE, "missing.txt"]],

  sortOutput(lines, { words }) {
    const isAnswer = (line: string): boolean => [...words, ...MANGLED].includes(line.toLowerCase());
    return { answer: lines.filter(isAnswer).sort(), strays: lines.filter((line) => !isAnswer(line)) };
  },

  async ownAnswer({ words }, { standIns }) {
    const [reply] = (await findWords.search([{ board, words }], { standIns }).catch(orNothing))?.replies ?? [];
    return reply?.some((word) => words.includes(word)) ? reply : undefined;
  },
};
