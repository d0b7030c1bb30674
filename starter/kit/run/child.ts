// The process in which the student's code runs: either one request after another, or a single program.
import { join } from "node:path";
import { describeError, type Ending, perform, type Request, type RunEvents } from "#core";
import { capturePrinting } from "./printing.ts";
import type { Report } from "./runner.ts";
import { surroundingsIn } from "./surroundings.ts";
import { limitTimers } from "./timers.ts";

const MAX_CPU_MICROSECONDS = 10_000_000;

const isShared = process.argv[2] === "shared";
let finish: (ending: Ending) => void = () => {};
let onIdle = (): void => {};

const report = (it: Report): unknown => process.send?.(it);

function start(request: Request): void {
  const isProgram = request.kind === "program";
  const main = isProgram ? join(process.cwd(), request.file) : "test";
  process.argv = [process.execPath, main, ...(isProgram ? request.args : [])];
  process.exitCode = undefined;
  const printed = isShared ? capturePrinting() : undefined;
  const notes: unknown[] = [];
  Object.assign(globalThis, { labNotes: notes });

  const state: Omit<Report, "ending"> = { isLoaded: false };
  finish = (ending): void => {
    finish = (): void => {};
    const send = (): unknown => report({ ...state, ...printed, ending, steps: steps(), notes });
    // A probe gets to take its last note on the way out. A program may exit as soon as it has caught the error.
    if (isProgram) send();
    else setImmediate(send);
    process.channel?.ref();
  };
  const before = process.cpuUsage();
  const events: RunEvents = {
    // A report puts off the backstop, so a busy machine does not fail code that is getting on with its steps.
    onProgress(steps): void {
      if (steps > 0 && process.cpuUsage(before).user < MAX_CPU_MICROSECONDS) report({});
    },
    onEnding: (ending) => finish(ending),
    // Sent at once, so that code which has to be killed is not said to be still loading.
    onLoaded: () => report(Object.assign(state, { isLoaded: true })),
    onRunning: (running) => Object.assign(state, { running }),
    // Sent at once, with the notes so far, in case the loop uses up the memory.
    onLongLoop(longLoop): void {
      if (longLoop !== state.longLoop || notes.length > 0) report({ ...Object.assign(state, { longLoop }), notes });
    },
  };
  const { steps, done } = perform(request, surroundingsIn(process.cwd(), main), events);
  // A program's own listener gets the error, as it would from Node.
  done.catch((error) => process.emit("uncaughtException", error));
  // So that Node tells us when the code has nothing left to wait for.
  process.channel?.unref();
  process.removeListener("beforeExit", onIdle);
  onIdle = (): void => {
    if (!state.isLoaded || !isProgram) finish({ how: "stalled" });
    else if (isShared) finish({ how: "exited", status: Number(process.exitCode ?? 0) });
  };
  process.once("beforeExit", onIdle);
}

process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") === 1) finish({ how: "threw", thrown: describeError(error) });
});

if (isShared) {
  process.on("message", start).on("disconnect", process.exit);
  process.exit = (status): never => {
    finish({ how: "exited", status: Number(status ?? process.exitCode ?? 0) });
    throw new Error("exited");
  };
} else {
  limitTimers();
  process.once("message", start);
}
