// Each test tries one rule, from all over a board, as the grader does. A failure shows a small input that breaks it.
// Tests of your own go in a new file beside this one. handout.md has an example.
import { describe, test } from "@jest/globals";
import { boggle, expectProgramKeeps, expectSearchKeeps, expectWords, findWords, isSet } from "../kit/public-tests.ts";

describe("Part 1: findWords, in src/solver.ts", () => {
  if (isSet("solver.finds-words"))
    test("finds words that are on the board", () => expectSearchKeeps(findWords, "finds-words"));

  if (isSet("solver.straight")) test("steps up, down, left and right", () => expectSearchKeeps(findWords, "straight"));

  if (isSet("solver.diagonals"))
    test("steps along all four diagonals", () => expectSearchKeeps(findWords, "diagonals"));

  if (isSet("solver.edges")) test("reaches every edge and corner", () => expectSearchKeeps(findWords, "edges"));

  if (isSet("solver.neighbours"))
    test("never wraps round an edge or jumps a square", () => expectSearchKeeps(findWords, "neighbours"));

  if (isSet("solver.no-reuse")) test("uses no square twice", () => expectSearchKeeps(findWords, "no-reuse"));

  if (isSet("solver.repeated-letters"))
    test("tells apart two squares with the same letter", () => expectSearchKeeps(findWords, "repeated-letters"));

  if (isSet("solver.backtracking"))
    test("frees a square when it backs out", () => expectSearchKeeps(findWords, "backtracking"));

  if (isSet("solver.longer-words")) test("goes on past a word", () => expectSearchKeeps(findWords, "longer-words"));

  if (isSet("solver.dead-ends"))
    test("finds a word that ends with nowhere left to go", () => expectSearchKeeps(findWords, "dead-ends"));

  if (isSet("solver.whole-words")) test("gives whole words only", () => expectSearchKeeps(findWords, "whole-words"));

  if (isSet("solver.once-each")) test("gives each word once", () => expectSearchKeeps(findWords, "once-each"));

  if (isSet("solver.qu")) test("reads a Q square as QU", () => expectSearchKeeps(findWords, "qu"));

  if (isSet("solver.qu-always"))
    test("never reads a Q square as a plain Q", () => expectSearchKeeps(findWords, "plain-q"));

  if (isSet("solver.short-words"))
    test("gets the shortest words right", () => expectSearchKeeps(findWords, "short-words"));

  if (isSet("solver.long-words"))
    test("finds a word that takes every square", () => expectSearchKeeps(findWords, "long-words"));

  if (isSet("solver.empty"))
    test("copes with an empty lexicon, and never gives the empty string", () => expectSearchKeeps(findWords, "empty"));

  if (isSet("solver.fresh-calls"))
    test("starts afresh on each call", () => expectSearchKeeps(findWords, "fresh-calls"));

  if (isSet("solver.pruning"))
    test("drops a path that no word starts with", () => expectSearchKeeps(findWords, "pruning"));

  if (isSet("solver.many-boards"))
    test("finds real words, and any letter from a to z", async () => {
      await expectSearchKeeps(findWords, "letters");
      await expectWords(findWords, {
        board: "qite este tnse aets",
        finds: `ane antes ants eans enates entetee ess eta isnae nats ness nete questant quietens quists sea
          see senate sense sente sestet setness setts sit squits steanes stents tae tanti tees tenets
          tent test testiest tetes tite`,
        not: "ana anta een etnas ita nee quin seiten sequin sin stat tana teas tin",
      });
    });
});

describe("Part 1: the program in src/boggle.ts", () => {
  if (isSet("programs.boggle-words"))
    test("prints the words on the board, one a line", () => expectProgramKeeps(boggle, "words"));

  if (isSet("programs.boggle-lexicon")) test("reads an untidy lexicon", () => expectProgramKeeps(boggle, "lexicon"));

  if (isSet("programs.boggle-skips"))
    test("skips lexicon lines outside a to z", () => expectProgramKeeps(boggle, "skips"));

  if (isSet("programs.boggle-errors"))
    test("reports a missing argument, and a file that cannot be read", () => expectProgramKeeps(boggle, "errors"));
});
