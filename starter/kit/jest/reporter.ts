// Shows the mistakes first, each once, and then how far each part has got.
import { writeFileSync } from "node:fs";
import type { AggregatedResult, Config, TestResult } from "@jest/reporters";
import chalk from "chalk";
import { changedSupport, printable, problemLine } from "#core";
import { printedLines } from "../checks/marks.ts";
import { inCache, supportOnDisk } from "../lab-folder.ts";
import { printedBy } from "./printed-by.ts";
import { type FileResult, type Result, resultsOf } from "./results.ts";

/** After the first, a failure is shown in full only while the first still fits on the screen. */
const MAX_LINES_IN_FULL = 32;

const ALL_GREEN = `These are the public tests only. The grader tries the same rules on other inputs, and on
random ones. Next, run "npm run handin".`;
const NOTHING_TO_REPLAY = 'console.log("The last run of npm test had no failure in a public test.");';

export default class LabReporter {
  readonly #files: FileResult[] = [];
  #hasRunAny = true;

  constructor(private readonly config: Config.GlobalConfig) {
    // Whatever reads the output, such as `head`, may have seen enough.
    process.stdout.on("error", () => {});
  }

  getLastError(): Error | undefined {
    return this.#hasRunAny ? undefined : new Error("No test ran.");
  }

  /** jest drops a file's output once its reporters have seen it. */
  onTestResult(_test: unknown, file: TestResult): void {
    this.#files.push({ ...file });
  }

  async onRunComplete(_contexts: unknown, { numPendingTests }: AggregatedResult): Promise<void> {
    const files = this.#files.splice(0).sort((a, b) => a.testFilePath.localeCompare(b.testFilePath));
    const results = resultsOf(files);
    const groups = [...new Set(results.map(({ group }) => group))];
    const failures = results
      .filter(({ state }) => state === "failed")
      .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group) || (a.rank ?? 0) - (b.rank ?? 0));
    const { testPathPatterns, testNamePattern, onlyChanged, onlyFailures } = this.config;
    const isFiltered = Boolean(
      testPathPatterns.isSet() || testNamePattern || onlyChanged || onlyFailures || numPendingTests,
    );
    const linesUpTo = (count: number): number => failures.slice(0, count).map(inFull).join("\n").split("\n").length;
    const shown = failures.filter((_, index) => index === 0 || linesUpTo(index + 1) <= MAX_LINES_IN_FULL);
    this.#hasRunAny = results.length > 0;
    const lines = [
      ...shown.map(inFull),
      ...files.flatMap((file) => otherOutput(file, shown)),
      ...groups.flatMap((name) => groupLines(name, results, shown)),
      "",
      ...(await changedSupport(supportOnDisk())).map((problem) => chalk.yellow(problemLine(problem))),
      ...ending(results, isFiltered),
    ];
    writeFileSync(
      inCache("first-failure.ts"),
      `${failures.find(({ replay }) => replay)?.replay ?? NOTHING_TO_REPLAY}\n`,
    );
    // With --json, standard output is for that alone.
    (this.config.useStderr ? process.stderr : process.stdout).write(`${lines.join("\n")}\n`);
  }
}

function inFull({ group, title, text }: Result): string {
  return `${chalk.red(`✗ ${title}`)} ${chalk.dim(`(${group})`)}\n${text.replace(/^(?=.)/gm, "    ")}\n`;
}

/** What a student's own tests printed, unless it stands with a failure that is shown. */
function otherOutput({ console = [] }: FileResult, shown: Result[]): string[] {
  return console
    .filter(({ message }) => !shown.some(({ title }) => message.startsWith(printedBy(title))))
    .map(({ message }) => {
      const [heading, ...rest] = printable(message).split("\n");
      return [heading, printedLines(rest.join("\n")) ?? "", ""].join("\n");
    });
}

/** Below any failure the ticks are only counted, so that the mistakes stay on the screen. */
function groupLines(name: string, all: Result[], shown: Result[]): string[] {
  const isBrief = shown.length > 0;
  const gist = (it: Result): string => (shown.includes(it) ? "" : `\n      ${it.text.split("\n")[0]}`);
  const results = all.filter(({ group }) => group === name);
  const that = (state: Result["state"]): Result[] => results.filter((result) => result.state === state);
  const share = (state: Result["state"]): string => `${that(state).length} of ${results.length}`;
  const stubs = new Set(that("not started").map(({ text }) => text.split(" in ")[0]));
  return [
    chalk.bold(name),
    ...(isBrief ? [] : that("passed").map(({ title }) => `  ${chalk.green("✓")} ${title}`)),
    ...(isBrief && that("passed").length > 0 ? [`  ${chalk.green("✓")} ${share("passed")} pass`] : []),
    ...that("failed").map((it) => chalk.red(`  ✗ ${it.title}`) + gist(it)),
    ...(that("waiting").length > 0 ? [chalk.dim(`  - ${share("waiting")} wait for a ✗ to be fixed`)] : []),
    ...(stubs.size > 0 ? [chalk.dim(`  - not started: ${[...stubs].join(", ")} (${share("not started")})`)] : []),
  ];
}

function ending(results: Result[], isFiltered: boolean): string[] {
  const [passed, failed, waiting, stubs] = ["passed", "failed", "waiting", "not started"].map((state) =>
    results.filter((result) => result.state === state),
  );
  const waits = waiting.length > 0 ? `${waiting.length} waiting, ` : "";
  const tally = chalk.bold(`${passed.length} passed, ${failed.length} failed, ${waits}${stubs.length} not started.`);
  if (failed.length > 0) return [tally, `Fix the one at the top first: ${failed[0].title}.`];
  if (stubs.length > 0)
    return [tally, `${passed.length === 0 ? "Begin" : "Go on"} with ${stubs[0].text}. handout.md explains it.`];
  if (results.length === 0) return ['No test ran. Try "npm test".'];
  return [tally, isFiltered ? 'That was only some of the tests. "npm test" runs them all.' : ALL_GREEN];
}
