import type { Config } from "jest";
import { ASSIGNMENTS } from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import { inCache } from "../lab-folder.ts";
import { isDebugging } from "../run/runner.ts";

const PAUSE_IN_DEBUGGER_MILLISECONDS = 3_600_000;

export function jestConfig(): Config {
  const unwanted = ASSIGNMENTS.flatMap(({ parts }) => parts).filter((part) => !ASSIGNMENT.parts.includes(part));
  return {
    // A regular expression, because a glob would trip over brackets in the folder's own name.
    testRegex: "\\.test\\.ts$",
    testPathIgnorePatterns: unwanted.map((part) => `part${part}-(solver|trie|backtracking)\\.test\\.ts$`),
    roots: ["<rootDir>/src", "<rootDir>/tests"],
    // Only where Node was started with --experimental-vm-modules, as by npm test. Otherwise they become CommonJS.
    extensionsToTreatAsEsm: [".ts"],
    // TypeScript first, so that a stale trie.js never stands in for trie.ts.
    moduleFileExtensions: ["ts", "js", "mjs", "json"],
    moduleNameMapper: { "^(\\.\\.?/.*)\\.js$": "$1" },
    transform: { "\\.ts$": inCache("transformer.js"), "@exodus.bytes.+\\.js$": inCache("transformer.js") },
    transformIgnorePatterns: [],
    testEnvironment: inCache("environment.js"),
    dependencyExtractor: inCache("dependencies.js"),
    reporters: [inCache("reporter.js")],
    ...(isDebugging() && { testTimeout: PAUSE_IN_DEBUGGER_MILLISECONDS }),
    maxWorkers: 1,
    verbose: false,
    watchman: false,
  };
}
