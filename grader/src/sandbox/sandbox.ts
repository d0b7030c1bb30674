import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Reply, Request, Runner } from "#core";
import { GraderError } from "../model/errors.ts";
import { SandboxProcess } from "./sandbox-process.ts";
import type { Workspace } from "./workspace.ts";

/** Waiting longer for a process to settle would only cost more than starting another. */
const REUSE_MILLISECONDS = 200;

/** One submission's sandbox: a folder of inputs, and a process that is replaced whenever it is spoiled. */
export class Sandbox implements Runner {
  readonly #folder: string;
  readonly #files = new Map<string, string>();
  #process: SandboxProcess;
  #isUsed = false;
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly memoryMB: number,
    private readonly isForVersions = false,
  ) {
    this.#folder = mkdtempSync(join(workspace.folder, "lab-"));
    this.#process = new SandboxProcess(this.#folder, memoryMB, workspace, isForVersions);
  }

  /** Requests that overlap take their turns. */
  ask(request: Request): Promise<Reply> {
    const reply = this.#queue.then(() => this.#askUntilSure(request));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#process.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #askUntilSure(request: Request): Promise<Reply> {
    // An empty file stands where the program thinks that it is, for code that asks whether it was run directly.
    if (request.kind === "program") this.#write({ ...request.files, [request.file]: "" });
    const { reply, wasUsed } = await this.#askOnce(request);
    const { ending } = reply;
    // The cause may be what an earlier request left behind, or a signal from outside. A new process settles it.
    const isSuspect = ending.how === "died" || (wasUsed && ending.how === "stopped" && ending.why === "memory");
    if (!isSuspect) return reply;
    const second = await this.#askOnce(request);
    if (this.#process.wasKilled)
      throw new GraderError("The sandbox was killed from outside. Is the machine short of memory?");
    return second.reply;
  }

  async #askOnce(request: Request): Promise<{ reply: Reply; wasUsed: boolean }> {
    if (this.#isUsed && !(await this.#process.isReady(REUSE_MILLISECONDS))) {
      await this.#process.close();
      if (!this.#isClosed)
        this.#process = new SandboxProcess(this.#folder, this.memoryMB, this.workspace, this.isForVersions);
      this.#isUsed = false;
    }
    const wasUsed = this.#isUsed;
    if (!wasUsed && !(await this.#process.isReady())) {
      throw new GraderError(`The sandbox did not start. ${this.#process.complaint}`.trim());
    }
    this.#isUsed = true;
    const reply = await this.#process.ask(request);
    if (this.#process.alarm === "unmeasured") throw new GraderError("The sandbox cannot be measured on this machine.");
    return { reply, wasUsed };
  }

  #write(files: Record<string, string>): void {
    for (const [name, content] of Object.entries(files)) {
      if (this.#files.get(name) === content) continue;
      const path = join(this.#folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      this.#files.set(name, content);
    }
  }
}
