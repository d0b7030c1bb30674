// npm test [part1] [part2] [part3] [watch]: runs jest on the public tests. Anything else is passed on to jest.
import { join } from "node:path";
import { run } from "jest";
import { KIT_ASSIGNMENTS } from "../kit/chosen-assignment.ts";

const args = process.argv.slice(2);
const partsNamed = (word: string): number[] =>
  KIT_ASSIGNMENTS.flatMap(({ name, parts }) => parts.filter((part) => word === name || word === `part${part}`));
const asked = args.flatMap(partsNamed);
const unset = [1, 2, 3].filter((part) => !KIT_ASSIGNMENTS[0].parts.includes(part));
// jest's own --watch needs a git repository.
const rest = args
  .filter((word) => partsNamed(word).length === 0)
  .map((word) => word.replace(/^(--)?watch$/, "--watchAll"));

// With no part named, tests of your own run too.
const choice =
  asked.length > 0
    ? `--testRegex=part[${asked.join("")}]\\.test\\.ts$`
    : `--testRegex=(?<!part[${unset.join("")}])\\.test\\.ts$`;

await run([
  ...rest,
  choice,
  "--runInBand",
  "--verbose=false",
  `--reporters=${join(process.cwd(), "kit", "reporter.ts")}`,
]);
// A timer that your code left running must not keep the command from ending.
process.exit();
