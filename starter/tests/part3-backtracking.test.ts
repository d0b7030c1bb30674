// Each test tries one rule, from all over a board, as the grader does. A failure shows a small input that breaks it.
// Tests of your own go in a new file beside this one. handout.md has an example.
import { describe, test } from "@jest/globals";
import {
  boggleWords,
  boggleWordsWithReuse,
  expectRemovalKeeps,
  expectSearchKeeps,
  expectUnique,
  expectWords,
  isSet,
} from "../kit/public-tests.ts";

describe("Part 3: boggleWordsWithReuse, in src/backtracking.ts", () => {
  const search = boggleWordsWithReuse;

  if (isSet("reuse.finds-words"))
    test("yields words that are on the board", () => expectSearchKeeps(search, "finds-words"));

  if (isSet("reuse.directions"))
    test("steps in all eight directions, and reaches every edge", () =>
      expectSearchKeeps(search, "straight", "diagonals", "edges"));

  if (isSet("reuse.neighbours"))
    test("never wraps round an edge or jumps a square", () => expectSearchKeeps(search, "neighbours"));

  if (isSet("reuse.comes-back")) test("may come back to a square", () => expectSearchKeeps(search, "comes-back"));

  if (isSet("reuse.every-step-moves")) test("moves on every step", () => expectSearchKeeps(search, "moves"));

  if (isSet("reuse.whole-words")) test("yields whole words only", () => expectSearchKeeps(search, "whole-words"));

  if (isSet("reuse.any-length"))
    test("finds words of any length, and goes on past a word", () =>
      expectSearchKeeps(search, "longer-words", "long-words", "short-words"));

  if (isSet("reuse.plain-q")) test("reads q as plain q", () => expectSearchKeeps(search, "plain-q"));

  if (isSet("reuse.unsorted-sides"))
    test("finds a letter anywhere along the sides", () => expectSearchKeeps(search, "sides"));

  if (isSet("reuse.empty")) test("copes with an empty dictionary", () => expectSearchKeeps(search, "empty"));

  if (isSet("reuse.checks-yes"))
    test("given a word that is there, yields it and no other", () => expectSearchKeeps(search, "given-yes"));

  if (isSet("reuse.checks-no"))
    test("given a word that is not there, yields nothing", () => expectSearchKeeps(search, "given-no"));

  if (isSet("reuse.lazy")) test("yields its first word at once", () => expectSearchKeeps(search, "lazy"));

  if (isSet("reuse.walks"))
    test("walks the dictionary as it walks the board", () => expectSearchKeeps(search, "pruning"));

  if (isSet("reuse.many-boards"))
    test("finds real words, on one board after another", async () => {
      await expectSearchKeeps(search, "letters", "fresh-calls");
      await expectWords(search, {
        board: "sreu cghf snlt rols",
        finds: `eft egers ergs feg fer feu flor fuehrers ger grege heh hers huers loll longe longs los nolo
          nong nos ono ors refers regs rolfer rolls solfege solons son sons sos thefts there`,
        not: "cree erhus feus fun glost hero lolog nog one refuel roc rot sog sou",
      });
    });
});

describe("Part 3: boggleWords", () => {
  const search = boggleWords;

  if (isSet("no-reuse.finds-words"))
    test("yields words that are on the board", () => expectSearchKeeps(search, "finds-words"));

  if (isSet("no-reuse.no-square-twice")) test("uses no square twice", () => expectSearchKeeps(search, "no-reuse"));

  if (isSet("no-reuse.backtracking"))
    test("frees a square when it backs out, and tells equal letters apart", () =>
      expectSearchKeeps(search, "backtracking", "repeated-letters"));

  if (isSet("no-reuse.dead-ends"))
    test("finds a word that ends with nowhere left to go", () => expectSearchKeeps(search, "dead-ends"));

  if (isSet("no-reuse.checks"))
    test("given a word, yields only that word, or nothing", () => expectSearchKeeps(search, "given-yes", "given-no"));

  if (isSet("no-reuse.lazy"))
    test("yields its first word at once, walking the dictionary with the board", () =>
      expectSearchKeeps(search, "lazy", "pruning"));

  if (isSet("no-reuse.independent"))
    test("is not disturbed by a search that is paused", () => expectSearchKeeps(search, "independent"));

  if (isSet("no-reuse.many-boards"))
    test("keeps the other rules of boggleWordsWithReuse, and finds real words", async () => {
      await expectSearchKeeps(search, "straight", "diagonals", "edges", "neighbours", "letters", "plain-q", "sides");
      await expectSearchKeeps(search, "whole-words", "longer-words", "long-words", "short-words", "empty");
      await expectWords(search, {
        board: "sreu cghf snlt rols",
        finds: `eft erg erhu feg feh feu flongs flors gers hefts hers huer long longer longs lorn noll nor ons
          ref reg reh rolfer roll rong sols song sorn thegn`,
        not: "cree erhus fet fug get here huh losh noo ore reo ront snog sonce theft",
      });
    });
});

describe("Part 3: removeDuplicates", () => {
  if (isSet("duplicates.adjacent")) test("removes repeats that stand together", () => expectRemovalKeeps("adjacent"));

  if (isSet("duplicates.apart")) test("removes repeats that stand apart", () => expectRemovalKeeps("apart"));

  if (isSet("duplicates.keeps-the-rest"))
    test("keeps every different item", () => expectRemovalKeeps("keeps-the-rest"));

  if (isSet("duplicates.any-items")) test("works on other items than strings", () => expectRemovalKeeps("any-items"));

  if (isSet("duplicates.new-array"))
    test("returns a new array, and leaves its argument alone", () => expectRemovalKeeps("new-array"));

  if (isSet("duplicates.many-lists"))
    test("works on longer lists, one after another", () =>
      expectUnique([..."mississippi"], [..."the quick brown fox jumps over the lazy dog"], [10, 9, 1, 10, 2, 1, 9]));
});
