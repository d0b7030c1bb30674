// Lets the ordinary jest command run a suite, on the solution or on the submission that its options name.
import { basename, dirname } from "node:path";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Event } from "jest-circus";
import { TestEnvironment } from "jest-environment-node";
import { StudentCode, storedReference, typeCheck } from "#core";
import { BUILT_IN } from "#suites";
import { Exam, GradingSession } from "../checks/session.ts";
import { setSubmission } from "../checks/submission.ts";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import { installed } from "../model/installation.ts";
import { checksOf, type Rubric, sectionsWithSamples } from "../model/rubric.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Workspace } from "../sandbox/workspace.ts";
import { checkerSetup } from "./checker-setup.ts";

export default class SubmissionEnvironment extends TestEnvironment {
  readonly #workspace = new Workspace();
  readonly #rubric: Rubric;
  readonly #path: string;
  readonly #sandbox: Sandbox;
  #session: GradingSession | undefined;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    this.#rubric = loadRubric(basename(dirname(context.testPath)));
    this.#path = String(config.projectConfig.testEnvironmentOptions.submission ?? installed("solution"));
    this.#sandbox = new Sandbox(this.#workspace, this.#rubric.limits.memoryMB);
  }

  override async setup(): Promise<void> {
    await super.setup();
    const work = await readWork(await listPath(this.#path), assignmentOf(this.#rubric));
    const typeProblems = await typeCheck(work.sources, checkerSetup(this.#workspace));
    const exam = new Exam(this.#rubric, this.#rubric.seed, storedReference({}));
    this.#session = new GradingSession(new StudentCode(work, this.#sandbox), exam, Promise.resolve(typeProblems));
    setSubmission(this.#session.submissionFor({}));
    this.global.grader = BUILT_IN.api;
  }

  handleTestEvent(event: Event): void {
    if (event.name !== "test_start") return;
    const id = `${event.test.parent.name}.${event.test.name}`;
    const check = sectionsWithSamples(this.#rubric)
      .flatMap(checksOf)
      .find((it) => it.id === id);
    setSubmission(this.#session?.submissionFor(check ?? {}));
  }

  override async teardown(): Promise<void> {
    await this.#sandbox.close();
    await this.#workspace.close();
    await super.teardown();
  }
}
