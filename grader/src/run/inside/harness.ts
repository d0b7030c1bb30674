// The sandbox's entry module. Each request gets a fresh copy of the student's modules, which arrive as text so that
// Deno checks their imports. Whenever the event loop runs dry, the request is over and the next one is read.
import process from "node:process";
import type { Ending, Frame, ProbeTools, Request, Thrown } from "../protocol.ts";
import { inputLines } from "./input-lines.ts";
import * as support from "./support.js";
import { dropTimers, footprint, limitPrinting } from "./surroundings.ts";

const [mark] = Deno.args;
const { stdout, stderr, exit } = Deno;
const { parse, stringify } = JSON;
const encoder = new TextEncoder();
const requests = inputLines();
const reallyExit = process.exit;
const cleanFootprint = footprint();

let job: { isProgram: boolean; isLoaded: boolean } | undefined;

function write(stream: DenoWriter, text: string): void {
  let bytes = encoder.encode(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(stream.writeSync(bytes));
    } catch (error) {
      if ((error as Error).name !== "WouldBlock") exit(1);
    }
  }
}

function send(frame: Frame): void {
  write(stdout, mark + stringify(frame) + mark);
}

function finish(ending: Ending): void {
  if (!job) return;
  send({ type: "done", ending });
  write(stderr, mark + stringify({ type: "done" }) + mark);
  job = undefined;
  dropTimers();
}

function describe(error: unknown): Thrown {
  const stack = error instanceof Error ? String(error.stack) : "";
  const positions = [...stack.matchAll(/blob:[^:\s]+:(\d+):(\d+)/g)].slice(0, 10);
  const text = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  return {
    text: text.slice(0, 1000),
    positions: positions.map(([, line, column]) => [Number(line), Number(column) - 1]),
  };
}

async function start(request: Request): Promise<void> {
  const current = { isProgram: request.kind === "program", isLoaded: false };
  job = current;
  limitPrinting(current.isProgram, () => send({ type: "flooded" }));
  process.exitCode = undefined;
  process.argv.splice(2, process.argv.length, ...(request.kind === "program" ? request.argv.slice(1) : []));
  Object.defineProperty(process.argv, 1, {
    value: request.kind === "program" ? request.argv[0] : "test",
    configurable: true,
  });

  const exports = await import(URL.createObjectURL(new Blob([request.code], { type: "text/javascript" })));
  current.isLoaded = true;
  if (request.kind === "program" || job !== current) return;
  send({ type: "loaded" });
  if (typeof exports[request.exportName] !== "function") return finish({ how: "no-export" });

  let lastStep = "";
  const step = (name: string): void => {
    if (name !== lastStep) send({ type: "step", name });
    lastStep = name;
  };
  const tools: ProbeTools = { support, step };
  const probe = new Function(`"use strict"; return ${request.probe}`)();
  finish({ how: "returned", value: await probe(exports[request.exportName], request.input, tools) });
}

/** A program that listens to the process, or has changed it, is left to end as a real one. */
function mustReallyEnd(): boolean {
  return job?.isProgram === true && footprint() !== cleanFootprint;
}

// What counts is settled at the first exit. The throw only unwinds the code, to save starting a new process.
process.exit = (status): never => {
  if (mustReallyEnd()) return reallyExit(status);
  finish({ how: "exited", status: Number(status ?? process.exitCode ?? 0) & 255 });
  throw new Error("exited");
};

for (const [type, nodeEvent] of [
  ["error", "uncaughtException"],
  ["unhandledrejection", "unhandledRejection"],
] as const) {
  addEventListener(type, (event) => {
    if (job?.isProgram && process.listenerCount(nodeEvent) > 0) return;
    event.preventDefault();
    finish({ how: "threw", thrown: describe(event.error ?? event.reason) });
  });
}

addEventListener("beforeunload", (event) => {
  if (mustReallyEnd()) return;
  finish(
    job?.isProgram && job.isLoaded
      ? { how: "exited", status: Number(process.exitCode ?? 0) & 255 }
      : { how: "stalled" },
  );
  if (footprint() !== cleanFootprint) exit(0);
  send({ type: "ready" });
  const line = requests.next().value ?? exit(0);
  event.preventDefault();
  start(parse(line)).catch((error) => {
    if (job?.isProgram && process.listenerCount("uncaughtException") > 0) process.emit("uncaughtException", error);
    else finish({ how: "threw", thrown: describe(error) });
  });
});
