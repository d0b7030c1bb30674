import { describe, expect } from "@jest/globals";
import { type Board, ProvidedTrie, rollBoard } from "#support";
import { drawn, hintedTest, labTest, load } from "../kit/lab-test.ts";
import { outputOf, runProgram } from "../kit/programs.ts";

const solver = await load("src/solver.ts", () => import("../src/solver.ts"));

function wordsFound(board: Board, words: string[]): string[] {
  const lexicon = new ProvidedTrie();
  lexicon.addAll(words);
  return [...solver.findWords(board, lexicon)].sort();
}

const punBoard = (): Board =>
  drawn(`
    B O O E
    R Y E H
    P U D L
    I O N C`);

const muralsBoard = (): Board =>
  drawn(`
    T M E  D
    U R I  N
    O A Qu G
    S L Y  E`);

describe("Part 1: findWords", () => {
  labTest("finds a word of one square", "Take the square's letter first, then ask whether a word ends there.", () => {
    expect(wordsFound(punBoard(), ["a", "i"])).toEqual(["i"]);
  });

  labTest("steps along rows and columns", "From each square, go on to the squares around it.", () => {
    expect(wordsFound(punBoard(), ["pry", "duo", "cat"])).toEqual(["duo", "pry"]);
  });

  labTest("steps along diagonals", "A square in the middle has eight neighbours.", () => {
    expect(wordsFound(punBoard(), ["pun", "node"])).toEqual(["node", "pun"]);
  });

  labTest("never jumps a square or wraps round an edge", "Test the row and the column before each step.", () => {
    expect(wordsFound(punBoard(), ["hen", "be", "pry"])).toEqual(["pry"]);
  });

  labTest("uses no square twice", "Mark each square when you step on it, the first one too.", () => {
    expect(wordsFound(punBoard(), ["dud", "dude", "duo"])).toEqual(["duo"]);
  });

  labTest("frees a square when it backs out", "Undo the mark after trying the neighbours.", () => {
    expect(wordsFound(punBoard(), ["duo", "dup", "oud", "pud"])).toEqual(["duo", "dup", "oud", "pud"]);
  });

  labTest("gives whole words only", "containsEmptyString() says whether a word ends at this node.", () => {
    expect(wordsFound(punBoard(), ["punt", "rye"])).toEqual(["rye"]);
  });

  labTest("goes on past a word", "Record the word and keep searching.", () => {
    expect(wordsFound(punBoard(), ["bo", "boo"])).toEqual(["bo", "boo"]);
  });

  labTest("gives each word once", "HE has two paths. A Set keeps one of each.", () => {
    expect(wordsFound(punBoard(), ["boy", "he"])).toEqual(["boy", "he"]);
  });

  labTest("reads a Q square as QU", "Take two steps in the trie, and add two letters to the word.", () => {
    expect(wordsFound(muralsBoard(), ["quin", "qi"])).toEqual(["quin"]);
  });

  labTest("starts afresh on each call", "Keep the marks and the found words inside findWords.", () => {
    wordsFound(punBoard(), ["rye"]);
    expect(wordsFound(muralsBoard(), ["rind"])).toEqual(["rind"]);
  });

  labTest("drops a path that no word starts with", "Return as soon as getChild gives null.", () => {
    for (let seed = 0; seed < 100; seed++) expect(wordsFound(rollBoard(seed), ["zzzzz"])).toEqual([]);
  });
});

describe("Part 1: the boggle program", () => {
  const files = {
    board: "booe\nryeh\npudl\nionc\n",
    words: "rye\nhen\npry\n",
    untidy: "RYE\r\n\r\ndon't\r\n pry \r\n",
  };

  hintedTest("prints the words, one a line, and nothing else", "Debugging lines belong on console.error.", () => {
    expect(outputOf(runProgram("boggle", ["words", "board"], files)).sort()).toEqual(["pry", "rye"]);
  });

  hintedTest("copes with an untidy lexicon", "Use readLexicon, and skip a word that the trie refuses.", () => {
    expect(outputOf(runProgram("boggle", ["untidy", "board"], files)).sort()).toEqual(["pry", "rye"]);
  });

  hintedTest("reports missing arguments", "Use console.error, and set process.exitCode to 1.", () => {
    outputOf(runProgram("boggle", ["words", "board"], files));
    const { status, errors } = runProgram("boggle", []);
    expect({ failed: status !== 0, saidWhy: errors !== "" }).toEqual({ failed: true, saidWhy: true });
  });
});
