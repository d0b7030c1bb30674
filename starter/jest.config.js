export default {
  // A regular expression, because a glob would trip over brackets in the folder's own name.
  testRegex: "\\.test\\.ts$",
  roots: ["<rootDir>/src", "<rootDir>/tests"],
  extensionsToTreatAsEsm: [".ts"],
  // TypeScript first, so that a stale trie.js never stands in for trie.ts.
  moduleFileExtensions: ["ts", "js", "mjs", "json"],
  moduleNameMapper: { "^(\\.\\.?/.*)\\.js$": "$1" },
  transform: {
    // Types are left to "npm run check", so that one type error does not stop every test.
    "\\.ts$": [
      "ts-jest",
      {
        useESM: true,
        tsconfig: { isolatedModules: true, esModuleInterop: true, target: "es2022", module: "preserve" },
      },
    ],
  },
  watchman: false,
};
