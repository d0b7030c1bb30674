import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { url as debuggerUrl } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reply, Request, Runner } from "#core";
import { inCache } from "../lab-folder.ts";

/** `notes` is what a probe has put in `globalThis.labNotes`. They arrive even if the code throws or is stopped. */
export type NotedReply = Reply & { notes: unknown[] };

/** What the child sends. The one with an `ending` is the last. */
export type Report = Partial<NotedReply>;

/** Only for what steps do not count: time inside built-in functions, and waiting. */
const BACKSTOP_MILLISECONDS = 15_000;
const MAX_OUTPUT = 8 * 2 ** 20;
const MEMORY_MB = 400;

export const isDebugging = (): boolean => debuggerUrl() !== undefined;

/** Runs the student's code in processes of its own, where it can neither end nor disturb the tests. */
export class KitRunner implements Runner {
  #calls: { child: ChildProcess; folder: string } | undefined;
  /** Code that had to be killed is not waited for a second time. */
  readonly #killed = new Map<string, NotedReply>();

  async ask(request: Request): Promise<NotedReply> {
    const reply = this.#killed.get(request.code) ?? (await this.#run(request));
    if (reply.ending.how === "stopped" && request.kind === "call") this.#killed.set(request.code, reply);
    return reply;
  }

  async close(): Promise<void> {
    const calls = this.#calls;
    this.#calls = undefined;
    if (calls) await dispose(calls);
  }

  async #run(request: Request): Promise<NotedReply> {
    if (request.kind === "program") {
      const started = start("program", request.files);
      return replyFrom(started.child, request).finally(() => dispose(started));
    }
    this.#calls ??= start("calls", {});
    const reply = await replyFrom(this.#calls.child, request);
    if (/^(stopped|died)$/.test(reply.ending.how)) await this.close();
    return reply;
  }
}

function start(mode: string, files: Record<string, string>): { child: ChildProcess; folder: string } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "boggle-lab-")));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // As in the grader, the code cannot write files or start programs. A debugger needs to.
  const permission = process.allowedNodeEnvironmentFlags.has("--permission") ? "permission" : "experimental-permission";
  const confined = [`--${permission}`, "--allow-fs-read=*", "--no-warnings"];
  const child = fork(inCache("child.js"), [mode], {
    cwd: folder,
    env: { ...process.env, FORCE_COLOR: undefined, ...(!isDebugging() && { NODE_OPTIONS: undefined }) },
    execArgv: [`--max-old-space-size=${MEMORY_MB}`, ...(isDebugging() ? [] : confined)],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  return { child, folder };
}

/** Windows keeps a folder for as long as a process is in it. */
async function dispose({ child, folder }: ReturnType<typeof start>): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function replyFrom(child: ChildProcess, request: Request): Promise<NotedReply> {
  const reply: Omit<NotedReply, "ending"> & Report = { stdout: "", stderr: "", steps: 0, isLoaded: false, notes: [] };
  const kill = (why: "cpu" | "output"): void => {
    reply.ending ??= { how: "stopped", why };
    child.kill("SIGKILL");
  };
  const timer = isDebugging() ? undefined : setTimeout(kill, BACKSTOP_MILLISECONDS, "cpu");
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      reply[stream] += text;
      if (reply[stream].length > MAX_OUTPUT) kill("output");
    });
  }
  return new Promise<NotedReply>((resolve, reject) => {
    child.on("message", (report: Report) => {
      if (reply.ending) return;
      const { ending } = Object.assign(reply, report);
      if (ending && request.kind === "call") resolve({ ...reply, ending });
      else if (ending) child.kill("SIGKILL");
    });
    child.on("error", reject).on("close", (status) => {
      if (/^FATAL ERROR: .*(memory|size)/m.test(reply.stderr)) {
        resolve({ ...reply, stderr: "", ending: { how: "stopped", why: "memory" } });
      } else resolve({ ending: status === null ? { how: "died" } : { how: "exited", status }, ...reply });
    });
    child.send(request);
  }).finally(() => {
    clearTimeout(timer);
    child.removeAllListeners("message").removeAllListeners("close").removeAllListeners("error");
    for (const stream of [child.stdout, child.stderr]) stream?.removeAllListeners("data");
  });
}
