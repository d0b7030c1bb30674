import { type ProbeTools, shown } from "#core";
import { hasFailed, type Lab } from "../run/lab.ts";
import { type Failure, fail } from "./failure.ts";

const FILE = "src/backtracking.ts";

interface Removal {
  result: unknown;
  isSameArray: boolean;
  after: unknown[];
}

function remove(removeDuplicates: (items: unknown[]) => unknown, items: unknown[], { running }: ProbeTools): Removal {
  const result = running("", () => removeDuplicates(items));
  return { result: Array.isArray(result) ? result.slice(0, 100) : null, isSameArray: result === items, after: items };
}

async function removalOf(lab: Lab, input: unknown[]): Promise<[Removal, Failure]> {
  const run = await lab.attempt((code) =>
    code.call({ file: FILE, exportName: "removeDuplicates", probe: remove, input }),
  );
  const call = `removeDuplicates(${shown(input)})`;
  const replay = [`import { removeDuplicates } from "../${FILE}";`, `console.log(${call});`];
  const failure: Failure = { file: FILE, rows: [["Call", call]], run, replay };
  return hasFailed(run.result) ? fail(lab, failure) : [run.result.value as Removal, failure];
}

/** `removeDuplicates(items)` must give the expected items, in any order. */
export async function expectUnique(lab: Lab, items: unknown[], expected: unknown[]): Promise<void> {
  const [{ result }, failure] = await removalOf(lab, items);
  if (!Array.isArray(result)) return fail(lab, { ...failure, says: "removeDuplicates does not return an array." });
  const lost = expected.findIndex((item) => !result.includes(item));
  const extra = result.findIndex((item, index) => !expected.includes(item) || result.indexOf(item) !== index);
  if (lost === -1 && extra === -1) return;
  const surplus = `gives ${shown(result[extra])}${expected.includes(result[extra]) ? " twice" : ", which is not an item"}`;
  failure.rows.push(["Expected", `${shown(expected)}, in any order`], ["Yours gave", shown(result)]);
  await fail(lab, {
    ...failure,
    says: `removeDuplicates ${lost === -1 ? surplus : `loses ${shown(expected[lost])}`}.`,
  });
}

export async function expectNewArray(lab: Lab, items: unknown[]): Promise<void> {
  const [{ after, isSameArray }, failure] = await removalOf(lab, items);
  if (shown(after) !== shown(items)) {
    failure.rows.push(["Afterwards", shown(after)]);
    await fail(lab, { ...failure, says: "removeDuplicates changes the array that it is given." });
  }
  if (isSameArray)
    await fail(lab, { ...failure, says: "removeDuplicates gives back the very array that it was given." });
}
