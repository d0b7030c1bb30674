import { format } from "node:util";
import { TestEnvironment } from "jest-environment-node";
import { COUNTER } from "#core";
import { Checks } from "../checks/index.ts";
import { printedBy } from "./printed-by.ts";
import { TestCounter } from "./test-counter.ts";

const MAX_PRINTS = 1000;

/** Gives the public tests their checks. For a student's own tests, it stops loops and keeps each one's output apart. */
export default class LabEnvironment extends TestEnvironment {
  readonly #checks = new Checks();
  readonly #counter = new TestCounter();
  #printed: string[] = [];
  #log: ((text: string) => void) | undefined;

  override async setup(): Promise<void> {
    await super.setup();
    Object.assign(this.global, { labChecks: this.#checks.forTests, [COUNTER]: this.#counter });
  }

  override async teardown(): Promise<void> {
    this.#flush("");
    await this.#checks.close();
    await super.teardown();
  }

  handleTestEvent({ name, test }: { name: string; test?: { name: string } }): void {
    if (name === "setup") this.#takeOver();
    if (name === "test_start" || name === "hook_start") this.#counter.restart();
    if (name === "run_start" || name === "run_finish") this.#flush("");
    if (name === "test_done") this.#flush(test?.name ?? "");
  }

  #takeOver(): void {
    const { console, process } = this.global;
    this.#log = console.log.bind(console);
    for (const method of ["log", "info", "debug", "warn", "error"] as const) {
      console[method] = (...items): unknown =>
        this.#printed.length < MAX_PRINTS && this.#printed.push(format(...items));
    }
    // It would end jest without a word.
    process.exit = (): never => {
      throw new Error("process.exit was called. Only a program's own file may do that.");
    };
  }

  #flush(title: string): void {
    if (this.#printed.length > 0) this.#log?.(printedBy(title) + this.#printed.join("\n"));
    this.#printed = [];
  }
}
