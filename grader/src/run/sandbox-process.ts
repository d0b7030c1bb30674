import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { DENO_ENVIRONMENT, DENO_RUN, denoProgram, permission, SANDBOX_SCRIPTS } from "./deno.ts";
import { frameSplitter, parseFrame } from "./frames.ts";
import type { Ending, Frame, Request } from "./protocol.ts";
import { type Breach, Watchdog } from "./watchdog.ts";
import type { Workspace } from "./workspace.ts";

type Stop = Breach | "output";

export interface Reply {
  /** `died` is the process's own end, and `stopped` is our doing. */
  ending: Ending | { how: "died"; status: number | null } | { how: "stopped"; why: Stop };
  stdout: string;
  stderr: string;
  seconds: number;
  isLoaded: boolean;
  isFlooded: boolean;
  step?: string;
}

const MAX_OUTPUT_CHARACTERS = 8 * 1024 * 1024;

/** One Deno process that may read `folder` and do nothing else. It serves one request at a time. */
export class SandboxProcess {
  /** What it wrote to standard error outside any request, which explains a failure to start. */
  complaint = "";
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #watchdog: Watchdog;
  readonly #closed: Promise<void>;
  #ready = promiseWithResolver<boolean>();
  #stop: Stop | undefined;
  #outputLength = 0;
  #pending:
    | { reply: Partial<Reply> & Omit<Reply, "ending">; isStderrDone: boolean; resolve(reply: Reply): void }
    | undefined;

  constructor(folder: string, memoryMB: number, workspace: Workspace) {
    const mark = `\u0001${randomUUID()}`;
    // V8's helper threads cost more than they save in so short a life, and would take cores from other submissions.
    const flags = [
      permission("read", folder, join(SANDBOX_SCRIPTS, "support.js")),
      "--no-code-cache",
      "--v8-flags=--single-threaded",
    ];
    // Detached, it is alone in its process group and away from the terminal.
    const child = spawn(denoProgram(), [...DENO_RUN, ...flags, join(SANDBOX_SCRIPTS, "harness.js"), mark], {
      cwd: folder,
      env: DENO_ENVIRONMENT,
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child = child;
    workspace.adopt(child);
    this.#watchdog = new Watchdog(child, memoryMB, (breach) => this.#kill(breach));
    // Code that waits for the keyboard gets the end of its input instead.
    this.#watchdog.onIdle = () => child.stdin.end();
    child.stdin.on("error", () => {});
    child.on("error", (error) => {
      this.complaint += error.message;
    });
    this.#listen("stdout", mark, (json) => this.#onFrame(parseFrame(json)));
    this.#listen("stderr", mark, () => this.#settle({ isStderrDone: true }));
    this.#closed = new Promise((resolve) => {
      child.on("close", (status) => {
        this.#ready.resolve(false);
        this.#ready = promiseWithResolver();
        this.#ready.resolve(false);
        const ending: Reply["ending"] = this.#stop ? { how: "stopped", why: this.#stop } : { how: "died", status };
        this.#settle({ isStderrDone: true, ending });
        resolve();
      });
    });
  }

  /** Whether it is, or soon becomes, idle and able to take a request. */
  async isReady(patienceMilliseconds: number): Promise<boolean> {
    const timer = setTimeout(this.#ready.resolve, patienceMilliseconds, false);
    const isReady = await this.#ready.promise;
    clearTimeout(timer);
    return isReady && this.#child.stdin.writable && !this.#child.killed;
  }

  ask(request: Request, cpuSeconds: number): Promise<Reply> {
    this.#ready = promiseWithResolver();
    this.#outputLength = 0;
    this.#watchdog.startTask(cpuSeconds);
    this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((resolve) => {
      const reply = { stdout: "", stderr: "", seconds: 0, isLoaded: false, isFlooded: false };
      this.#pending = { reply, isStderrDone: false, resolve };
    });
  }

  close(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.#closed;
  }

  #kill(why: Stop): void {
    this.#stop ??= why;
    this.#child.kill("SIGKILL");
  }

  #listen(stream: "stdout" | "stderr", mark: string, onFrame: (json: string) => void): void {
    const onPrinted = (text: string): void => {
      const pending = this.#pending;
      const isOver = stream === "stdout" ? pending?.reply.ending : pending?.isStderrDone;
      if (pending && !isOver) pending.reply[stream] += text;
      else if (stream === "stderr") this.complaint = (this.complaint + text).slice(0, 500);
    };
    const split = frameSplitter(mark, onPrinted, onFrame);
    this.#child[stream].setEncoding("utf8").on("data", (chunk: string) => {
      this.#outputLength += chunk.length;
      if (this.#outputLength > MAX_OUTPUT_CHARACTERS) this.#kill("output");
      else split(chunk);
    });
  }

  #onFrame(frame: Frame | undefined): void {
    const reply = this.#pending?.reply;
    if (frame?.type === "ready") this.#ready.resolve(true);
    else if (!frame || !reply) return;
    else if (frame.type === "loaded") reply.isLoaded = true;
    else if (frame.type === "flooded") reply.isFlooded = true;
    else if (frame.type === "step") reply.step = frame.name;
    else this.#settle({ ending: frame.ending });
  }

  /** A reply is whole once both streams have reached the end of the request. */
  #settle({ ending, isStderrDone = false }: { ending?: Reply["ending"]; isStderrDone?: boolean }): void {
    const pending = this.#pending;
    if (!pending) return;
    pending.reply.ending ??= ending;
    pending.isStderrDone ||= isStderrDone;
    if (!pending.reply.ending || !pending.isStderrDone) return;
    this.#pending = undefined;
    pending.resolve({ ...pending.reply, ending: pending.reply.ending, seconds: this.#watchdog.endTask() });
  }
}

/** Node 20 has no `Promise.withResolvers`. */
function promiseWithResolver<T>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve = (_value: T): void => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
