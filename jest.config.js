import starter from "./starter/jest.config.js";

export default {
  ...starter,
  roots: ["<rootDir>/grader/test"],
  moduleNameMapper: {},
  // Most tests wait on whole runs of the grader, whose speed is the benchmark's business.
  testTimeout: 600_000,
  maxWorkers: 2,
};
