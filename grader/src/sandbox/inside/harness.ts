// The sandbox's entry module. Requests are lines of JSON on its standard input. Whenever the event loop runs dry and no
// timer is due, the request is over and the next one is read.
import { join } from "node:path";
import process from "node:process";
import { describeError, type Ending, importMetaOf, perform, type Request, type RunEvents } from "#core";
import * as support from "#support";
import type { Frame } from "../frames.ts";
import { VERSION_END, versionReport } from "../version-report.ts";
import { builtin } from "./builtins.ts";
import { watchFootprint } from "./footprint.ts";
import { inputLines } from "./input-lines.ts";
import { limitPrinting } from "./printing.ts";
import { dropTimers, fireNextTimer, pass } from "./timers.ts";

const STEPS_BETWEEN_REPORTS = 1_000_000;
const PRINTS_OF_A_VERSION = 30;

const [mark, folder, memoryMB] = Deno.args;
const { stdout, stderr, exit, memoryUsage } = Deno;
const { parse, stringify } = JSON;
const encoder = new TextEncoder();
const requests = inputLines();
const reallyExit = process.exit;
const reallyWait = Atomics.wait;
const isSpoiled = watchFootprint();

let job: { isProgram: boolean; isLoaded: boolean; steps(): number; reached?: Set<number> } | undefined;
/** A request with `versions`, from which each is taken as its turn comes. */
let batch: Request | undefined;

function write(stream: DenoWriter, text: string): void {
  let bytes = encoder.encode(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      if ((error as Error).name !== "WouldBlock") exit(1);
      // The grader may be paused, and spinning would count as the student's time.
      reallyWait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function send(frame: Frame): void {
  write(stdout, mark + stringify(frame) + mark);
}

function finish(ending: Ending): void {
  if (!job) return;
  if (job.reached) {
    write(stdout, VERSION_END + versionReport(ending, job.steps(), job.reached) + VERSION_END);
    if (job.isProgram) write(stderr, VERSION_END);
    limitPrinting(false, 0);
  } else sendDone(ending, job.steps());
  job = undefined;
}

function sendDone(ending: Ending, steps: number): void {
  send({ type: "done", ending, steps });
  write(stderr, mark + stringify({ type: "done" }) + mark);
}

/** Asked at fixed steps, so that the verdict does not hang on how often the watchdog outside gets to look. */
function holdToMemory(): void {
  if (memoryUsage().rss <= Number(memoryMB) * 2 ** 20) return;
  finish({ how: "stopped", why: "memory" });
  exit(0);
}

function start(request: Request): Promise<void> {
  const isProgram = request.kind === "program";
  const main = isProgram ? join(folder, request.file) : "test";
  const version = request.versions?.shift();
  const reached = request.versions && new Set<number>();
  if (reached) limitPrinting(false, isProgram ? PRINTS_OF_A_VERSION : 1);
  else limitPrinting(isProgram);
  dropTimers();
  process.exitCode = undefined;
  process.argv.splice(2, process.argv.length, ...(isProgram ? request.args : []));
  Object.defineProperty(process.argv, 1, { value: main, configurable: true });

  let reported = 0;
  let longLoop = "";
  const events: RunEvents = {
    onEnding: finish,
    onLoaded(): void {
      current.isLoaded = true;
      if (job && !reached) send({ type: "loaded" });
    },
    onRunning(name): void {
      longLoop = "";
      if (job) send({ type: "running", name });
    },
    onLongLoop(site): void {
      if (site !== longLoop) send({ type: "long-loop", site });
      longLoop = site;
      holdToMemory();
    },
    onProgress(steps): void {
      holdToMemory();
      if (steps - reported < STEPS_BETWEEN_REPORTS) return;
      reported = steps;
      send({ type: "progress" });
    },
  };
  const meta = (path: string): object => importMetaOf(join(folder, path), join(folder, path) === main);
  const quietly: RunEvents = { onEnding: finish, onLoaded: events.onLoaded, onRunning(): void {} };
  const { steps, done } = perform(request, { support, builtin, meta, version, reached }, reached ? quietly : events);
  const current = { isProgram, isLoaded: false, steps, reached };
  job = current;
  return done;
}

/** A program that listens to the process, or has changed it, is left to end as a real one. */
function mustReallyEnd(): boolean {
  return job?.isProgram === true && isSpoiled();
}

// The first exit sets the status. The throw only stops the code, which saves starting a new process.
process.exit = (status): never => {
  if (mustReallyEnd()) return reallyExit(status);
  finish({ how: "exited", status: Number(status ?? process.exitCode ?? 0) & 255 });
  throw new Error("exited");
};

const reallyKill = process.kill;
// Code that kills itself just exits, so a sandbox that really was killed is known to have been killed from outside.
process.kill = (pid, signal): true =>
  pid === process.pid && signal !== 0 ? process.exit(137) : reallyKill(pid, signal);

Atomics.wait = (_cells, _index, _value, milliseconds = Number.POSITIVE_INFINITY): "timed-out" => {
  if (pass(milliseconds)) return "timed-out";
  finish({ how: "stalled" });
  throw new Error("stalled");
};

for (const [type, nodeEvent] of [
  ["error", "uncaughtException"],
  ["unhandledrejection", "unhandledRejection"],
] as const) {
  addEventListener(type, (event) => {
    if (job?.isProgram && process.listenerCount(nodeEvent) > 0) return;
    event.preventDefault();
    finish({ how: "threw", thrown: describeError(event.error ?? event.reason) });
  });
}

function nextRequest(): Request {
  if (batch?.versions?.length) return batch;
  if (batch) sendDone({ how: "returned" }, 0);
  send({ type: "ready" });
  const request: Request = parse(requests.next().value ?? exit(0));
  batch = request.versions && request;
  // Nobody reads where a version went wrong, and working that out is slow.
  if (batch) Error.stackTraceLimit = 0;
  return request;
}

addEventListener("beforeunload", (event) => {
  if (job && fireNextTimer()) return event.preventDefault();
  if (mustReallyEnd()) return;
  const hasEnded = job?.isProgram && job.isLoaded;
  finish(hasEnded ? { how: "exited", status: Number(process.exitCode ?? 0) & 255 } : { how: "stalled" });
  if (isSpoiled()) exit(0);
  const request = nextRequest();
  event.preventDefault();
  start(request).catch((error) => {
    if (job?.isProgram && process.listenerCount("uncaughtException") > 0) process.emit("uncaughtException", error);
    else finish({ how: "threw", thrown: describeError(error) });
  });
});
