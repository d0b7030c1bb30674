// What every suite, built in or a course's own, gets from `import { … } from "#grader"`.
export type { Answer, ProbeTools, ProgramRun, Puzzle, StudentTrie, TrieCall, TrieClass } from "#core";
export {
  ask,
  askWith,
  below,
  boggle,
  boggleWords,
  boggleWordsWithReuse,
  findWords,
  lookup,
  Mistake,
  onOther,
  put,
} from "#core";
export { type Submission, submission } from "#submission";
export { expectInReadme, expectNoTypeErrors } from "./helpers/handin.ts";
export * from "./helpers/like-solution.ts";
export * from "./helpers/lists.ts";
export * from "./helpers/rules.ts";
export { type Random, seeded, shuffled } from "./helpers/seeded.ts";
export * from "./helpers/trie/random-calls.ts";
export * from "./helpers/words/expect-solved.ts";
export * from "./helpers/words/real-boards.ts";
