// Tames printing and timers. This is for accidents only: the walls are Deno's permissions and the watchdog.
import process from "node:process";

/** Beyond this a print costs nothing, so a debugging line in an inner loop cannot make right code too slow. */
const MAX_PRINTS = 200;
const MAX_AWAITED_TIMER_MILLISECONDS = 1000;

let printing = { isProgram: false, counts: [0, 0], onFlood: (): void => {} };

/** A program's standard output is its answer, so that is never cut here. */
export function limitPrinting(isProgram: boolean, onFlood: () => void): void {
  printing = { isProgram, counts: [0, 0], onFlood };
}

function limit(owner: object, name: string, isStdout: boolean): void {
  const print = (owner as Record<string, (...items: unknown[]) => unknown>)[name].bind(owner);
  const limited = (...items: unknown[]): unknown => {
    const count = printing.isProgram && isStdout ? 0 : ++printing.counts[Number(isStdout)];
    if (count <= MAX_PRINTS) return print(...items);
    if (count === MAX_PRINTS + 1) printing.onFlood();
    const whenWritten = name === "write" && items.at(-1);
    if (typeof whenWritten === "function") queueMicrotask(whenWritten as () => void);
    return true;
  };
  Object.assign(owner, { [name]: limited });
}

for (const name of ["log", "info", "debug", "dir", "table"]) limit(console, name, true);
for (const name of ["error", "warn", "trace"]) limit(console, name, false);
limit(process.stdout, "write", true);
limit(process.stderr, "write", false);

const limitedLog = console.log;

const timers = new Set<NodeJS.Timeout>();

for (const name of ["setTimeout", "setInterval"] as const) {
  const start = globalThis[name] as (action: () => void, delay?: number, ...rest: unknown[]) => NodeJS.Timeout;
  const tracked: typeof start = (action, delay = 0, ...rest) => {
    const timer = start(action, delay, ...rest);
    if (name === "setInterval" || delay > MAX_AWAITED_TIMER_MILLISECONDS) timer.unref();
    timers.add(timer);
    return timer;
  };
  // The descriptors carry what `util.promisify` looks for.
  Object.assign(globalThis, { [name]: Object.defineProperties(tracked, Object.getOwnPropertyDescriptors(start)) });
}

export function dropTimers(): void {
  for (const timer of timers) clearTimeout(timer);
  timers.clear();
}

/** Changes when code leaves something behind that a fresh copy of its modules would still see. */
export function footprint(): string {
  const shared = [globalThis, Object.prototype, Array.prototype, String.prototype];
  const isRewired = console.log !== limitedLog;
  return `${shared.map((object) => Reflect.ownKeys(object).length)} ${process.eventNames().map(String)} ${process.stdout.writableEnded} ${isRewired}`;
}
