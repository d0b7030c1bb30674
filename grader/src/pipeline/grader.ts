import type { Work } from "#core";
import { printable, type TypeProblem, typeCheck, verdictOn } from "#core";
import { bundleStudentCode } from "../compile/student-code.ts";
import { compileSuites } from "../compile/suites.ts";
import { type Outcome, RESULT_FORMAT, type Result } from "../model/result.ts";
import { type CheckRule, checksOf, type Rubric, type SectionRule, sampleSection } from "../model/rubric.ts";
import { loadSuites, type Suites } from "../run/load-suites.ts";
import { runChecks } from "../run/run-checks.ts";
import { Sandbox } from "../run/sandbox.ts";
import { Submission } from "../run/submission.ts";
import { Workspace } from "../run/workspace.ts";
import { scoreSection, totalOf } from "../score/score.ts";
import { checkerSetup } from "./checker-setup.ts";
import { oneCheck } from "./one-check.ts";
import { provenanceOf } from "./provenance.ts";

export interface GradeOptions {
  only?: string;
  withSamples?: boolean;
}

/** Takes work to a result in the staff's view: compile, run, score. It grades one submission at a time. */
export class Grader {
  readonly #workspace = new Workspace();
  #suites: Promise<Suites> | undefined;

  constructor(private readonly rubric: Rubric) {}

  async grade(name: string, work: Work, { only, withSamples }: GradeOptions = {}): Promise<Result> {
    const { rubric } = this;
    const { shown, checks } = only
      ? oneCheck(rubric, only)
      : { shown: rubric.sections, checks: rubric.sections.flatMap(checksOf) };
    const typeProblems = typeCheck(work.sources, checkerSetup(this.#workspace));
    // It runs beside the checks, and its failure is raised when it is awaited.
    typeProblems.catch(() => {});
    const outcomes = await this.#run(work, typeProblems, checks, only !== undefined);
    const sections = shown.map((section) => scoreSection(section, outcomes));
    const samples = withSamples ? await this.#runSamples(work, typeProblems, sampleSection(rubric)) : [];
    const { accepted, problems } = verdictOn(work, await typeProblems);
    return withPrintableText({
      formatVersion: RESULT_FORMAT,
      view: "staff",
      submission: name,
      only,
      ...totalOf(sections),
      sections,
      adjustments: [],
      samples,
      handin: { accepted, problems },
      ...provenanceOf(work, rubric),
    });
  }

  close(): Promise<void> {
    return this.#workspace.close();
  }

  /** The samples get a sandbox of their own, which has seen no hidden input, so all that they show is safe. */
  async #runSamples(
    work: Work,
    typeProblems: Promise<TypeProblem[]>,
    section: SectionRule,
  ): Promise<Result["samples"]> {
    return scoreSection(section, await this.#run(work, typeProblems, checksOf(section), false)).checks;
  }

  async #run(
    work: Work,
    typeProblems: Promise<TypeProblem[]>,
    checks: CheckRule[],
    keepsAllOutput: boolean,
  ): Promise<Map<string, Outcome>> {
    const { rubric } = this;
    const sandbox = new Sandbox(this.#workspace, rubric.limits);
    try {
      this.#suites ??= compileSuites(rubric).then(loadSuites);
      const submission = new Submission({
        work,
        bundler: (order) => bundleStudentCode(work, order),
        sandbox,
        typeProblems,
        seed: rubric.seed,
        memoryMB: rubric.limits.memoryMB,
      });
      return await runChecks(submission, { rubric, suites: await this.#suites, checks, keepsAllOutput });
    } finally {
      await sandbox.close();
    }
  }
}

/** Done once, here, so that no format has to remember it. */
function withPrintableText(result: Result): Result {
  return JSON.parse(JSON.stringify(result, (_, value) => (typeof value === "string" ? printable(value) : value)));
}
