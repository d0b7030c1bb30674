// Lets the ordinary jest command run a suite, on the solution or on the submission that its options name.
import { basename, dirname } from "node:path";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Event } from "jest-circus";
import { TestEnvironment } from "jest-environment-node";
import { StudentCode, typeCheck } from "#core";
import { BUILT_IN } from "#suites";
import { Sitting } from "../checks/sitting.ts";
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
  #sitting: Sitting | undefined;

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
    this.#sitting = new Sitting(new StudentCode(work, this.#sandbox), this.#rubric, Promise.resolve(typeProblems));
    setSubmission(this.#sitting.submission);
    this.global.grader = BUILT_IN.api;
  }

  handleTestEvent(event: Event): void {
    if (event.name !== "test_start") return;
    const id = `${event.test.parent.name}.${event.test.name}`;
    this.#sitting?.begin(
      sectionsWithSamples(this.#rubric)
        .flatMap(checksOf)
        .find((check) => check.id === id) ?? {},
    );
  }

  override async teardown(): Promise<void> {
    await this.#sandbox.close();
    await this.#workspace.close();
    await super.teardown();
  }
}
