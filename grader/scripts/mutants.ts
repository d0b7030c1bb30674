// npm run mutants: grades every mutant that Stryker makes of the solution. It fails if one that earns full marks is
// not listed as equivalent. Points for types do not count, as they would catch a mutant without running it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { ASSIGNMENTS } from "#core";
import { EQUIVALENT_MUTANTS } from "../../fixtures/equivalent-mutants.ts";
import { solutionWith, writeFiles } from "../../fixtures/sample-submission.ts";
import type { Result } from "../src/model/result.ts";
import { folderOf, GRADE, node } from "./scratch.ts";

const solution = solutionWith();
const silence = new Proxy({}, { get: () => () => false });

/** Each mutant's source, and its changed line as the name by which it is listed. */
async function mutantsOf(path: string): Promise<{ path: string; name: string; text: string }[]> {
  const content = solution[path];
  const instrumenter = new Instrumenter(silence as never);
  const { mutants } = await instrumenter.instrument([{ name: path, content, mutate: true }], {
    plugins: null,
    legacyDecorators: false,
    excludedMutations: [],
    ignorers: [],
  });
  const lines = content.split("\n");
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).join("\n").length + Math.sign(line) + column;
  return mutants.map(({ location, replacement, mutatorName }) => {
    const piece = mutatorName === "LogicalOperator" ? `(${replacement})` : replacement;
    const text = content.slice(0, offsetOf(location.start)) + piece + content.slice(offsetOf(location.end));
    return { path, text, name: `${path}: ${text.split("\n")[location.start.line].trim()}` };
  });
}

const survivors: string[] = [];
let total = 0;
for (const { name: rubric, files } of ASSIGNMENTS) {
  const mutants = (await Promise.all(files.map(mutantsOf))).flat();
  const [folder, out] = [folderOf(), folderOf()];
  for (const [index, { path, text }] of mutants.entries())
    writeFiles(join(folder, `m${index}`), { ...solution, [path]: text });
  await node([GRADE, "class", folder, "--out", out, "--rubric", rubric]);
  for (const [index, { name }] of mutants.entries()) {
    const { sections }: Result = JSON.parse(readFileSync(join(out, "results", `m${index}.json`), "utf8"));
    if (sections.every(({ id, score, maxScore }) => id === "handin" || score === maxScore)) survivors.push(name);
  }
  total += mutants.length;
}

const listed = Object.values(EQUIVALENT_MUTANTS).flat();
const unexplained = survivors.filter((name) => !listed.includes(name));
const stale = listed.filter((name) => !survivors.includes(name));
console.log(
  `${total} mutants: ${total - survivors.length} lose points, ${survivors.length - unexplained.length} are equivalent.`,
);
for (const name of unexplained) console.log(`Survives: ${name}`);
for (const name of stale) console.log(`Listed as equivalent, but does not survive: ${name}`);
process.exitCode = unexplained.length + stale.length > 0 ? 1 : 0;
