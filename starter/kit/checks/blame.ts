import { filesNeededBy, findWords, TRIE, type TrieRule } from "#core";
import { hasFailed, type Lab } from "../run/lab.ts";
import { type Failure, fail } from "./failure.ts";
import { NOT_STARTED, WAITING } from "./marks.ts";
import { expectSearch } from "./search.ts";
import { expectTrie } from "./trie.ts";

/** What the programs' tests need of the parts. */
const SEARCH = { board: "booe ryeh pudl ionc", finds: "pry rye", not: "hen" };
const TRIE_RULES: Record<string, TrieRule[]> = {
  "src/boggle.ts": ["add-contains", "get-child", "empty-string", "add-illegal"],
  "src/lookup.ts": ["add-contains", "whole-words", "to-string", "add-illegal", "contains-illegal"],
};

/** Fails a program's test. A program runs on the student's own solver and Trie, so a mistake in those comes first. */
export async function blame(lab: Lab, failure: Failure): Promise<never> {
  const { result } = failure.run;
  if (hasFailed(result) && !result.isAboutInput) return fail(lab, failure);
  const needs = (file: string): boolean => filesNeededBy(lab.work, failure.file).includes(file);
  try {
    if (needs(findWords.file)) await expectSearch(lab, "findWords", [], SEARCH);
    if (needs(TRIE.file)) for (const rule of TRIE_RULES[failure.file]) await expectTrie(lab, rule);
  } catch (error) {
    const { message } = error as Error;
    // A program that catches a stub's error shows it. Any other stub is one that it does not use.
    const stub = message.startsWith(NOT_STARTED) && message.slice(NOT_STARTED.length).split(" ")[0];
    if (stub && !failure.run.reply?.stderr.includes(stub)) return fail(lab, failure);
    const text = stub ? message : WAITING + message.replace(WAITING, "");
    throw Object.assign(error as Error, { message: text, stack: text });
  }
  return fail(lab, failure);
}
