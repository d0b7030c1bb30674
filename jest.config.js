export default {
  testRegex: "\\.test\\.ts$",
  roots: ["<rootDir>/grader/test"],
  extensionsToTreatAsEsm: [".ts", ".tsx"],
  moduleFileExtensions: ["ts", "tsx", "js", "mjs", "json"],
  transform: {
    // Types are left to "npm run typecheck".
    "\\.tsx?$": [
      "ts-jest",
      {
        useESM: true,
        tsconfig: {
          isolatedModules: true,
          esModuleInterop: true,
          target: "es2022",
          module: "preserve",
          jsx: "react-jsx",
          jsxImportSource: "preact",
        },
      },
    ],
  },
  watchman: false,
  // Most tests wait on whole runs of the grader, whose speed is the benchmark's business.
  testTimeout: 600_000,
  maxWorkers: 2,
};
