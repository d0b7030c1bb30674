// Each test tries the examples here, and then its rule from every square of a board of sixteen different letters.
// Tests of your own go in a new file beside this one.
import { describe, test } from "@jest/globals";
import {
  everyWord,
  expectLazy,
  expectNewArray,
  expectSearch,
  expectUndisturbed,
  expectUnique,
  expectWalksWithBoard,
  isSet,
} from "../kit/public-tests.ts";

const HEFT = "sreu cghf snlt rols";
const A_TO_Z = "abcd efgh ijkl mnoz";
const HUNDREDS = { board: A_TO_Z, finds: everyWord(A_TO_Z.replaceAll(" ", ""), 3).join(" ") };

describe("Part 3: boggleWordsWithReuse, in src/backtracking.ts", () => {
  const name = "boggleWordsWithReuse";

  if (isSet("reuse.finds-words"))
    test("yields words that are on the board", () =>
      expectSearch(name, ["basics", "letters"], { board: HEFT, finds: "heft", not: "hat" }));

  if (isSet("reuse.directions"))
    test("steps in all eight directions, and reaches every edge", () =>
      expectSearch(name, ["straight", "diagonals", "edges"], {
        board: A_TO_Z,
        finds: "abcd dhlz zonm miea afk kfa dgj jgd",
      }));

  if (isSet("reuse.neighbours"))
    test("never wraps round an edge or jumps a square", () =>
      expectSearch(name, ["neighbours"], { board: A_TO_Z, finds: "abc", not: "cde acd" }));

  if (isSet("reuse.comes-back"))
    test("may come back to a square", () => expectSearch(name, ["comes-back"], { board: HEFT, finds: "here huh" }));

  if (isSet("reuse.every-step-moves"))
    test("moves on every step", () => expectSearch(name, ["moves"], { board: HEFT, finds: "her", not: "fee" }));

  if (isSet("reuse.whole-words"))
    test("yields whole words only", () =>
      expectSearch(name, ["whole-words"], { board: HEFT, finds: "hue", not: "hefty" }));

  if (isSet("reuse.any-length"))
    test("finds words of any length, and goes on past a word", () =>
      expectSearch(name, ["longer-words", "long-words", "short-words"], { board: HEFT, finds: "h he her" }));

  if (isSet("reuse.plain-q"))
    test("reads q as plain q", () =>
      expectSearch(name, ["plain-q"], { board: "qats iner dolp mbcg", finds: "qat", not: "quin" }));

  if (isSet("reuse.unsorted-sides"))
    test("finds a letter anywhere along the sides", () =>
      expectSearch(name, ["sides"], { board: HEFT, finds: "her erg long eft hue" }));

  if (isSet("reuse.empty"))
    test("copes with an empty dictionary", () => expectSearch(name, ["empty"], { board: HEFT }));

  if (isSet("reuse.checks-yes"))
    test("given a word that is there, yields it and no other", () =>
      expectSearch(name, ["given-yes"], { board: HEFT, given: "her", finds: "her", not: "he here hue" }));

  if (isSet("reuse.checks-no"))
    test("given a word that is not there, yields nothing", () =>
      expectSearch(
        name,
        ["given-no"],
        { board: HEFT, given: "hen", not: "hen her" },
        { board: HEFT, given: "", not: "her" },
      ));

  if (isSet("reuse.lazy")) test("yields its first word at once", () => expectLazy(name));

  if (isSet("reuse.walks")) test("walks the dictionary as it walks the board", () => expectWalksWithBoard(name));

  if (isSet("reuse.many-boards")) test("finds hundreds of words on one board", () => expectSearch(name, [], HUNDREDS));
});

describe("Part 3: boggleWords", () => {
  const name = "boggleWords";

  if (isSet("no-reuse.finds-words"))
    test("yields words that are on the board", () =>
      expectSearch(name, ["basics", "letters"], { board: HEFT, finds: "heft", not: "hat" }));

  if (isSet("no-reuse.no-square-twice"))
    test("uses no square twice", () =>
      expectSearch(name, ["no-reuse"], { board: HEFT, finds: "her", not: "here huh ere" }));

  if (isSet("no-reuse.backtracking"))
    test("frees a square when it backs out, and tells equal letters apart", () =>
      expectSearch(name, ["backtracking", "repeated-letters"], { board: HEFT, finds: "heft eft erg hue slol" }));

  if (isSet("no-reuse.dead-ends"))
    test("finds a word that ends with nowhere left to go", () =>
      expectSearch(name, ["dead-ends"], { board: A_TO_Z, finds: "bfea cghd ijnm lkoz" }));

  if (isSet("no-reuse.checks"))
    test("given a word, yields only that word, or nothing", () =>
      expectSearch(
        name,
        ["given-yes", "given-no"],
        { board: HEFT, given: "her", finds: "her", not: "he hue" },
        { board: HEFT, given: "here", not: "her here" },
      ));

  if (isSet("no-reuse.lazy"))
    test("yields its first word at once, walking the dictionary with the board", async () => {
      await expectWalksWithBoard(name);
      await expectLazy(name);
    });

  if (isSet("no-reuse.independent")) test("is not disturbed by a search that is paused", () => expectUndisturbed(name));

  if (isSet("no-reuse.many-boards"))
    test("keeps the other rules of boggleWordsWithReuse", () =>
      expectSearch(
        name,
        [
          "straight",
          "diagonals",
          "edges",
          "neighbours",
          "whole-words",
          "longer-words",
          "long-words",
          "short-words",
          "plain-q",
          "sides",
          "empty",
        ],
        HUNDREDS,
      ));
});

describe("Part 3: removeDuplicates", () => {
  if (isSet("duplicates.adjacent"))
    test("removes repeats that stand together", () => expectUnique(["a", "a", "a", "b", "b"], ["a", "b"]));

  if (isSet("duplicates.apart"))
    test("removes repeats that stand apart", () => expectUnique(["b", "a", "b", "c", "a"], ["a", "b", "c"]));

  if (isSet("duplicates.keeps-the-rest"))
    test("keeps every different item", async () => {
      await expectUnique([], []);
      await expectUnique(["go", "Go", "g", "", "toString"], ["go", "Go", "g", "", "toString"]);
    });

  if (isSet("duplicates.any-items"))
    test("works on other items than strings", () =>
      expectUnique([1, "1", 0, false, null, 1], [1, "1", 0, false, null]));

  if (isSet("duplicates.new-array"))
    test("returns a new array, and leaves its argument alone", async () => {
      await expectNewArray([2, 1, 2]);
      await expectNewArray([2, 1]);
      await expectNewArray([]);
    });
});
