import { existsSync, readdirSync, readFileSync } from "node:fs";
import { node } from "../scratch.ts";

export async function secondsFor(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function medianSeconds(runs: number, action: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await secondsFor(action));
  return median(times);
}

export function report(what: string, figure: string): void {
  console.log(`${what.padEnd(58)} ${figure}`);
}

/** The peak sum of resident memory over a Node run and all its descendants. Shared pages count once for each. */
export async function peakMemory(args: string[], everyMilliseconds: number): Promise<string> {
  let peak = 0;
  let timer: NodeJS.Timeout | undefined;
  const onStart = (pid: number): void => {
    timer = setInterval(() => {
      peak = Math.max(peak, residentKilobytes(String(pid)));
    }, everyMilliseconds);
  };
  await node(args, { onStart }).finally(() => clearInterval(timer));
  return existsSync("/proc") ? `${Math.round(peak / 1024)} MB` : "memory is measured on Linux only";
}

function residentKilobytes(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    const childrenOf = (thread: string): string[] =>
      readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [];
    // Between fork and exec a child is a second view of its parent's memory.
    const isStarted = (child: string): boolean =>
      readFileSync(`/proc/${child}/cmdline`, "utf8") !== readFileSync(`/proc/${pid}/cmdline`, "utf8");
    return readdirSync(`/proc/${pid}/task`)
      .flatMap(childrenOf)
      .filter(isStarted)
      .reduce((total, child) => total + residentKilobytes(child), own);
  } catch {
    return 0;
  }
}
