// The build puts this in the place of @jest/expect: the same `expect`, less the snapshot matchers.
export { expect as jestExpect } from "expect";
