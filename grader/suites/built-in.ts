// The tests of each assignment. They are built into the grader, so its hash covers all that they use.
import * as api from "./index.ts";

export { publicApi } from "./public-api.ts";

export const BUILT_IN = {
  api,
  tests: {
    boggle: () => import("./boggle/all.ts"),
    backtracking: () => import("./backtracking/all.ts"),
  },
};
