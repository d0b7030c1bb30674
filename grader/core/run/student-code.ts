import { filesNeededBy, type Work } from "../source/work.ts";
import { type Bundle, bundle, type CompileError, type Variation } from "./bundle.ts";
import type { StepLimits } from "./counter.ts";
import { explainEnding } from "./explain.ts";
import { itemRepliesIn } from "./item-replies.ts";
import { Mistake, type MistakeDetails } from "./mistake.ts";
import { sourceOf, throwIfProbeBroke } from "./probe-source.ts";
import type { ProbeTools, Reply, Request, Runner, Series } from "./request.ts";

export interface Order {
  file: string;
  variation?: Variation;
  /** In place of the check's own. */
  limits?: Partial<StepLimits>;
}

export interface Call<Export, Input> extends Order {
  exportName: string;
  /** Runs beside the student's code. It travels as source text, so it can use nothing but its arguments. */
  probe(exported: Export, input: Input, tools: ProbeTools): unknown;
  input: Input;
}

export interface Answer {
  /** Plain data from the student's process. Check its shape before you use it. */
  value: unknown;
  steps: number;
  stdout: string;
  /** Both streams, cut short. */
  output?: string;
}

export interface SeriesCall<Export, Input> extends Omit<Call<Export, Input>, "input">, Series {
  inputs: Input[];
}

export interface SeriesAnswer extends Omit<Answer, "value"> {
  /** One for each input that was run, in order. */
  items: (Pick<Answer, "value"> | Mistake)[];
}

export interface ProgramCall extends Order {
  args: string[];
  /** Put in the program's working folder, by name. */
  files: Record<string, string>;
}

export interface ProgramRun {
  status: number;
  stdout: string;
  stderr: string;
  output?: string;
  /** Set if the program ended with an error that it did not catch. */
  crash?: Mistake;
}

/** Runs a student's code, for the grader's checks and the kit's tests alike. */
export type Code = Pick<StudentCode, "work" | "output" | "call" | "callEach" | "run"> &
  Partial<Pick<StudentCode, "firstOutput">>;

/** No loop of a search that drops its dead paths comes near this. */
export const USUAL_ROUNDS = 2_000_000;

const MAX_OUTPUT = { lines: 10, characters: 600 };
/** The names that `running` is believed to have been given. Any other could hold a hidden input. */
const SUBJECT = /^(new Trie\(\)|Trie\.(add|contains|containsEmptyString|isEmpty|getChild|size|toString|iterator))$/;

/** Compiles the work and has it run. The same request is only ever run once. */
export class StudentCode {
  /** For calls that set none of their own. */
  limits: StepLimits = { steps: 200_000_000, rounds: USUAL_ROUNDS };
  /** What the latest call printed. */
  output: string | undefined;
  /** The same, of the first call that printed anything. */
  firstOutput: string | undefined;
  #bundles = new Map<string, Promise<Bundle | CompileError>>();
  #replies = new Map<string, Map<string, Reply>>();
  readonly #loadFailures = new Map<Bundle, Mistake>();

  constructor(
    readonly work: Work,
    private readonly runner: Runner,
  ) {}

  /** For the same work with a file changed. What that does not touch is not compiled again, nor run again on the same runner. */
  changedTo(work: Work, runner: Runner = this.runner): StudentCode {
    const changed = new StudentCode(work, runner);
    changed.#bundles = this.#bundles;
    if (runner === this.runner) changed.#replies = this.#replies;
    return changed;
  }

  /** Runs a probe on a fresh copy of the file's export. Throws a `Mistake` if it gives no answer. */
  async call<Export, Input>(call: Call<Export, Input>): Promise<Answer> {
    return (await this.#probe(call, call.input)).answer;
  }

  /** Runs a probe on many inputs in one request. Throws a `Mistake` only if the whole request ends, as on `process.exit`. */
  async callEach<Export, Input>(call: SeriesCall<Export, Input>): Promise<SeriesAnswer> {
    const { inputs, stepsEach, isEachFresh, endsAtLimit, exportName } = call;
    const limited = { ...call, limits: { steps: stepsEach * inputs.length, ...call.limits } };
    const { answer, bundled } = await this.#probe(limited, inputs, { stepsEach, isEachFresh, endsAtLimit });
    const explained = new Map<string, Mistake>();
    const items = itemRepliesIn(answer.value, inputs.length).map(({ ending, running }) => {
      if (ending.how === "returned") return { value: ending.value };
      if (ending.how === "threw") throwIfProbeBroke(ending.thrown, this.work.assignment.methods);
      // Hundreds of inputs may meet one crash.
      const key = JSON.stringify([ending, running]);
      const details = (): MistakeDetails =>
        this.#explain({ ending }, subjectOf(running, exportName, this.work), bundled);
      const mistake = explained.get(key) ?? new Mistake({ ...details(), output: undefined });
      explained.set(key, mistake);
      return mistake;
    });
    return { ...answer, items };
  }

  async #probe(
    call: Omit<Call<never, never>, "input">,
    input: unknown,
    series?: Series,
  ): Promise<{ answer: Answer; bundled: Bundle }> {
    const { file, exportName } = call;
    const bundled = await this.#bundle(call);
    const reply = await this.#ask(bundled, call, {
      kind: "call",
      exportName,
      probe: sourceOf(call.probe),
      input,
      series,
    });
    const { ending, steps, stdout, running } = reply;
    if (ending.how === "returned")
      return { answer: { value: ending.value, steps, stdout, output: this.output }, bundled };
    if (ending.how === "threw") throwIfProbeBroke(ending.thrown, this.work.assignment.methods);
    if (ending.how === "no-export") {
      const summary = `${file} does not export ${exportName}.`;
      const diagnosis = `${summary} Keep the starter's "export" and that name.`;
      throw new Mistake({ kind: "no-export", summary, diagnosis, missingExport: exportName });
    }
    if (reply.isLoaded) throw new Mistake(this.#explain(reply, subjectOf(running, exportName, this.work), bundled));
    const failure = new Mistake({ ...this.#explain(reply, `Loading ${file}`, bundled), isAtLoad: true });
    if (failure.kind !== "out-of-steps") this.#loadFailures.set(bundled, failure);
    throw failure;
  }

  /** Runs a file as a program, with nothing on its standard input. Throws a `Mistake` if it does not come to an end. */
  async run(call: ProgramCall): Promise<ProgramRun> {
    const { file, args, files } = call;
    const bundled = await this.#bundle(call);
    const reply = await this.#ask(bundled, call, { kind: "program", file, args, files });
    const { ending, stdout, stderr } = reply;
    if (ending.how === "exited") return { status: ending.status, stdout, stderr, output: this.output };
    const crash = new Mistake(this.#explain(reply, file, bundled));
    if (ending.how !== "threw") throw crash;
    return { status: 1, stdout, stderr: `${stderr}${ending.thrown.text}\n`, output: this.output, crash };
  }

  /** Starts compiling a file ahead of its first call. */
  compile({ file, variation = {} }: Order): Promise<Bundle | CompileError> {
    const needed = filesNeededBy(this.work, file);
    const used = this.work.sources.filter(({ path }) => variation.standIns || needed.includes(path));
    const key = JSON.stringify([file, variation, used.map(({ sha256 }) => sha256)]);
    const bundled = this.#bundles.get(key) ?? bundle(this.work.sources, file, variation);
    this.#bundles.set(key, bundled);
    return bundled;
  }

  async #bundle(order: Order): Promise<Bundle> {
    if (!this.work.sources.some(({ path }) => path === order.file)) {
      throw new Mistake({ kind: "missing-file", status: "not-started", summary: `${order.file} was not handed in.` });
    }
    const bundled = await this.compile(order);
    if ("error" in bundled) {
      const { error, location, missingExport } = bundled;
      const summary = `${location.file} does not compile.`;
      const diagnosis = `${summary} ${error}.`;
      throw new Mistake({ kind: "no-compile", status: "crashed", summary, diagnosis, location, missingExport });
    }
    const failure = this.#loadFailures.get(bundled);
    if (failure) throw failure;
    return bundled;
  }

  async #ask(bundled: Bundle, { limits }: Order, task: Task): Promise<Reply> {
    const request = { ...task, limits: { ...this.limits, ...limits } };
    const key = JSON.stringify(request);
    const replies = this.#replies.get(bundled.code) ?? new Map<string, Reply>();
    this.#replies.set(bundled.code, replies);
    const reply = replies.get(key) ?? (await this.runner.ask({ ...request, code: bundled.code }));
    // A flood is not worth keeping; one that is asked for again is run again.
    if (reply.stdout.length + reply.stderr.length < 100_000) replies.set(key, reply);
    this.output = shortened(reply.stdout + reply.stderr);
    this.firstOutput ??= this.output;
    return reply;
  }

  #explain(reply: Pick<Reply, "ending" | "longLoop">, subject: string, { locate }: Bundle): MistakeDetails {
    const { sources } = this.work;
    return { ...explainEnding(reply, { subject, sources, locate }), method: subject, output: this.output };
  }
}

function subjectOf(running: string | undefined, exportName: string, { assignment }: Work): string {
  const isAdded = assignment.methods?.some((name) => running === `Trie.${name}`);
  return running !== undefined && (SUBJECT.test(running) || isAdded) ? running : exportName;
}

type Task = Request extends infer Each ? (Each extends Request ? Omit<Each, "code" | "limits"> : never) : never;

function shortened(output: string): string | undefined {
  const start = output.slice(0, MAX_OUTPUT.characters).split("\n", MAX_OUTPUT.lines).join("\n");
  return start.length < output.trimEnd().length ? `${start}\n[cut]` : start || undefined;
}
