import process from "node:process";
import { COUNTER } from "../source/count-steps.ts";
import { asData } from "./as-data.ts";
import { Counter, type CounterEvents } from "./counter.ts";
import type { Ending, ItemReply, ProbeTools, Request, Series, Thrown } from "./request.ts";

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

export interface RunEvents extends Omit<CounterEvents, "onLimit" | "isOutOfTime"> {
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

/**
 * Steps do not measure the work inside built-in functions, so a search that copies a Set at each step can take minutes.
 * Once the process has used its share of processor time, each later request gets only a little.
 */
const CPU_SECONDS = { forTheProcess: 200, atLeastEach: 5 };

// Taken now, before the student's code can replace them.
const { cpuUsage } = process;
const { max } = Math;

function cpuSeconds(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}

/** Runs a request on a fresh copy of the student's code, in this process. */
export function perform(
  request: Request,
  around: Surroundings,
  events: RunEvents,
): { steps(): number; done: Promise<void> } {
  const run = new Run(request, around, events);
  // It starts in a later microtask, so that the caller has `steps` before any event fires.
  return { steps: () => run.counter.steps, done: Promise.resolve().then(() => run.start()) };
}

type CallRequest = Extract<Request, { kind: "call" }>;

class Run {
  readonly counter: Counter;
  readonly #kept: ProbeTools["kept"] = {};
  #onLimit: (ending: Ending) => void;
  #deadline: number | undefined;
  #running = "";
  #isInStudentCode = false;

  constructor(
    private readonly request: Request,
    private readonly around: Surroundings,
    private readonly events: RunEvents,
  ) {
    this.#onLimit = events.onEnding;
    this.counter = new Counter(request.limits, {
      ...events,
      isOutOfTime: () => this.#isOutOfTime(),
      onLimit: (limit, site) =>
        this.#onLimit({ how: "over-limit", limit, site, positions: describeError(new Error()).positions }),
    });
  }

  async start(): Promise<void> {
    const { request, events } = this;
    const [exports] = await this.#load();
    events.onLoaded();
    if (request.kind === "program") return;
    const exported = exports[request.exportName];
    if (typeof exported !== "function") return events.onEnding({ how: "no-export" });
    const input = request.versions ? JSON.parse(JSON.stringify(request.input ?? null)) : request.input;
    if (!request.series) return events.onEnding(await this.#probe(request, () => exported, input));
    events.onEnding({ how: "returned", value: await this.#series(request, request.series, exported, input) });
  }

  /** In an array, so that an export called `then` is not taken for a promise. */
  #load(): Promise<[Record<string, unknown>]> {
    const { code } = this.request;
    // The inner function hides the outer one's `arguments`.
    const start = `"use strict";(${COUNTER},${SURROUNDINGS})=>async function(){let ${COUNTER}Exports;`;
    const source = (): string => `${start}${code}\nreturn [${COUNTER}Exports]}`;
    return evaluateOnce(code, source, "lab-bundle")(this.counter, this.around)();
  }

  async #series(request: CallRequest, series: Series, first: unknown, inputs: unknown[]): Promise<ItemReply[]> {
    const replies: ItemReply[] = [];
    const fresh = async (): Promise<unknown> => (await this.#load())[0][request.exportName];
    while (replies.length < inputs.length && this.counter.steps < request.limits.steps) {
      let limit: Ending | undefined;
      this.#onLimit = (ending): void => {
        limit = ending;
      };
      this.counter.allow(series.stepsEach);
      const exported = series.isEachFresh && replies.length > 0 ? fresh : (): unknown => first;
      const ending = await this.#probe(request, exported, inputs[replies.length]);
      replies.push({ ending: limit ?? ending, running: this.#running });
      if (limit && series.endsAtLimit) break;
    }
    this.#onLimit = this.events.onEnding;
    return replies;
  }

  async #probe({ probe }: CallRequest, exported: () => unknown, input: unknown): Promise<Ending> {
    const { counter } = this;
    const { support } = this.around;
    const tools: ProbeTools = { support, asData, running: this.#blame, kept: this.#kept, steps: () => counter.steps };
    const compiled = evaluateOnce(probe, () => `"use strict";${COUNTER}=>${probe}`, "lab-probe")(counter);
    try {
      this.#isInStudentCode = false;
      return { how: "returned", value: await compiled(await exported(), input, tools) };
    } catch (error) {
      const thrown = describeError(error);
      return { how: "threw", thrown: { ...thrown, isProbes: thrown.isProbes && !this.#isInStudentCode } };
    }
  }

  readonly #blame: ProbeTools["running"] = (name, action) => {
    if (name !== this.#running) {
      this.#running = name;
      this.events.onRunning(name);
      this.counter.watchAfresh();
    }
    this.#isInStudentCode = true;
    const result = action();
    this.#isInStudentCode = false;
    return result;
  };

  #isOutOfTime(): boolean {
    // Nearly every request is over before the clock is worth reading.
    if (this.counter.steps < 1_000_000) return false;
    this.#deadline ??= max(CPU_SECONDS.forTheProcess, cpuSeconds() + CPU_SECONDS.atLeastEach);
    return cpuSeconds() > this.#deadline;
  }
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
