// Shows jest's results in teaching order, with what is not started folded away and only the first failures in full.
import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { AggregatedResult, TestResult } from "@jest/reporters";
import chalk from "chalk";

type Test = TestResult["testResults"][number];

const MAX_FAILURES_IN_FULL = 3;
const MAX_PRINTED_LINES = 20;

const ALL_GREEN = `These are the public tests only. The grader also tries other boards and words, random cases, characters
outside a to z, the shape of your data structure and the speed of your search: see the points table in handout.md.
Next, run "npm run check".`;

export default class LabReporter {
  /** jest drops a file's output once its reporters have seen it. */
  readonly #printed = new Map<string, TestResult["console"]>();

  onTestResult(_test: unknown, file: TestResult): void {
    this.#printed.set(file.testFilePath, file.console);
  }

  onRunComplete(_contexts: unknown, { testResults }: AggregatedResult): void {
    const files = [...testResults].sort((a, b) => a.testFilePath.localeCompare(b.testFilePath));
    const tests = files
      .flatMap((file) => file.testResults)
      .filter(({ status }) => status === "passed" || status === "failed");
    const inFull = tests.filter(isFailure).slice(0, MAX_FAILURES_IN_FULL);
    for (const file of files) {
      const own = file.testResults.filter((test) => tests.includes(test));
      for (const group of new Set(own.map(groupOf)))
        printGroup(
          group,
          own.filter((test) => groupOf(test) === group),
          inFull,
        );
      if (file.testExecError) console.log(`\n${relative(".", file.testFilePath)} cannot run:\n${file.failureMessage}`);
      printOutput(this.#printed.get(file.testFilePath));
    }
    printEnding(
      tests,
      files.some((file) => file.testExecError),
    );
  }
}

const groupOf = (test: Test): string => test.ancestorTitles.join(" ");
const messageOf = (test: Test): string => (test.failureMessages[0] ?? "").replace(/^Error: /, "").split(/\n\s+at /)[0];
const stubOf = (test: Test): string | undefined =>
  /^not implemented: (.*)/.exec(stripVTControlCharacters(messageOf(test)))?.[1];
const isFailure = (test: Test): boolean => test.status === "failed" && stubOf(test) === undefined;
const indented = (text: string): string => text.replace(/^(?=.)/gm, "      ");

function printGroup(group: string, tests: Test[], inFull: Test[]): void {
  console.log(`\n${chalk.bold(group)}`);
  for (const test of tests) {
    if (test.status === "passed") console.log(`  ${chalk.green("✓")} ${test.title}`);
    else if (isFailure(test)) console.log(chalk.red(`  ✗ ${test.title}`));
    if (inFull.includes(test)) console.log(`${indented(messageOf(test))}\n`);
  }
  const waiting = tests.flatMap((test) => stubOf(test)?.split(" in ")[0] ?? []);
  if (waiting.length > 0)
    console.log(
      chalk.dim(`  - not started: ${[...new Set(waiting)].join(", ")} (${waiting.length} of ${tests.length} tests)`),
    );
}

function printOutput(entries: TestResult["console"] = []): void {
  if (entries.length === 0) return;
  const lines = entries.slice(0, MAX_PRINTED_LINES).map(({ message }) => message.slice(0, 2000));
  const more = entries.length > lines.length ? [`…and ${entries.length - lines.length} more`] : [];
  console.log(`\nYour code printed:\n${indented([...lines, ...more].join("\n"))}`);
}

function printEnding(tests: Test[], hasBrokenFile: boolean): void {
  const failures = tests.filter(isFailure);
  const stubs = tests.flatMap((test) => stubOf(test) ?? []);
  const passed = tests.length - failures.length - stubs.length;
  console.log(`\n${chalk.bold(`${passed} passed, ${failures.length} failed, ${stubs.length} not started.`)}`);
  if (failures.length > 0) console.log(`Mend this one first: ${failures[0].title}.`);
  else if (stubs.length > 0)
    console.log(`${passed === 0 ? "Begin" : "Go on"} with ${stubs[0]}. handout.md explains it.`);
  else if (tests.length === 0) console.log('No test ran. Try "npm test", or "npm test part1".');
  else if (!hasBrokenFile) console.log(ALL_GREEN);
}
