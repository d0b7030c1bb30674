import { readLexicon } from "#support";
import { findWords } from "./src/solver";
import { Trie } from "./src/trie";

test("three boards with the full lexicon", () => {
  const lexicon = new Trie();
  lexicon.addAll(readLexicon(String(process.env.LEXICON)));
  expect([...findWords(["tmed", "urin", "oaqg", "slye"], lexicon)]).toContain("murals");
  expect([...findWords(["booe", "ryeh", "pudl", "ionc"], lexicon)]).toContain("pun");
  expect([...findWords(["sreu", "cghf", "snlt", "rols"], lexicon)]).toContain("heft");
});
