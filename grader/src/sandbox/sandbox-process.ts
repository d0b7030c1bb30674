import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Ending, Reply, Request } from "#core";
import { DENO_ENVIRONMENT, DENO_RUN, denoProgram, permission, SANDBOX_SCRIPTS } from "./deno.ts";
import { type Frame, frameSplitter, parseFrame } from "./frames.ts";
import { type Alarm, Watchdog } from "./watchdog.ts";
import type { Workspace } from "./workspace.ts";

const MAX_OUTPUT_CHARACTERS = 8 * 1024 * 1024;
/** The CPU time that a million steps may take. Usual code needs a thousandth of it, so no machine is that slow. */
const CPU_SECONDS_BETWEEN_REPORTS = 10;

/** Two seconds with no CPU time at all, as there may be several such candidates in a row. */
const IDLE_POLLS_OF_VERSIONS = 40;

/** V8's helper threads, its best compiler and an early collection all cost more than they save in a usual run. */
const FOR_A_SHORT_LIFE = [
  "--single-threaded",
  "--invocation-count-for-turbofan=30000",
  "--invocation-count-for-osr=10000",
  "--initial-old-space-size=64",
];
/** No version runs long enough to repay optimising, and a short stack ends an endless recursion sooner. */
const FOR_VERSIONS = ["--max-opt=0", "--stack-size=160"];

interface Pending {
  reply: Partial<Reply> & Omit<Reply, "ending">;
  reportsLeft: number;
  isStderrDone: boolean;
  resolve(reply: Reply): void;
}

/** One Deno process that may read `folder` and do nothing else. It serves one request at a time. */
export class SandboxProcess {
  /** What it wrote to standard error outside any request, which explains a failure to start. */
  complaint = "";
  /** Why we stopped it, if we did. */
  alarm: Alarm | "output" | undefined;
  hasEnded = false;
  /** By something else on the machine, such as a kernel that is short of memory. */
  wasKilled = false;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #watchdog: Watchdog;
  readonly #closed: Promise<void>;
  #ready = Promise.withResolvers<boolean>();
  #outputLength = 0;
  #pending: Pending | undefined;

  constructor(folder: string, memoryMB: number, workspace: Workspace, isForVersions = false) {
    const mark = `\u0001${randomUUID()}`;
    const engine = [...FOR_A_SHORT_LIFE, ...(isForVersions ? FOR_VERSIONS : [])];
    const flags = [permission("read", folder), "--no-code-cache", `--v8-flags=${engine}`];
    const script = [join(SANDBOX_SCRIPTS, "harness.js"), mark, folder, String(memoryMB)];
    // Detached, it is alone in its process group and away from the terminal.
    const child = spawn(denoProgram(), [...DENO_RUN, ...flags, ...script], {
      cwd: folder,
      env: DENO_ENVIRONMENT,
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child = child;
    workspace.adopt(child);
    this.#watchdog = new Watchdog(
      child,
      memoryMB,
      (alarm) => this.#kill(alarm),
      isForVersions ? IDLE_POLLS_OF_VERSIONS : undefined,
    );
    // Code that waits for the keyboard gets the end of its input instead.
    this.#watchdog.onIdle = () => child.stdin.end();
    child.stdin.on("error", () => {});
    child.on("error", (error) => {
      this.complaint += error.message;
    });
    this.#listen("stdout", mark, (json) => this.#onFrame(parseFrame(json)));
    this.#listen("stderr", mark, () => this.#settle({ isStderrDone: true }));
    this.#closed = new Promise((resolve) => {
      child.on("close", (status, signal) => {
        this.hasEnded = true;
        this.wasKilled = !this.alarm && (signal === "SIGKILL" || signal === "SIGTERM");
        this.#ready.resolve(false);
        this.#settle({ isStderrDone: true, ending: this.#endingOf(status) });
        resolve();
      });
    });
  }

  /** Whether it is, or becomes within that time, idle and able to take a request. */
  async isReady(patienceMilliseconds?: number): Promise<boolean> {
    const timer = patienceMilliseconds && setTimeout(this.#ready.resolve, patienceMilliseconds, false);
    const isReady = await this.#ready.promise;
    clearTimeout(timer);
    return isReady && !this.hasEnded && this.#child.stdin.writable && !this.#child.killed;
  }

  ask(request: Request): Promise<Reply> {
    this.#ready = Promise.withResolvers();
    this.#outputLength = 0;
    this.#watchdog.allow(CPU_SECONDS_BETWEEN_REPORTS);
    this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((resolve) => {
      const reply = { stdout: "", stderr: "", steps: request.limits.steps, isLoaded: false };
      this.#pending = { reply, reportsLeft: request.limits.steps / 1e6, isStderrDone: false, resolve };
    });
  }

  close(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.#closed;
  }

  #kill(alarm: Alarm | "output"): void {
    this.alarm ??= alarm;
    this.#child.kill("SIGKILL");
  }

  #endingOf(status: number | null): Ending {
    if (this.alarm && this.alarm !== "unmeasured") return { how: "stopped", why: this.alarm };
    // V8 may run out before a slow watchdog has looked.
    if (status === null && /out of memory/i.test(this.#pending?.reply.stderr.slice(-5000) ?? "")) {
      return { how: "stopped", why: "memory" };
    }
    return status === null ? { how: "died" } : { how: "exited", status };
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
    const pending = this.#pending;
    if (frame?.type === "ready") this.#ready.resolve(true);
    else if (!frame || !pending || pending.reply.ending) return;
    else if (frame.type === "loaded") pending.reply.isLoaded = true;
    else if (frame.type === "running") Object.assign(pending.reply, { running: frame.name, longLoop: undefined });
    else if (frame.type === "long-loop") pending.reply.longLoop = frame.site;
    else if (frame.type === "done") {
      pending.reply.steps = frame.steps;
      this.#settle({ ending: frame.ending });
    } else if (pending.reportsLeft-- > 0) this.#watchdog.allow(CPU_SECONDS_BETWEEN_REPORTS);
  }

  /** A reply is whole once both streams have reached the end of the request. */
  #settle({ ending, isStderrDone = false }: { ending?: Ending; isStderrDone?: boolean }): void {
    const pending = this.#pending;
    if (!pending) return;
    pending.reply.ending ??= ending;
    pending.isStderrDone ||= isStderrDone;
    if (!pending.reply.ending || !pending.isStderrDone) return;
    this.#pending = undefined;
    this.#watchdog.allow(undefined);
    pending.resolve({ ...pending.reply, ending: pending.reply.ending });
  }
}
