// What the public tests import. The checks themselves run outside jest's sandbox, which would take long to load them.
import { jest } from "@jest/globals";
import type { Checks } from "./checks/index.ts";

// They have limits of their own, in steps, so a slow machine must not fail them.
jest.setTimeout(3_600_000);

export const {
  isSet,
  ask,
  askWith,
  below,
  onOther,
  put,
  findWords,
  boggleWords,
  boggleWordsWithReuse,
  boggle,
  lookup,
  expectSearchKeeps,
  expectWords,
  expectSolved,
  expectLikeSolution,
  expectSameResults,
  expectTrieKeeps,
  expectLikeASet,
  expectRightAtScale,
  expectProgramKeeps,
  expectCleanOutput,
  expectRemovalKeeps,
  expectUnique,
  expectNoTypeErrors,
  expectInReadme,
} = (globalThis as unknown as { labChecks: Checks["forTests"] }).labChecks;
