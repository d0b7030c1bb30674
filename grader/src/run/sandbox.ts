import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GraderFault } from "../model/errors.ts";
import type { Limits } from "../model/rubric.ts";
import type { Request } from "./protocol.ts";
import { type Reply, SandboxProcess } from "./sandbox-process.ts";
import type { Workspace } from "./workspace.ts";

const START_MILLISECONDS = 60_000;
const REUSE_MILLISECONDS = 100;
/** What a call still gets once the overtime is spent: plenty for code that works. */
const LAST_RESORT_SECONDS = 0.5;
/** Only a machine that is barely running gets here. It is under Gradescope's ten minutes. */
const BACKSTOP_MILLISECONDS = 9 * 60_000;

/** One submission's sandbox: a folder of inputs, a process that is replaced whenever it is spoiled, and a budget. */
export class Sandbox {
  readonly folder: string;
  #process: SandboxProcess;
  #isUsed = false;
  #overtimeLeft: number;
  #isOverdue = false;
  readonly #backstop: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    private readonly limits: Limits,
  ) {
    this.folder = mkdtempSync(join(workspace.folder, "lab-"));
    this.#overtimeLeft = limits.overtimeSeconds;
    this.#process = new SandboxProcess(this.folder, limits.memoryMB, workspace);
    this.#backstop = setTimeout(() => {
      this.#isOverdue = true;
      void this.#process.close();
    }, BACKSTOP_MILLISECONDS);
  }

  writeFile(name: string, content: string): void {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }

  async ask(request: Request, cpuSeconds: number): Promise<Reply & { limit: number }> {
    const limit = Math.min(cpuSeconds, Math.max(this.#overtimeLeft, LAST_RESORT_SECONDS));
    let reply = await this.#askOnce(request, limit);
    // The cause may be what an earlier request left behind, or a signal from outside. A new process settles it.
    const { ending } = reply;
    const isSuspect = ending.how === "died" || (ending.how === "stopped" && ending.why === "memory");
    const isSignalled = ending.how === "died" && ending.status === null;
    if (isSignalled || (isSuspect && !reply.isFirst)) reply = await this.#askOnce(request, limit);
    return { ...reply, limit };
  }

  async close(): Promise<void> {
    clearTimeout(this.#backstop);
    await this.#process.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #askOnce(request: Request, limit: number): Promise<Reply & { isFirst: boolean }> {
    if (this.#isUsed && !(await this.#process.isReady(REUSE_MILLISECONDS))) {
      await this.#process.close();
      this.#process = new SandboxProcess(this.folder, this.limits.memoryMB, this.workspace);
      this.#isUsed = false;
    }
    const isFirst = !this.#isUsed;
    if (isFirst && !(await this.#process.isReady(START_MILLISECONDS))) {
      throw new GraderFault(`The sandbox did not start. ${this.#process.complaint}`.trim());
    }
    this.#isUsed = true;
    const reply = await this.#process.ask(request, limit);
    if (this.#isOverdue) throw new GraderFault("Grading took over nine minutes. Is the machine overloaded?");
    if (reply.ending.how === "stopped" && reply.ending.why === "blind") {
      throw new GraderFault("The sandbox's time and memory cannot be measured on this machine.");
    }
    if (reply.ending.how === "stopped" || reply.ending.how === "died") this.#overtimeLeft -= reply.seconds;
    return { ...reply, isFirst };
  }
}
