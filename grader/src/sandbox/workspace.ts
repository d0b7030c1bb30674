import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GraderError, messageOf } from "../model/errors.ts";
import { DENO_ENVIRONMENT, DENO_RUN, denoProgram, permission, SANDBOX_SCRIPTS } from "./deno.ts";

/** A scratch folder, and a reaper process that removes it and kills our children however the grader ends. */
export class Workspace {
  readonly folder: string;
  readonly #reaper: ChildProcess;
  readonly #living = new Set<number>();
  readonly #reaperEnded: Promise<unknown>;

  constructor() {
    const deno = denoProgram();
    try {
      this.folder = realpathSync.native(mkdtempSync(join(tmpdir(), "boggle-grader-")));
    } catch (error) {
      throw new GraderError(`Cannot make a scratch folder: ${messageOf(error)}`);
    }
    const script = join(SANDBOX_SCRIPTS, "reaper.js");
    // Detached, so that Ctrl-C does not reach it.
    this.#reaper = spawn(deno, [...DENO_RUN, "--allow-run", permission("write", this.folder), script, this.folder], {
      env: DENO_ENVIRONMENT,
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      windowsHide: true,
    });
    this.#reaper.stdin?.on("error", () => {});
    this.#reaperEnded = new Promise((resolve) => this.#reaper.on("close", resolve).on("error", resolve));
  }

  adopt(child: ChildProcess): void {
    const { pid } = child;
    if (pid === undefined) return;
    this.#living.add(pid);
    this.#reaper.stdin?.write(`${pid}\n`);
    child.once("exit", () => {
      this.#living.delete(pid);
      this.#reaper.stdin?.write(`-${pid}\n`);
    });
  }

  /** Whatever waits for one of them then fails as an error of the grader's, and costs the student nothing. */
  killChildren(): void {
    for (const pid of this.#living) process.kill(pid, "SIGKILL");
  }

  async close(): Promise<void> {
    this.#reaper.stdin?.end();
    await this.#reaperEnded;
  }
}
