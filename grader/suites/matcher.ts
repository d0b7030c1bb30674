import { expect } from "@jest/globals";
import type { Mistake } from "#grader";

declare module "expect" {
  interface Matchers<R> {
    /** Fails with the mistake's summary, diagnosis and evidence, which the report then shows. */
    toShowNoMistake(): R;
  }
}

expect.extend({
  toShowNoMistake(mistake: Mistake | undefined) {
    return { pass: mistake === undefined, message: (): string => mistake?.summary ?? "No mistake.", mistake };
  },
});
