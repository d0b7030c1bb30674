// The hidden suites under the ordinary jest command. docs/rubric.md has the line.
export default {
  testRegex: "\\.test\\.ts$",
  testEnvironment: "<rootDir>/../../dist/jest-environment.js",
  moduleNameMapper: { "^#grader$": "<rootDir>/from-environment.cjs" },
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { isolatedModules: true, target: "es2022", module: "commonjs" } }] },
  testTimeout: 600_000,
};
