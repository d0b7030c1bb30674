import type { Call, Code, Order, ProgramCall, Reply, Request, Runner, StudentCode, Work } from "#core";
import { outline, SURROUNDINGS } from "#core";
import type { Sitting } from "../checks/sitting.ts";
import { setSubmission } from "../checks/submission.ts";
import { GraderFault } from "../model/errors.ts";
import { askVersions, type VersionReply } from "../sandbox/versions.ts";
import type { Budget } from "./budget.ts";

/** Larger inputs are left to the proof. */
const MAX_INPUT_CHARACTERS = 14_000;

class TooLarge extends Error {}

/** A check, or just its failing input, and the steps that one call may take for an input of some length. */
export interface Test {
  body(): unknown;
  steps(inputLength: number): number;
}

/**
 * Runs a check on all the versions of one compiled file together. The check itself is the judge, and stays outside the
 * sandbox. Versions that have answered alike so far share one run of it.
 */
export class Lineup {
  /** The sites that any version has reached, and the most steps that one took to give an answer. */
  readonly reached = new Set<number>();
  mostSteps = 0;
  hasRunOut = false;
  readonly #replies = new Map<string, Map<number, VersionReply>>();

  constructor(
    private readonly work: Work,
    private readonly base: Sitting,
    private readonly sandbox: Runner,
    private readonly budget: Budget,
  ) {}

  /** The versions that are not seen to fail it. */
  async passing(test: Test, versions: number[]): Promise<number[]> {
    const { submission } = this.base;
    const { call, run, purpose } = submission;
    const passed: number[] = [];
    const groups = versions.length > 0 ? [versions] : [];
    // The suites keep what they have learnt of a submission by this object, so it is borrowed and not replaced.
    setSubmission(submission);
    try {
      for (let group = groups.pop(); group; group = groups.pop()) {
        const together = { group };
        const runner = this.#runnerFor(together, groups);
        Object.assign(submission, {
          purpose: "screening",
          ...limited(this.base.code.changedTo(this.work, runner), test),
        });
        this.budget.charge("verdict");
        if (await isPassed(test)) passed.push(...together.group);
      }
    } finally {
      Object.assign(submission, { call, run, purpose });
      setSubmission(undefined);
    }
    return passed.sort((a, b) => a - b);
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
    for (let left = versions.filter((it) => !known.has(it)); left.length > 0; ) {
      const { replies, hasEndedProcess } = await askVersions(this.sandbox, withProbeCounted(request), left);
      for (const [index, reply] of replies.entries()) {
        known.set(left[index], reply);
        this.budget.charge(request.kind);
        this.budget.charge("step", Math.min(reply.steps, request.limits.steps));
        for (const site of reply.reached) this.reached.add(site);
        if (reply.steps < request.limits.steps) this.mostSteps = Math.max(this.mostSteps, reply.steps);
        else this.hasRunOut = true;
      }
      left = left.slice(replies.length);
      if (!hasEndedProcess) continue;
      this.budget.charge("process");
      if (this.budget.isSpent) for (const version of left.splice(0)) known.set(version, NOT_RUN);
    }
    return versions.map((version) => known.get(version) ?? NOT_RUN);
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

function limited(code: StudentCode, test: Test): Pick<Code, "call" | "run"> {
  const within = <Asked extends Order>(order: Asked, input: unknown): Asked => {
    const length = JSON.stringify(input)?.length ?? 0;
    if (length > MAX_INPUT_CHARACTERS) throw new TooLarge();
    const steps = Math.min(test.steps(length), order.limits?.steps ?? Number.POSITIVE_INFINITY);
    return { ...order, limits: { steps, rounds: Math.ceil(steps / 4) } };
  };
  return {
    call: async <Export, Input>(call: Call<Export, Input>) => code.call(within(call, call.input)),
    run: async (call: ProgramCall) => code.run(within(call, call.files)),
  };
}

async function isPassed(test: Test): Promise<boolean> {
  try {
    await test.body();
    return true;
  } catch (error) {
    if (error instanceof GraderFault) throw error;
    return error instanceof TooLarge;
  }
}
