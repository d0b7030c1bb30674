import { readLexicon } from "#support";
import { Trie } from "./src/trie";

test("the empty string and illegal words", () => {
  const trie = new Trie();
  expect(["Cat", "it's", "", ""].map((word) => trie.add(word))).toEqual([false, false, true, false]);
});

test("a tenth of the lexicon comes back in order", () => {
  const tenth = readLexicon(String(process.env.LEXICON)).filter((_, index) => index % 10 === 5);
  const trie = new Trie();
  trie.addAll(tenth);
  expect(trie.toString()).toBe(`[${tenth.sort().join(", ")}]`);
});
