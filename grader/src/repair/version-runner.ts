import type { Code, Order, Reply, Request, Runner, StudentCode, Work } from "#core";
import { outline, SURROUNDINGS } from "#core";
import { askVersions, type VersionReply } from "../sandbox/versions.ts";
import type { Budget } from "./budget.ts";

/** Larger inputs are left to the proof. */
const MAX_INPUT_CHARACTERS = 24_000;

export class InputTooLarge extends Error {}

/** Something to try on the code, and the steps that one call may take for an input of some length. */
export interface Test<Result> {
  run(code: Code): Promise<Result>;
  steps(inputLength: number): number;
}

/**
 * Runs a test on all the versions of one compiled file together. The test stays outside the sandbox, and versions that
 * have answered alike so far share one run of it. So 300 versions that all find no word cost one run, not 300.
 */
export class VersionRunner {
  /** The sites that any version has reached, and the most steps that one took to give an answer. */
  readonly reached = new Set<number>();
  mostSteps = 0;
  hasRunOut = false;
  readonly #replies = new Map<string, Map<number, VersionReply>>();

  constructor(
    private readonly work: Work,
    private readonly base: StudentCode,
    private readonly sandbox: Runner,
    private readonly budget: Budget,
  ) {}

  /** What the test gives for each version. */
  async results<Result>(test: Test<Result>, versions: number[]): Promise<Map<number, Result>> {
    const results = new Map<number, Result>();
    const groups = versions.length > 0 ? [versions] : [];
    for (let group = groups.pop(); group; group = groups.pop()) {
      const together = { group };
      this.budget.charge("verdict");
      const result = await test.run(limited(this.base.changedTo(this.work, this.#runnerFor(together, groups)), test));
      for (const version of together.group) results.set(version, result);
    }
    return results;
  }

  async passing(test: Test<boolean>, versions: number[]): Promise<number[]> {
    const results = await this.results(test, versions);
    return versions.filter((version) => results.get(version));
  }

  /** Answers as the group's first version does. Those that answer otherwise leave it, to be judged later. */
  #runnerFor(together: { group: number[] }, later: number[][]): Runner {
    let turn: Promise<unknown> = Promise.resolve();
    const answer = async (request: Request): Promise<Reply> => {
      const isSameForAll = !request.code.includes(`${SURROUNDINGS}.version`);
      const replies = await this.#ask(request, isSameForAll ? [0] : together.group);
      if (isSameForAll) return replies[0].reply();
      const alike = new Map<string, number[]>();
      for (const [index, { gist }] of replies.entries())
        (alike.get(gist) ?? alike.set(gist, []).get(gist))?.push(together.group[index]);
      const [first, ...others] = alike.values();
      together.group = first;
      later.push(...others);
      return replies[0].reply();
    };
    return {
      ask(request): Promise<Reply> {
        const reply = turn.then(() => answer(request));
        turn = reply.catch(() => {});
        return reply;
      },
    };
  }

  async #ask(request: Request, versions: number[]): Promise<VersionReply[]> {
    const key = JSON.stringify({ ...request, code: request.code.length });
    const known = this.#replies.get(key) ?? new Map<number, VersionReply>();
    this.#replies.set(key, known);
    for (let left = versions.filter((it) => !known.has(it)); left.length > 0;) {
      const { replies, hasEndedProcess } = await askVersions(this.sandbox, withProbeCounted(request), left);
      for (const [index, reply] of replies.entries()) {
        known.set(left[index], reply);
        this.#note(request, reply);
      }
      left = left.slice(replies.length);
      if (!hasEndedProcess) continue;
      this.budget.charge("process");
      if (this.budget.isSpent) for (const version of left.splice(0)) known.set(version, NOT_RUN);
    }
    return versions.map((version) => known.get(version) ?? NOT_RUN);
  }

  #note(request: Request, { steps, reached }: VersionReply): void {
    const series = request.kind === "call" ? request.series : undefined;
    this.budget.charge(request.kind);
    if (series) this.budget.charge("item", Object(request).input.length);
    this.budget.charge("step", Math.min(steps, request.limits.steps));
    for (const site of reached) this.reached.add(site);
    if (steps < (series?.stepsEach ?? request.limits.steps)) this.mostSteps = Math.max(this.mostSteps, steps);
    else this.hasRunOut = true;
  }
}

const countedProbes = new Map<string, string>();

/** Wrong code can make a probe work hard, as by giving it a tree with no end. */
function withProbeCounted(request: Request): Request {
  if (request.kind !== "call") return request;
  const probe = countedProbes.get(request.probe) ?? outline("probe", request.probe).counted;
  countedProbes.set(request.probe, probe);
  return { ...request, probe };
}

const NOT_RUN: VersionReply = {
  gist: "",
  steps: 0,
  reached: [],
  reply: () => ({ ending: { how: "died" }, stdout: "", stderr: "", steps: 0, isLoaded: true }),
};

function limited(code: StudentCode, test: Test<unknown>): Code {
  const limitsFor = (order: Order, input: unknown, count = 1): { steps: number; rounds: number } => {
    const length = JSON.stringify(input)?.length ?? 0;
    if (length > MAX_INPUT_CHARACTERS) throw new InputTooLarge();
    const steps = Math.min(test.steps(length / count), order.limits?.steps ?? Number.POSITIVE_INFINITY);
    return { steps, rounds: Math.min(Math.ceil(steps / 4), order.limits?.rounds ?? steps) };
  };
  return {
    work: code.work,
    output: undefined,
    call: async (call) => code.call({ ...call, limits: limitsFor(call, call.input) }),
    run: async (call) => code.run({ ...call, limits: limitsFor(call, call.files) }),
    async callEach(call) {
      const { steps, rounds } = limitsFor(call, call.inputs, call.inputs.length);
      const limits = { steps: steps * Math.min(call.inputs.length, 4), rounds };
      return code.callEach({ ...call, stepsEach: Math.min(call.stepsEach, steps), endsAtLimit: true, limits });
    },
  };
}
