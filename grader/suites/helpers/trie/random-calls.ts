import { type Action, ask, below, type TrieCall as Call, put } from "#core";
import { type Random, sampleOfLexicon, seeded, shuffled } from "../seeded.ts";

const QUESTIONS: Action[] = ["isEmpty", "containsEmptyString", "iterator"];

/** Few letters and short words, so that prefixes and repeats are common. `size` and `toString` are left to their own checks. */
export const randomCalls: () => Call[] = seeded("calls", (random) => {
  const word = (): string => Array.from({ length: random(5) }, () => "abyz"[random(4)]).join("");
  const round = (): Call[] => [
    ...ask("add", word(), word(), word()),
    ...ask("contains", word(), word(), word()),
    ...below(word().slice(0, 2), [
      ...ask(QUESTIONS[random(QUESTIONS.length)]),
      ...ask("getChild", [0, 1, 2, 24, 25][random(5)]),
    ]),
  ];
  return Array.from({ length: 40 }, round).flat();
});

export const realWordCalls: () => Call[] = seeded("words", (random: Random) => {
  const words = [
    ...shuffled(sampleOfLexicon(60, 30, random), random),
    "pneumonoultramicroscopicsilicovolcanoconiosis",
    "constructor",
  ];
  const asked = words.slice(-100).flatMap((word) => [word, word.slice(0, -1), `${word}s`]);
  return [...put(...words), ...ask("contains", ...asked), ...ask("iterator")];
});
