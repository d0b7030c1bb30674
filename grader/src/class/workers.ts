import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { installed } from "../model/installation.ts";
import { restoreHeapFlag } from "./heap.ts";

/** Threads that run `worker.ts`. */
export function startWorkers(threads: number): Tinypool {
  restoreHeapFlag();
  const filename = pathToFileURL(installed("dist", "worker.js")).href;
  return new Tinypool({ filename, minThreads: threads, maxThreads: threads, teardown: "close" });
}
