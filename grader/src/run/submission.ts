import { join } from "node:path";
import type { TypeProblem } from "#core";
import { filesNeededBy, type Work } from "#core";
import type { Bundle, Bundler, Variation } from "../model/bundle.ts";
import type { Outcome } from "../model/result.ts";
import { explainEnding, explainThrow, type Scene } from "./explain-ending.ts";
import { Mishap } from "./mishap.ts";
import { faultIfProbeThrew, sourceOf } from "./probe-source.ts";
import type { ProbeTools, Request } from "./protocol.ts";
import type { Sandbox, TimedReply } from "./sandbox.ts";

export interface Call<Export, Input> {
  file: string;
  exportName: string;
  /** Runs in the sandbox. It travels as source text, so it can use nothing but its arguments. */
  probe(exported: Export, input: Input, tools: ProbeTools): unknown;
  input: Input;
  /** The names that the probe passes to `step`. */
  steps?: readonly string[];
  variation?: Variation;
  /** The call only looks for better feedback: it gets little time, and its output is not shown. */
  isForFeedback?: boolean;
}

export interface Answer {
  /** Plain data from the sandbox. Check its shape before you use it. */
  value: unknown;
  seconds: number;
}

export interface ProgramCall {
  file: string;
  args: string[];
  /** Put in the program's working folder, by name. */
  files: Record<string, string>;
  variation?: Variation;
}

export interface ProgramRun {
  status: number;
  stdout: string;
  stderr: string;
  /** Set if the program ended with an error that it did not catch. */
  crash?: Mishap;
}

export interface SubmissionParts {
  work: Work;
  bundler: Bundler;
  sandbox: Sandbox;
  typeProblems: Promise<TypeProblem[]>;
  seed: string;
  memoryMB: number;
}

const MAX_KEPT_OUTPUT = 2000;

/** The handle through which a suite reaches student code. The same request is only ever run once. */
export class Submission {
  readonly work: Work;
  readonly seed: string;
  readonly typeProblems: Promise<TypeProblem[]>;
  readonly #bundles = new Map<string, Bundle>();
  readonly #replies = new Map<string, TimedReply>();
  readonly #loadFailures = new Map<Bundle, Mishap>();
  readonly #writtenFiles = new Map<string, string>();
  #check = { seconds: 0, earlier: new Map() as ReadonlyMap<string, Outcome>, printed: new Set<string>() };

  constructor(private readonly parts: SubmissionParts) {
    this.work = parts.work;
    this.seed = parts.seed;
    this.typeProblems = parts.typeProblems;
  }

  /** Runs a probe on a fresh copy of the file's export. Throws a `Mishap` if it gives no answer. */
  async call<Export, Input>(call: Call<Export, Input>): Promise<Answer> {
    const { file, exportName, input } = call;
    const bundle = await this.#bundle(file, call.variation, false);
    const request = { kind: "call", code: bundle.code, exportName, probe: sourceOf(call.probe), input } as const;
    const reply = await (call.isForFeedback ? this.parts.sandbox.askForFeedback(request) : this.#ask(request));
    if (!reply) throw new Mishap({ status: "timed-out", summary: "There is no time left for feedback." });
    const { ending, seconds, step = "" } = reply;
    if (ending.how === "returned") return { value: ending.value, seconds };
    if (ending.how === "threw") faultIfProbeThrew(ending.thrown, request.probe);
    if (ending.how === "no-export") {
      const summary = `${file} does not export ${exportName}.`;
      throw new Mishap(
        { status: "failed", summary, diagnosis: `Keep the starter's "export" and the name ${exportName}.` },
        summary,
      );
    }
    const subject = !reply.isLoaded ? `Loading ${file}` : call.steps?.includes(step) ? step : exportName;
    const outcome = explainEnding(reply, this.#scene(subject, reply.limit, bundle));
    if (reply.isLoaded || call.isForFeedback) throw new Mishap(outcome);
    const failure = new Mishap(outcome, JSON.stringify(outcome.location ?? file));
    this.#loadFailures.set(bundle, failure);
    throw failure;
  }

  /** Runs a file as a program, with nothing on its standard input. Throws a `Mishap` if it does not come to an end. */
  async run({ file, args, files, variation }: ProgramCall): Promise<ProgramRun> {
    const bundle = await this.#bundle(file, variation, true);
    // An empty file stands where the program thinks that it is, for code that asks whether it was run directly.
    for (const [name, content] of Object.entries({ ...files, [file]: "" })) {
      if (this.#writtenFiles.get(name) !== content) this.parts.sandbox.writeFile(name, content);
      this.#writtenFiles.set(name, content);
    }
    const argv = [join(this.parts.sandbox.folder, file), ...args];
    const reply = await this.#ask({ kind: "program", code: bundle.code, argv }, files);
    const { ending, stdout, stderr } = reply;
    const scene = this.#scene(file, reply.limit, bundle);
    if ((ending.how === "exited" || ending.how === "died") && ending.status !== null) {
      return { status: ending.status, stdout, stderr };
    }
    if (ending.how !== "threw") throw new Mishap(explainEnding(reply, scene));
    const outcome = explainThrow(ending.thrown, scene);
    const isSameCause = ({ sharedCause }: Mishap): boolean => sharedCause === JSON.stringify(outcome.location);
    const crash = [...this.#loadFailures.values()].find(isSameCause) ?? new Mishap(outcome);
    return { status: 1, stdout, stderr: `${stderr}${ending.thrown.text}\n`, crash };
  }

  /** The file and all that it imports. */
  filesNeededBy(file: string): string[] {
    return filesNeededBy(this.work, file);
  }

  /** Whether an earlier check passed. Name it under `needs` or `needsOneOf` in the rubric, so that it is run. */
  hasPassed(checkId: string): boolean {
    return this.#check.earlier.get(checkId)?.status === "passed";
  }

  /** For the runner: starts a check in which each call may use this much CPU time. */
  beginCheck(seconds: number, earlier: ReadonlyMap<string, Outcome>): void {
    this.#check = { seconds, earlier, printed: new Set() };
  }

  /** For the runner: what the student's code printed during the check. */
  printed(): Outcome["output"] {
    const output = [...this.#check.printed].join("");
    return output.length > MAX_KEPT_OUTPUT ? `${output.slice(0, MAX_KEPT_OUTPUT)}\n[cut]` : output || undefined;
  }

  async #bundle(
    entry: string,
    variation: Variation = {},
    isProgram: boolean,
  ): Promise<Extract<Bundle, { code: string }>> {
    if (!this.work.sources.some(({ path }) => path === entry)) {
      throw new Mishap({ status: "not-started", summary: `${entry} was not handed in.` }, entry);
    }
    const order = { entry, variation, folder: this.parts.sandbox.folder, isProgram };
    const key = JSON.stringify(order);
    const bundle = this.#bundles.get(key) ?? (await this.parts.bundler(order));
    this.#bundles.set(key, bundle);
    if ("error" in bundle) {
      const { error, location } = bundle;
      const outcome = { summary: `${entry} does not compile.`, diagnosis: `${error}.`, location };
      throw new Mishap({ status: "crashed", ...outcome }, JSON.stringify([error, location]));
    }
    const failure = this.#loadFailures.get(bundle);
    if (failure) throw failure;
    return bundle;
  }

  async #ask(request: Request, files?: object): Promise<TimedReply> {
    const key = JSON.stringify([request, files]);
    const { seconds, printed } = this.#check;
    let reply = this.#replies.get(key);
    if (!reply || (reply.ending.how === "stopped" && reply.limit < seconds)) {
      reply = await this.parts.sandbox.ask(request, seconds);
      // A flood is not worth keeping; one that is asked for again is run again.
      if (reply.stdout.length + reply.stderr.length < 100_000) this.#replies.set(key, reply);
    }
    printed.add((reply.stdout + reply.stderr).slice(0, MAX_KEPT_OUTPUT + 1));
    return reply;
  }

  #scene(subject: string, cpuSeconds: number, { locate }: Pick<Scene, "locate">): Scene {
    const stubNames = this.work.sources.flatMap(({ stubs }) => stubs.map(({ name }) => name));
    return { subject, cpuSeconds, memoryMB: this.parts.memoryMB, stubNames, locate };
  }
}
