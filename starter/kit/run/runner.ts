import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { url as debuggerUrl } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ASSIGNMENTS, type Reply, type Request, type Runner } from "#core";
import { inCache } from "../lab-folder.ts";

/** `notes` is what a probe has put in `globalThis.labNotes`. They arrive even if the code throws or is stopped. */
export type NotedReply = Reply & { notes: unknown[] };

/** What the child sends. An empty one says that it is still taking steps. The one with an `ending` is the last. */
export type Report = Partial<NotedReply>;

interface Host {
  child: ChildProcess;
  folder: string;
  mode: "shared" | "own";
}

/** Starting Node costs far more than a run. A program that may not be over at its last line gets a process of its own. */
const NEEDS_OWN_PROCESS =
  /\b(builtin|globalThis\.process|async|await|then|queueMicrotask|set(Timeout|Interval|Immediate))\b|\bprocess\b(?!\.(argv|exit|exitCode|std(out|err)\.write)\b)/;

/** Only for what steps do not count: time inside built-in functions, and waiting. */
const BACKSTOP_MILLISECONDS = 15_000;
const MAX_OUTPUT = 8 * 2 ** 20;
const MEMORY_MB = 400;

export const isDebugging = (): boolean => debuggerUrl() !== undefined;

/** Runs the student's code in processes of its own, where it can neither end nor disturb the tests. */
export class KitRunner implements Runner {
  #shared: Host | undefined;
  /** A timer that a call has left running would keep a program in the shared process from ending. */
  #mayHaveTimers = false;
  /** Code that had to be killed is not waited for a second time. */
  readonly #killed = new Map<string, NotedReply>();

  /** One at a time. */
  async ask(request: Request): Promise<NotedReply> {
    // One file may hold several functions, of which only one is to blame.
    const key = `${request.kind === "call" && request.exportName} ${request.code}`;
    const reply = this.#killed.get(key) ?? (await this.#run(request));
    if (reply.ending.how === "stopped" && request.kind === "call") this.#killed.set(key, reply);
    return reply;
  }

  async close(): Promise<void> {
    const shared = this.#shared;
    this.#shared = undefined;
    if (shared) await dispose(shared);
  }

  async #run(request: Request): Promise<NotedReply> {
    const mayLinger = NEEDS_OWN_PROCESS.test(request.code);
    this.#mayHaveTimers ||= request.kind === "call" && /\bset(Timeout|Interval)\b/.test(request.code);
    if (request.kind === "program" && (mayLinger || this.#mayHaveTimers)) {
      const host = start("own");
      return replyFrom(host, request).finally(() => dispose(host));
    }
    this.#shared ??= start("shared");
    const reply = await replyFrom(this.#shared, request);
    if (this.#shared.child.killed || !this.#shared.child.connected) await this.close();
    return reply;
  }
}

function start(mode: Host["mode"]): Host {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "boggle-lab-")));
  // A program may look up its own path, to see whether it was the one started.
  mkdirSync(join(folder, "src"));
  for (const file of ASSIGNMENTS.flatMap(({ files }) => files)) writeFileSync(join(folder, file), "");
  // As in the grader, the code cannot write files or start programs. A debugger needs to.
  const permission = process.allowedNodeEnvironmentFlags.has("--permission") ? "permission" : "experimental-permission";
  const confined = [`--${permission}`, "--allow-fs-read=*", "--no-warnings"];
  const child = fork(inCache("child.js"), [mode], {
    cwd: folder,
    env: { ...process.env, FORCE_COLOR: undefined, ...(!isDebugging() && { NODE_OPTIONS: undefined }) },
    execArgv: [`--max-old-space-size=${MEMORY_MB}`, ...(isDebugging() ? [] : confined)],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  return { child, folder, mode };
}

/** Windows keeps a folder for as long as a process is in it. */
async function dispose({ child, folder }: Host): Promise<void> {
  if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function replyFrom({ child, folder, mode }: Host, request: Request): Promise<NotedReply> {
  const files = Object.entries(request.kind === "program" ? request.files : {});
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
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
      if (Object.keys(report).length === 0) timer?.refresh();
      const { ending } = Object.assign(reply, report);
      if (ending && mode === "shared") resolve({ ...reply, ending });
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
    for (const [name] of files) rmSync(join(folder, name), { force: true });
    child.removeAllListeners("message").removeAllListeners("close").removeAllListeners("error");
    for (const stream of [child.stdout, child.stderr]) stream?.removeAllListeners("data");
  });
}
