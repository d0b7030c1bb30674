// A request with `versions` gets one reply, in whose standard output each version's printing is followed by its report.
import type { Ending } from "#core";

export const VERSION_END = "\u0002\u0003";

/** Far more than any right answer to a small input. */
const MAX_CHARACTERS = 20_000;

const { stringify } = JSON;

/** It leaves out where and why a version went wrong, so that all that go wrong alike give the same text. */
export function versionReport(ending: Ending, steps: number, reached: Set<number>): string {
  const threw: Ending = { how: "threw", thrown: { text: "Error", positions: [], isProbes: false } };
  const overLimit: Ending = { how: "over-limit", limit: "steps", site: "", positions: [] };
  const plain = stringify(ending.how === "threw" ? threw : ending.how === "over-limit" ? overLimit : ending);
  return `${steps}\n${[...reached]}\n${plain.length > MAX_CHARACTERS ? stringify(threw) : plain}`;
}
