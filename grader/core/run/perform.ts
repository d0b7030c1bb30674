import { COUNTER } from "../work/count-steps.ts";
import { Counter, type CounterEvents } from "./counter.ts";
import type { Ending, ProbeTools, Request, Thrown } from "./request.ts";

/** The name by which a bundle reaches its `Surroundings`. */
export const SURROUNDINGS = `${COUNTER}Around`;

export interface Surroundings {
  support: ProbeTools["support"];
  builtin(name: string): unknown;
  /** A file's `import.meta`. */
  meta(path: string): object;
  /** For code that holds many versions: the one to be, and where it notes the places that it reaches. */
  version?: number;
  reached?: Set<number>;
}

export interface RunEvents extends Omit<CounterEvents, "onLimit"> {
  /** The first ending is the one that counts. A program that runs to its last line gets none here. */
  onEnding(ending: Ending): void;
  onLoaded(): void;
  onRunning(name: string): void;
}

// biome-ignore lint/security/noGlobalEval: running code that came as text is this file's job.
const evaluate = globalThis.eval;
const evaluated = new Map<string, ReturnType<typeof evaluate>>();
const MOST_KEPT = 16;

/** The source must be of a function, so that each use starts afresh. Compiling costs more than most requests do. */
function evaluateOnce(text: string, source: () => string, name: string): ReturnType<typeof evaluate> {
  if (!evaluated.has(text)) {
    if (evaluated.size >= MOST_KEPT) evaluated.clear();
    evaluated.set(text, evaluate(`${source()}\n//# sourceURL=${name}`));
  }
  return evaluated.get(text);
}

/** Runs a request on a fresh copy of the student's code, in this process. */
export function perform(
  request: Request,
  around: Surroundings,
  events: RunEvents,
): { steps(): number; done: Promise<void> } {
  const counter = new Counter(request.limits, {
    ...events,
    onLimit: (limit, site) =>
      events.onEnding({ how: "over-limit", limit, site, positions: describeError(new Error()).positions }),
  });
  let isBlamed = false;
  let lastName = "";
  const running: ProbeTools["running"] = (name, action) => {
    if (name !== lastName) {
      lastName = name;
      events.onRunning(name);
      counter.watchAfresh();
    }
    isBlamed = true;
    const result = action();
    isBlamed = false;
    return result;
  };

  const run = async (): Promise<void> => {
    // The inner function hides the outer one's `arguments`.
    const start = `"use strict";(${COUNTER},${SURROUNDINGS})=>async function(){let ${COUNTER}Exports;`;
    const source = (): string => `${start}${request.code}\nreturn [${COUNTER}Exports]}`;
    const load: () => Promise<[Record<string, unknown>]> = evaluateOnce(
      request.code,
      source,
      "lab-bundle",
    )(counter, around);
    const [exports] = await load();
    events.onLoaded();
    if (request.kind === "program") return;
    const { exportName } = request;
    const input = request.versions ? JSON.parse(JSON.stringify(request.input ?? null)) : request.input;
    if (typeof exports[exportName] !== "function") return events.onEnding({ how: "no-export" });
    const reload = async (): Promise<unknown> => (await load())[0][exportName];
    const tools: ProbeTools = { support: around.support, running, reload, steps: () => counter.steps };
    const probe = evaluateOnce(request.probe, () => `"use strict";${COUNTER}=>${request.probe}`, "lab-probe")(counter);
    try {
      events.onEnding({ how: "returned", value: await probe(exports[exportName], input, tools) });
    } catch (error) {
      const thrown = describeError(error);
      events.onEnding({ how: "threw", thrown: { ...thrown, isProbes: thrown.isProbes && !isBlamed } });
    }
  };
  // A moment later, so that the caller holds `steps` before any event.
  return { steps: () => counter.steps, done: Promise.resolve().then(run) };
}

export function describeError(error: unknown): Thrown {
  const { name, message, stack = "" } = Object(error) as Partial<Error>;
  const frames = [...String(stack).matchAll(/^ +at .*?([^\s(]+?)(?:, <anonymous>)?:(\d+):(\d+)\)?$/gm)];
  const positions = frames.flatMap(([, file, line, column]): Thrown["positions"] =>
    file === "lab-bundle" ? [[Number(line), Number(column) - 1]] : [],
  );
  return {
    text: (typeof message === "string" ? `${name}: ${message}` : String(error)).slice(0, 1000),
    positions: positions.slice(0, 10),
    isProbes: frames[0]?.[1] === "lab-probe" && positions.length === 0,
  };
}
