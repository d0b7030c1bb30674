// Checks that compare the student's code with the course's solution.
import { type FunctionCalls, type TrieCall, verdictLikeSolution, verdictOnResults } from "#core";
import { submission } from "#submission";
import { checkedCalls, checkFunctionCalls } from "./arguments.ts";
import { expectKept } from "./rules.ts";

/** Makes the calls on the student's Trie and on the solution's. They may use any of its methods. */
export async function expectLikeSolution(calls: TrieCall[]): Promise<void> {
  const code = submission();
  expectKept([
    await verdictLikeSolution(code, code.analysis, code.reference, checkedCalls("expectLikeSolution", calls)),
  ]);
}

/** Calls the student's function and the solution's with each list of arguments. */
export async function expectSameResults(calls: FunctionCalls): Promise<void> {
  const code = submission();
  checkFunctionCalls(calls, code.work.assignment.files);
  expectKept([await verdictOnResults(code, code.analysis, code.reference, calls, code.steps)]);
}
