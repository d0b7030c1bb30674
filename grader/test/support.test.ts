import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import {
  buildDictionary,
  drawBoard,
  inDictionary,
  loadDictionary,
  ProvidedTrie,
  readBoard,
  readLexicon,
  rollBoard,
} from "#support";
import { allBoggleWords, boggleWords, boggleWordsWithReuse } from "../../solution/src/backtracking.ts";
import { findWords } from "../../solution/src/solver.ts";
import { Trie } from "../../solution/src/trie.ts";
import { wordsOnBoard } from "../suites/helpers/words/oracle.ts";
import { fileOf, npm, ROOT } from "./harness/run.ts";

fc.configureGlobal({ seed: 1, numRuns: 200 });

const wordOf = (letters, options = {}) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 5, ...options });
const boardOf = (text) => readBoard(fileOf("board.txt", text));
const [BOGGLE, PLAIN_Q, WITH_REUSE] = [{ isQu: true }, { isQu: false }, { mayReuse: true }];
const PUN = ["booe", "ryeh", "pudl", "ionc"];

describe("readBoard", () => {
  test.each([
    "booe\nryeh\npudl\nionc",
    "\uFEFF4 4\r\n\r\nB O O E \r\nR\tY\tE\tH\r\nP,U,D,L\r\nI, O, N, C,\r\n\r\n",
    "BOOERYEHPUDLIONC\n",
    "4x4\nb o o e r y e h p u d l i o n c",
    "booe\rryeh\rpudl\rionc\r",
    Buffer.from("\uFEFFbooe\r\nryeh\r\npudl\r\nionc\r\n", "utf16le"),
  ])("reads %j", (text) => {
    expect(boardOf(text)).toEqual(PUN);
  });

  test("takes Qu as one square only where it is separated", () => {
    expect(boardOf("Qu A\nQ U")).toEqual(["qa", "qu"]);
    expect(boardOf("quit\nabcd")).toEqual(["quit", "abcd"]);
  });

  test.each([
    ["", /board.txt, line 1: there are no letters/],
    ["booe\n\nry3h", /board.txt, line 3: "3" is not a letter/],
    ["boo\nryeh\npudl\nionc", /line 1: this row has 3 letters where others have 4/],
    ["meqp\nabquc\nolrw\nezev", /line 2: .*Qu square/],
    ["meQupjotpolrwezev", /17 letters.*Qu square/],
    ["4 4\nbooe\nryeh\npudl", /line 1: the size is given as 4 by 4, but the board is 3 by 4/],
    ["\n> roll\n> tsx tools/roll.ts\n\nbooe", /line 2: .*--silent/],
  ])("refuses %j", (text, message) => {
    expect(() => boardOf(text)).toThrow(message);
  });

  test("reads back any rolled board, and a seed repeats", async () => {
    const readsBack = (seed) => expect(boardOf(drawBoard(rollBoard(seed)))).toEqual(rollBoard(seed));
    await fc.assert(fc.property(fc.nat(), readsBack), { numRuns: 30 });
    expect(new Set([1, 2, 3].map((seed) => rollBoard(seed).join())).size).toBe(3);
  });

  test("uses each die once: the only Q, Z, X and K never come twice", async () => {
    await fc.assert(fc.property(fc.nat(), (seed) => !/([qzxk]).*\1/.test(rollBoard(seed).join(""))));
  });
});

test("readLexicon tidies lines, keeps odd words and names a file that it cannot read", () => {
  expect(readLexicon(fileOf("w.txt", "\uFEFF Cat \r\n\r\ndon't\ncafé"))).toEqual(["cat", "don't", "café"]);
  expect(() => readLexicon("nowhere.txt")).toThrow("Cannot read nowhere.txt: there is no such file.");
});

test("ProvidedTrie and the solution's Trie both behave as a set", async () => {
  const walk = (node, prefix) =>
    node
      ? [
          ...(node.containsEmptyString() ? [prefix] : []),
          ...[-1, 0, 1, 25, 26].flatMap((n) => walk(node.getChild(n), prefix + String.fromCharCode(97 + n))),
        ]
      : [];
  const behaves = (words) => {
    const [provided, trie, set] = [new ProvidedTrie(), new Trie(), new Set()];
    for (const word of words) {
      const isNew = !/[{A]/.test(word) && set.size < set.add(word).size;
      expect([provided.add(word), trie.add(word), provided.isEmpty()]).toEqual([isNew, isNew, set.size === 0]);
      expect(walk(provided, "")).toEqual([...set].sort());
    }
    expect([provided.toArray(), walk(trie, ""), provided.size(), trie.equals(provided)]).toEqual([
      [...set].sort(),
      [...set].sort(),
      set.size,
      true,
    ]);
    expect([trie.containsAll(set), trie.containsAll(["c"]), trie.addAll(["c", ...set]), provided.equals(trie)]).toEqual(
      [true, false, true, false],
    );
  };
  await fc.assert(fc.property(fc.array(wordOf("aabbzz{A")), behaves));
  expect(() => new ProvidedTrie().contains("a")).toThrow(/switched off/);
});

test("a dictionary holds exactly its words", async () => {
  const holds = (words, word) => inDictionary(buildDictionary(words), word) === (word !== "" && words.includes(word));
  await fc.assert(fc.property(fc.array(wordOf("ab")), wordOf("ab"), holds));
  const six = loadDictionary(fileOf("w.txt", "a\nat\nba\nbat\nbe\ngo\n"));
  expect(["a", "at", "ba", "bat", "be", "go", "g"].map((word) => inDictionary(six, word))).toEqual([
    true,
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
});

test("the solution and the oracle agree on any board", async () => {
  const boards = fc.array(wordOf("abqu", { minLength: 4, maxLength: 4 }), { minLength: 4, maxLength: 4 });
  const agree = (board, words) => {
    const trie = new Trie();
    trie.addAll(words);
    const dictionary = buildDictionary(words);
    expect([...findWords(board, trie)].sort()).toEqual(wordsOnBoard(board, words, BOGGLE).sort());
    expect(allBoggleWords(board, dictionary).sort()).toEqual(wordsOnBoard(board, words, PLAIN_Q).sort());
    expect([...new Set(boggleWordsWithReuse(board, dictionary))].sort()).toEqual(
      wordsOnBoard(board, words, WITH_REUSE).sort(),
    );
  };
  await fc.assert(fc.property(boards, fc.uniqueArray(wordOf("abqu")), agree));
});

describe("the known answers", () => {
  const lexicon = join(ROOT, "node_modules/word-list/words.txt");
  const play = async (board) => (await npm(ROOT, "run", "-s", "boggle", "--", lexicon, board)).stdout.split("\n");

  test("come from the solution's program", async () => {
    const pun = await play("fixtures/public/board-pun.txt");
    expect(["pun", "node", "hen", "dude"].map((word) => pun.includes(word))).toEqual([true, true, false, false]);
    const metro =
      "jet jolt jot lew loom loot lore lot met metro mole molt moo more morel mort mot ooze ore pro prom rev roe role rot " +
      "rote toe tome too tool tor tore welt wert wrote zero zoo zoom";
    expect(await play("fixtures/public/board-metro.txt")).toEqual(expect.arrayContaining(metro.split(" ")));
    expect(await play(fileOf("wide.txt", "mur\nsla"))).toContain("murals");
  });

  test("hold with and without reuse", () => {
    const board = readBoard(join(ROOT, "fixtures/public/board-heft.txt"));
    const dictionary = buildDictionary("erg eft her heft hue long ere here huh loll".split(" "));
    expect(allBoggleWords(board, dictionary).sort()).toEqual(["eft", "erg", "heft", "her", "hue", "long"]);
    expect([...boggleWordsWithReuse(board, dictionary, "loll")]).toEqual(["loll", "loll", "loll", "loll"]);
    expect([...boggleWords(board, dictionary, "loll")]).toEqual([]);
  });

  test("of the handout are right as printed", async () => {
    const murals = await play("fixtures/public/board-murals.txt");
    expect(["murals", "quay", "tram", "qi"].map((word) => murals.includes(word))).toEqual([true, true, false, false]);
    const drawing = readFileSync(join(ROOT, "handout.md"), "utf8").match(/^ [A-Z] .{12} +([\d. ]+)$/gm);
    const letters = drawing.flatMap((line) => line.trim().split(/ +/).slice(0, 4));
    const steps = drawing.flatMap((line) => line.trim().split(/ +/).slice(4));
    expect([..."123456"].map((step) => letters[steps.indexOf(step)]).join("")).toBe("MURALS");
  });
});
