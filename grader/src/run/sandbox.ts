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
const FEEDBACK_SECONDS = { each: 1, inAll: 8 };
/** Only a machine that is barely running gets here. It is under Gradescope's ten minutes. */
const BACKSTOP_MILLISECONDS = 9 * 60_000;

export type TimedReply = Reply & { limit: number };

/** One submission's sandbox: a folder of inputs, a process that is replaced whenever it is spoiled, and a budget. */
export class Sandbox {
  readonly folder: string;
  #process: SandboxProcess;
  #isUsed = false;
  #overtimeLeft: number;
  #feedbackLeft = FEEDBACK_SECONDS.inAll;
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

  /** A request that a grade depends on. */
  async ask(request: Request, cpuSeconds: number): Promise<TimedReply> {
    const limit = Math.min(cpuSeconds, Math.max(this.#overtimeLeft, LAST_RESORT_SECONDS));
    const attempt = async (): Promise<Reply & { isFirst: boolean }> => {
      const reply = await this.#askOnce(request, limit);
      if (reply.ending.how === "stopped" || reply.ending.how === "died") this.#overtimeLeft -= reply.seconds;
      return reply;
    };
    const reply = await attempt();
    // The cause may be what an earlier request left behind, or a signal from outside. A new process settles it.
    const { ending } = reply;
    const isSuspect = ending.how === "died" || (ending.how === "stopped" && ending.why === "memory");
    const isSignalled = ending.how === "died" && ending.status === null;
    return { ...(isSignalled || (isSuspect && !reply.isFirst) ? await attempt() : reply), limit };
  }

  /** A request that only looks for better feedback. These have a budget of their own, and no reply once it is spent. */
  async askForFeedback(request: Request): Promise<TimedReply | undefined> {
    if (this.#feedbackLeft <= 0) return undefined;
    const reply = await this.#askOnce(request, FEEDBACK_SECONDS.each);
    this.#feedbackLeft -= reply.seconds;
    return { ...reply, limit: FEEDBACK_SECONDS.each };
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
    return { ...reply, isFirst };
  }
}
