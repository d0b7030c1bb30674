// npm run bench [-- NAME…]. docs/figures.md says what each benchmark measures.
import { availableParallelism, cpus } from "node:os";
import { oneSubmission, wholeClass } from "./against-plain-jest.ts";
import { downloads, mixed, scale } from "./classes.ts";
import { commands, hangsEverywhere, studentCommands } from "./commands.ts";
import { loops } from "./loops.ts";
import { publicTests } from "./public-tests.ts";
import { review } from "./review.ts";
import { slips } from "./slips.ts";
import { solver } from "./solver.ts";
import { steadiness } from "./steadiness.ts";
import { worst } from "./worst.ts";

const USUAL = { one: oneSubmission, class: wholeClass, commands, student: studentCommands, solver };
const ALL: Record<string, () => Promise<void>> = {
  ...USUAL,
  loops,
  worst,
  stuck: hangsEverywhere,
  mixed,
  scale,
  downloads,
  review,
  slips,
  steady: steadiness,
  public: publicTests,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
if (names.every((name) => Object.hasOwn(ALL, name))) {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, ${process.platform}`);
  for (const name of names) await ALL[name]();
} else {
  console.error(`The benchmarks are: ${Object.keys(ALL).join(", ")}.`);
  process.exitCode = 2;
}
