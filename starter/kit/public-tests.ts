// What the public tests import. The checks themselves run outside jest's sandbox, which would take long to load them.
import type { Checks } from "./checks/index.ts";

export const {
  isSet,
  ask,
  below,
  put,
  everyWord,
  expectSearch,
  expectWalksWithBoard,
  expectLazy,
  expectUndisturbed,
  expectTrie,
  expectOutput,
  expectErrors,
  expectNothingElse,
  expectUnique,
  expectNewArray,
} = (globalThis as unknown as { labChecks: Checks["forTests"] }).labChecks;
