// A small input that shows a bug. It is plain data, so it can be shown, and run again on any version of the code.
import { type FunctionExample, isFunctionRight } from "../compare/same-results.ts";
import { isListRight, type ListExample } from "../duplicates/observe.ts";
import { isProgramRight, type ProgramExample } from "../programs/observe.ts";
import { asMistake } from "../run/mistake.ts";
import type { Code } from "../run/student-code.ts";
import { isSearchRight, type SearchExample } from "../search/example.ts";
import { isMethodRight, type MethodExample } from "../trie/like-the-solution.ts";
import { isTrieRight, type TrieExample } from "../trie/observe.ts";

export type Example = SearchExample | TrieExample | ProgramExample | ListExample | MethodExample | FunctionExample;

/** Whether the code gives the right answer. Afterwards, `code.output` is what it printed on this input. */
export function passesExample(code: Code, example: Example): Promise<boolean> {
  return isRight(code, example).catch((error) => !asMistake(error));
}

function isRight(code: Code, example: Example): Promise<boolean> {
  switch (example.kind) {
    case "search":
      return isSearchRight(code, example);
    case "trie":
      return isTrieRight(code, example);
    case "program":
      return isProgramRight(code, example);
    case "list":
      return isListRight(code, example);
    case "method":
      return isMethodRight(code, example);
    case "function":
      return isFunctionRight(code, example);
  }
}
