// Each test tries the examples here, and then its rule from every square of a board of sixteen different letters.
// Tests of your own go in a new file beside this one.
import { describe, test } from "@jest/globals";
import {
  everyWord,
  expectErrors,
  expectNothingElse,
  expectOutput,
  expectSearch,
  expectWalksWithBoard,
  isSet,
} from "../kit/public-tests.ts";

const PUN = "booe ryeh pudl ionc";
const MURALS = "tmed urin oaqg slye";
const A_TO_Z = "abcd efgh ijkl mnoz";

describe("Part 1: findWords, in src/solver.ts", () => {
  if (isSet("solver.finds-words"))
    test("finds words that are on the board", () =>
      expectSearch("findWords", ["basics", "letters"], { board: PUN, finds: "rye", not: "cat" }));

  if (isSet("solver.straight"))
    test("steps up, down, left and right", () =>
      expectSearch("findWords", ["straight"], { board: PUN, finds: "pry duo" }));

  if (isSet("solver.diagonals"))
    test("steps along all four diagonals", () =>
      expectSearch("findWords", ["diagonals"], { board: A_TO_Z, finds: "afk kfa dgj jgd" }));

  if (isSet("solver.edges"))
    test("reaches every edge and corner", () =>
      expectSearch("findWords", ["edges"], { board: A_TO_Z, finds: "abcd dhlz zonm miea" }));

  if (isSet("solver.neighbours"))
    test("never wraps round an edge or jumps a square", () =>
      expectSearch("findWords", ["neighbours"], { board: PUN, finds: "pry", not: "hen her boi" }));

  if (isSet("solver.no-reuse"))
    test("uses no square twice", () =>
      expectSearch("findWords", ["no-reuse"], { board: PUN, finds: "duo", not: "dud dude udd" }));

  if (isSet("solver.repeated-letters"))
    test("tells apart two squares with the same letter", () =>
      expectSearch("findWords", ["repeated-letters"], { board: PUN, finds: "boo ion" }));

  if (isSet("solver.backtracking"))
    test("frees a square when it backs out", () =>
      expectSearch("findWords", ["backtracking"], { board: PUN, finds: "duo dup oud pud" }));

  if (isSet("solver.longer-words"))
    test("goes on past a word", () => expectSearch("findWords", ["longer-words"], { board: PUN, finds: "nod node" }));

  if (isSet("solver.dead-ends"))
    test("finds a word that ends with nowhere left to go", () =>
      expectSearch("findWords", ["dead-ends"], { board: A_TO_Z, finds: "bfea cghd ijnm lkoz" }));

  if (isSet("solver.whole-words"))
    test("gives whole words only", () =>
      expectSearch("findWords", ["whole-words"], { board: PUN, finds: "rye", not: "punt" }));

  if (isSet("solver.once-each"))
    test("gives each word once", () => expectSearch("findWords", ["once-each"], { board: PUN, finds: "boy hey" }));

  if (isSet("solver.qu"))
    test("reads a Q square as QU", () => expectSearch("findWords", ["qu"], { board: MURALS, finds: "quin quay aqui" }));

  if (isSet("solver.qu-always"))
    test("never reads a Q square as a plain Q", () =>
      expectSearch("findWords", ["plain-q"], { board: MURALS, finds: "rind", not: "qin raq" }));

  if (isSet("solver.short-words"))
    test("finds words of one and two letters", () =>
      expectSearch("findWords", ["short-words"], { board: PUN, finds: "i he", not: "a" }));

  if (isSet("solver.long-words"))
    test("finds a word that takes every square", () =>
      expectSearch("findWords", ["long-words"], { board: A_TO_Z, finds: "abcdhgfeijklzonm" }));

  if (isSet("solver.empty"))
    test("copes with an empty lexicon, and never gives the empty string", () =>
      expectSearch("findWords", ["empty"], { board: PUN }));

  if (isSet("solver.fresh-calls")) test("starts afresh on each call", () => expectSearch("findWords", ["fresh-calls"]));

  if (isSet("solver.pruning")) test("drops a path that no word starts with", () => expectWalksWithBoard("findWords"));

  if (isSet("solver.many-boards"))
    test("finds hundreds of words on one board", () =>
      expectSearch("findWords", [], { board: A_TO_Z, finds: everyWord(A_TO_Z.replaceAll(" ", ""), 3).join(" ") }));
});

describe("Part 1: the program in src/boggle.ts", () => {
  const onLexicon = (text: string) => ({
    program: "boggle" as const,
    args: ["words.txt", "board.txt"],
    files: { "words.txt": text, "board.txt": "booe\nryeh\npudl\nionc\n" },
    prints: ["pry", "rye"],
    never: ["hen", "duo", "duos", "boy", "bod"],
  });
  const plain = onLexicon("rye\nhen\npry\n");

  if (isSet("programs.boggle-words")) test("prints the words on the board, one a line", () => expectOutput(plain));

  if (isSet("programs.boggle-lexicon"))
    test("reads an untidy lexicon", () =>
      expectOutput(plain, onLexicon("RYE\r\n\r\nhen\r\n pry "), "does not read the lexicon as readLexicon does."));

  if (isSet("programs.boggle-skips"))
    test("skips lexicon lines outside a to z", () =>
      expectOutput(
        plain,
        onLexicon("du'o\nrye\nboy hen\nbodé\npry\n"),
        "does not simply skip a line with a character outside a to z, and go on with the next.",
      ));

  if (isSet("programs.boggle-errors"))
    test("reports a missing argument, and a file that cannot be read", () =>
      expectErrors(plain, ["words.txt"], ["no-such-file.txt", "board.txt"]));

  if (isSet("programs.boggle-words") && isSet("programs.clean-output"))
    test("prints nothing else on standard output", () => expectNothingElse(plain));
});
