// The process in which the student's code runs: either one call after another, or one program.
import { join } from "node:path";
import { describeError, type Ending, perform, type Request, type RunEvents } from "#core";
import { capturePrinting } from "./printing.ts";
import type { Report } from "./runner.ts";
import { surroundingsIn } from "./surroundings.ts";

let finish: (ending: Ending) => void = () => {};

const report = (it: Report): unknown => process.send?.(it);

function start(request: Request): void {
  const isProgram = request.kind === "program";
  const main = isProgram ? join(process.cwd(), request.file) : "";
  if (isProgram) process.argv.splice(1, process.argv.length, main, ...request.args);
  const printed = isProgram ? undefined : capturePrinting();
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
  const events: RunEvents = {
    onEnding: (ending) => finish(ending),
    onLoaded: () => Object.assign(state, { isLoaded: true }),
    onRunning: (running) => Object.assign(state, { running }),
    // Sent at once, in case the loop uses up the memory.
    onLongLoop(longLoop): void {
      if (longLoop !== state.longLoop) report(Object.assign(state, { longLoop }));
    },
  };
  const { steps, done } = perform(request, surroundingsIn(process.cwd(), main), events);
  done.catch((error) => {
    // Where a program's own listener gets it, as it would from Node.
    process.nextTick(() => {
      throw error;
    });
  });
  // So that Node tells us when the code has nothing left to wait for.
  process.channel?.unref();
  if (isProgram) {
    process.once("beforeExit", () => state.isLoaded || finish({ how: "stalled" }));
  }
}

process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") === 1) finish({ how: "threw", thrown: describeError(error) });
});

if (process.argv[2] === "program") process.once("message", start);
else {
  process.on("message", start).on("beforeExit", () => finish({ how: "stalled" }));
  process.on("disconnect", process.exit);
  process.exit = (status): never => {
    finish({ how: "exited", status: Number(status ?? 0) });
    throw new Error("exited");
  };
}
