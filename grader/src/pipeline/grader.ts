import {
  type Outcome,
  printable,
  type Query,
  type Reference,
  type RightResults,
  StudentCode,
  type TypeProblem,
  typeCheck,
  verdictOn,
  type Work,
} from "#core";
import type { Suites } from "../checks/load-suites.ts";
import type { Exam } from "../checks/session.ts";
import { GraderError } from "../model/errors.ts";
import { RESULT_FORMAT, type Result, type Slip } from "../model/result.ts";
import { type CheckRule, checksOf, type Rubric, sampleSection, testedChecksOf } from "../model/rubric.ts";
import type { MarkerOptions, Step } from "../repair/marker-fixes.ts";
import type { Graded } from "../repair/proof.ts";
import { afterAwake } from "../sandbox/awake-timer.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Workspace } from "../sandbox/workspace.ts";
import { causesOf } from "../score/causes.ts";
import { earnedBy, hasUnmarked, scoreSection, totalOf } from "../score/score.ts";
import { checkerSetup } from "./checker-setup.ts";
import { oneCheck } from "./one-check.ts";
import { provenanceOf } from "./provenance.ts";
import type { SharedChecker } from "./shared-checker.ts";
import { referenceFor } from "./solution.ts";

export type { Change } from "../repair/proof.ts";

export interface GradeOptions extends MarkerOptions {
  only?: string;
  withSamples?: boolean;
}

export interface Trial {
  /** In place of the rubric's. */
  suites?: Suites;
  /** Called with each answer that the course's solution gives. */
  onAnswer?(query: Query, results: RightResults): void;
  endsAtLoss?: boolean;
}

interface Slips {
  steps: Step[];
  slips: Slip[];
}

const NO_SLIPS: Slips = { steps: [], slips: [] };

/** For all of one submission. Only a machine that is barely running gets here, and it is under Gradescope's ten. */
const DEADLINE_MINUTES = 9;

/** Grades a submission, and gives the result in the staff's view. It grades one submission at a time. */
export class Grader {
  readonly #workspace = new Workspace();
  readonly #open = new Set<Sandbox>();
  /** Started ahead, so that it is ready by the time the work has been read. */
  #spare: Sandbox | undefined;
  #suites: Promise<Suites> | undefined;
  #exam: Exam | undefined;
  #isOverdue = false;
  readonly #reference: Reference;
  /** The solution's, which serves every submission. */
  #solutionSandbox: Sandbox | undefined;
  readonly #sharedChecker: Promise<SharedChecker> | undefined;

  /** `isForMany` makes the first submission a little slower, and each later one quicker. */
  constructor(
    private readonly rubric: Rubric,
    { isForMany = false } = {},
  ) {
    this.#spare = this.#newSandbox();
    this.#reference = referenceFor(rubric, () => {
      this.#solutionSandbox = new Sandbox(this.#workspace, rubric.limits.memoryMB);
      return this.#solutionSandbox;
    });
    if (isForMany)
      this.#sharedChecker = import("./shared-checker.ts").then((it) => new it.SharedChecker(this.#workspace));
  }

  /** jest and the suites take a while to load, which is best done while the sandbox and the type checker start. */
  suites(): Promise<Suites> {
    this.#suites ??= import("./engine.ts").then(({ loadSuites, BUILT_IN }) => loadSuites(this.rubric, BUILT_IN));
    return this.#suites;
  }

  async grade(name: string, work: Work, options: GradeOptions = {}): Promise<Result> {
    this.#isOverdue = false;
    const cancel = afterAwake(DEADLINE_MINUTES * 60, () => {
      this.#isOverdue = true;
      void this.#closeSandboxes();
      this.#workspace.killChildren();
    });
    const result = this.#grade(name, work, options).finally(cancel);
    await result.catch(() => {});
    if (this.#isOverdue)
      throw new GraderError(`Grading took over ${DEADLINE_MINUTES} minutes. Is the machine overloaded?`);
    return result;
  }

  async close(): Promise<void> {
    (await this.#sharedChecker)?.close();
    await Promise.all([this.#closeSandboxes(), this.#solutionSandbox?.close()]);
    await this.#workspace.close();
  }

  /** For trying a course out: runs checks one at a time, with no prerequisites, type check or search for slips. */
  async tryChecks(work: Work, checks: CheckRule[], trial: Trial = {}): Promise<Map<string, Outcome>> {
    const { runChecks, Exam, GradingSession } = await import("./engine.ts");
    const { suites = await this.suites(), onAnswer, endsAtLoss } = trial;
    const watched: Reference = async (query) => {
      const results = await this.#reference(query);
      onAnswer?.(query, results);
      return results;
    };
    this.#exam ??= new Exam(this.rubric, this.rubric.seed, this.#reference);
    const exam = onAnswer ? new Exam(this.rubric, this.rubric.seed, watched) : this.#exam;
    return this.#inSandbox(work, async (code) => {
      const session = new GradingSession(code, exam, Promise.resolve([]), 0);
      for (const check of checks) {
        await runChecks(session, { suites, checks: [{ ...check, needs: [], needsOneOf: [] }] });
        if (endsAtLoss && session.outcomes.get(check.id)?.status !== "passed") break;
      }
      return session.outcomes;
    });
  }

  async #grade(name: string, work: Work, options: GradeOptions): Promise<Result> {
    const { rubric } = this;
    const { only, withSamples } = options;
    const { shown, checks } = only
      ? oneCheck(rubric, only)
      : { shown: rubric.sections, checks: rubric.sections.flatMap(testedChecksOf) };
    const typeProblems = this.#typeCheck(work);
    const { runs, slips } = await this.#inSandbox(work, async (code) => {
      const handedIn = await this.#run(code, typeProblems, checks, { keepsAllOutput: only !== undefined });
      const { steps, slips } = only ? NO_SLIPS : await this.#slipsIn(handedIn, checks, options);
      return { runs: [handedIn.session, ...steps].map(({ outcomes }) => outcomes), slips };
    });
    const suites = await this.suites();
    const isCourses = (id: string): boolean => suites.testFor(id).isCourses;
    const sections = shown.map((section) => scoreSection(section, asHandedIn(runs), isCourses));
    // The samples get a sandbox of their own, which has seen no hidden input, so all that they show is safe.
    const sample = sampleSection(rubric);
    const sampled =
      withSamples &&
      (await this.#inSandbox(work, (code) => this.#run(code, typeProblems, checksOf(sample), { isPublic: true })));
    const { accepted, problems } = await verdictOn(work, await typeProblems);
    return withPrintableText({
      formatVersion: RESULT_FORMAT,
      view: "staff",
      submission: name,
      only,
      ...totalOf(sections),
      score: earnedBy({ sections, slips }),
      isUnfinished: hasUnmarked(sections) || undefined,
      sections,
      slips,
      causes: causesOf(runs, slips, shown.flatMap(testedChecksOf)),
      adjustments: [],
      samples: sampled ? scoreSection(sample, sampled.session.outcomes, isCourses).checks : [],
      handin: { accepted, problems },
      ...provenanceOf(work, rubric),
    });
  }

  #typeCheck(work: Work): Promise<TypeProblem[]> {
    const problems = typeCheck(work.sources, checkerSetup(this.#workspace, this.#sharedChecker));
    // It runs beside the checks, and its failure is raised when it is awaited.
    problems.catch(() => {});
    return problems;
  }

  async #run(
    code: StudentCode,
    typeProblems: Promise<TypeProblem[]>,
    checks: CheckRule[],
    { keepsAllOutput, isPublic }: { keepsAllOutput?: boolean; isPublic?: boolean } = {},
  ): Promise<Graded> {
    const suites = await this.suites();
    const { runChecks, Exam, GradingSession } = await import("./engine.ts");
    this.#exam ??= new Exam(this.rubric, this.rubric.seed, this.#reference);
    const session = new GradingSession(
      code,
      isPublic ? new Exam(this.rubric, undefined, this.#reference) : this.#exam,
      typeProblems,
    );
    await runChecks(session, { suites, checks, keepsAllOutput });
    return { code, session };
  }

  async #slipsIn(handedIn: Graded, checks: CheckRule[], options: MarkerOptions): Promise<Slips> {
    const setting = this.rubric.slips;
    const hasPassed = [...handedIn.session.outcomes.values()].every(({ status }) => status === "passed");
    if (hasPassed || (setting === false && !options.fixes?.length)) return NO_SLIPS;
    const { apartFromAnnotations, credited, findRepairs, provedSteps, SUPPLIED } = await import("./repair.ts");
    const grade = async (work: Work): Promise<Graded> => {
      const typeProblems = apartFromAnnotations(this.#typeCheck(work), handedIn);
      const graded = await this.#run(handedIn.code.changedTo(work), typeProblems, checks);
      return typeProblems.then(() => graded);
    };
    // Candidates get a sandbox of their own, so that none can leave anything for a proof to find.
    let sandbox: Sandbox | undefined;
    const screening = (): Sandbox => {
      sandbox ??= this.#newSandbox(true);
      return sandbox;
    };
    try {
      const grading = { checks, grade, suites: await this.suites(), sandbox: screening, supplied: SUPPLIED };
      const steps = await provedSteps(handedIn, options, grading, async (base, isBarred) =>
        setting === false ? [] : findRepairs(base, { ...grading, isBarred }),
      );
      const repairs = steps.map(({ repair }) => repair);
      return { steps, slips: credited(repairs, setting ? setting.mostLost : undefined) };
    } finally {
      if (sandbox) await this.#closeSandbox(sandbox);
    }
  }

  async #inSandbox<T>(work: Work, use: (code: StudentCode) => Promise<T>): Promise<T> {
    const sandbox = this.#spare ?? this.#newSandbox();
    this.#spare = undefined;
    try {
      const code = new StudentCode(work, sandbox);
      code.compile({ file: work.sources[0].path }).catch(() => {});
      return await use(code);
    } finally {
      await this.#closeSandbox(sandbox);
    }
  }

  #closeSandbox(sandbox: Sandbox): Promise<void> {
    this.#open.delete(sandbox);
    return sandbox.close();
  }

  #newSandbox(isForVersions = false): Sandbox {
    const sandbox = new Sandbox(this.#workspace, this.rubric.limits.memoryMB, isForVersions);
    this.#open.add(sandbox);
    return sandbox;
  }

  async #closeSandboxes(): Promise<void> {
    await Promise.all([...this.#open].map((sandbox) => sandbox.close()));
  }
}

/**
 * The outcomes as handed in. If a search was cut short but finishes once its slip is fixed, no person needs to read it.
 */
function asHandedIn(runs: Map<string, Outcome>[]): Map<string, Outcome> {
  const last = runs[runs.length - 1];
  return new Map(
    [...runs[0]].map(([id, it]) => [id, { ...it, isCutShort: it.isCutShort && last.get(id)?.isCutShort }]),
  );
}

/** Done once, here, so that no format has to remember it. */
function withPrintableText(result: Result): Result {
  return JSON.parse(JSON.stringify(result, (_, value) => (typeof value === "string" ? printable(value) : value)));
}
