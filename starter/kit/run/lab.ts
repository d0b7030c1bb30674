import {
  Analysis,
  asMistake,
  type Bundle,
  type Code,
  type CompileError,
  filesNeededBy,
  gatherWork,
  type Location,
  Mistake,
  Questions,
  StudentCode,
  type TypeProblem,
  typeCheck,
  USUAL_FOLLOW_UP_STEPS,
  type Work,
} from "#core";
import { ASSIGNMENT } from "../assignment.ts";
import { CHECKER_SETUP, readmesOnDisk, sourcesOnDisk } from "../lab-folder.ts";
import { withLineMap } from "./line-map.ts";
import { isDebugging, KitRunner, type NotedReply } from "./runner.ts";

/** The public inputs are small, and a search that never drops a path is not waited for as it is in the grader. */
const LIMITS = { steps: 20_000_000, rounds: 200_000 };

/** What came of running the student's code, with all that it printed and noted. */
export interface Attempt<Value> {
  result: Value | Mistake;
  reply?: NotedReply;
}

export function workOnDisk(...extraFiles: string[]): Promise<Work> {
  const all = { ...ASSIGNMENT, files: [...new Set([...ASSIGNMENT.files, ...extraFiles])] };
  return gatherWork(all, sourcesOnDisk(all), readmesOnDisk());
}

/** The student's code as it is on disk now, compiled and run by the same code as in the grader. */
export class Lab {
  readonly code: StudentCode;
  readonly analysis: Analysis;
  readonly #runner = new KitRunner();
  readonly #known = new Map<string, unknown>();

  constructor(readonly work: Work) {
    this.code = this.#newCode(() => {});
    const effort = { stepsFor: (): number => LIMITS.steps, followUpSteps: USUAL_FOLLOW_UP_STEPS };
    this.analysis = new Analysis(this.code, new Questions(undefined, undefined, ASSIGNMENT.minimumLength), effort);
  }

  /** Runs afresh, so that what was printed is this run's own. */
  async attempt<Value>(action: (code: Code) => Promise<Value>): Promise<Attempt<Value>> {
    let reply: NotedReply | undefined;
    const code = this.#newCode((it) => {
      reply = it;
    });
    const result = await action(code).catch(asMistake);
    return { result, reply };
  }

  once<Value>(key: string, make: () => Value): Value {
    if (!this.#known.has(key)) this.#known.set(key, make());
    return this.#known.get(key) as Value;
  }

  /** A file that does not parse would hide the errors of the others, so it is left out, with those that import it. */
  typeProblems(): Promise<TypeProblem[]> {
    const { work } = this;
    const unparsed = work.sources.filter(({ error }) => error).map(({ path }) => path);
    const sources = work.sources.filter(({ path }) => !filesNeededBy(work, path).some((it) => unparsed.includes(it)));
    return this.once("types", () => typeCheck(sources, CHECKER_SETUP));
  }

  textOf(file: string): string {
    return this.work.sources.find(({ path }) => path === file)?.text ?? "";
  }

  lineAt({ file, line }: Location): string {
    return (
      this.textOf(file)
        .split(/\r\n?|\n/)
        [line - 1]?.trim() ?? ""
    );
  }

  close(): Promise<void> {
    return this.#runner.close();
  }

  #newCode(onReply: (reply: NotedReply) => void): StudentCode {
    const code = new StudentCode(this.work, {
      ask: async (request) => {
        const reply = await this.#runner.ask(request);
        onReply(reply);
        return reply;
      },
    });
    const compile = code.compile.bind(code);
    code.compile = (order): Promise<Bundle | CompileError> =>
      this.once(JSON.stringify([order.file, order.variation ?? {}]), async () => {
        const bundled = await compile(order);
        return isDebugging() && "code" in bundled ? withLineMap(bundled, this.work.sources) : bundled;
      });
    code.limits = LIMITS;
    return code;
  }
}

export const hasFailed = <Value>(result: Value | Mistake): result is Mistake => result instanceof Mistake;
