// What must hold before students get a kit: no answer is in it, its stubs compile, and its tests have their answers.
import { join } from "node:path";
import { keyOf, problemLine, type Query, type StoredAnswers, stubNamedIn, TRIE } from "#core";
import type { LoadedTest } from "../checks/load-suites.ts";
import { UsageError } from "../model/errors.ts";
import { stubFor } from "../model/installation.ts";
import { type CheckRule, type Rubric, testedChecksOf } from "../model/rubric.ts";
import { folderNamedBy, publicTestFiles } from "../rubric/course-files.ts";
import { functionsIn } from "../rubric/lab.ts";
import { assignmentOf } from "../rubric/load.ts";
import type { Grader } from "./grader.ts";
import { solutionOf } from "./solution.ts";
import { refuseIfAny, type Verification, verifyCourse, whatHappened } from "./verify.ts";

export interface KitVerification extends Verification {
  /** For the course's public tests. */
  answers: StoredAnswers;
  publicTests: number;
}

export async function verifyKit(rubric: Rubric, grader: Grader): Promise<KitVerification> {
  refuseIfAny([rubric.course.lab.badMark ?? []].flat(), rubric);
  // Before the rest, which would only say that the starter earns points.
  refuseIfAny(await unmarkedAnswers(rubric, grader), rubric);
  const verification = await verifyCourse(rubric, grader);
  const { problems } = verification.starter.handin;
  const ofCode = problems.filter(({ file, message }) => file?.startsWith("src/") && !message.startsWith("Not written"));
  const advice = "Whatever it needs must be in a file with marks, or its use must be inside a region.";
  refuseIfAny(
    ofCode.map((it) => `The stub that students get does not compile: ${problemLine(it)} ${advice}`),
    rubric,
  );
  return { ...verification, ...(await runPublicTests(rubric, grader)) };
}

export async function courseChecksOf(rubric: Rubric, grader: Grader): Promise<CheckRule[]> {
  const suites = await grader.suites();
  return rubric.sections.flatMap(testedChecksOf).filter(({ id, points }) => points > 0 && suites.testFor(id).isCourses);
}

/** The methods and functions that a check compares with the solution's, and that have no stub. */
async function unmarkedAnswers(rubric: Rubric, grader: Grader): Promise<string[]> {
  const checks = await courseChecksOf(rubric, grader);
  if (checks.length === 0 || rubric.solution === undefined) return [];
  const assignment = assignmentOf(rubric);
  const asked = new Map<string, string>();
  const onAnswer = (query: Query): void => {
    if (!("calls" in query)) asked.set(query.exportName, query.file);
    else for (const { action } of query.calls) if (assignment.methods?.includes(action)) asked.set(action, TRIE.file);
  };
  await grader.tryChecks(await solutionOf(rubric), checks, { onAnswer });
  return [...asked].flatMap(([name, path]) => {
    const place = join(rubric.course.folder, rubric.solution ?? "", path);
    const stub = functionsIn(stubFor(path, assignment)).get(name)?.text;
    const marks = `Put "// #region stub: ${path === TRIE.file ? "Trie." : ""}${name}" and "// #endregion" around its body.`;
    if (stub === undefined) return `${place}: the kit would have no stub for ${name}. ${marks}`;
    const isStub = stub.split('"').some((piece) => stubNamedIn(piece));
    return isStub ? [] : `${place}: the code of ${name} would go to students. ${marks}`;
  });
}

/** Runs them on the solution, and keeps the answers that they needed. */
async function runPublicTests(rubric: Rubric, grader: Grader): Promise<Omit<KitVerification, keyof Verification>> {
  const answers: StoredAnswers = {};
  const suitesFolder = folderNamedBy("tests", rubric);
  if (!suitesFolder) return { answers, publicTests: 0 };
  const { courseTests } = await import("../checks/course-suites.ts");
  const { publicApi } = await import("./engine.ts");
  const course = { ...rubric.course, suitesFolder, suites: publicTestFiles(rubric) };
  const hidden = [...rubric.course.suites, ...rubric.course.solution].filter(({ path }) => path.endsWith(".ts"));
  const leak = course.suites.find(({ content }) => hidden.some((it) => Buffer.compare(it.content, content) === 0));
  if (leak)
    throw new UsageError(
      `${join(suitesFolder, leak.path)} would go to students, but is the same as a file of your suites or solution.`,
    );
  const tests = await courseTests({ ...rubric, course }, publicApi(answers));
  const outcomes = await grader.tryChecks(
    await solutionOf(rubric),
    tests.map(({ id }) => ({ id, title: id, points: 1, needs: [], needsOneOf: [] })),
    {
      suites: { testFor: (id) => tests.find((test) => test.id === id) as LoadedTest, unused: [] },
      onAnswer: (query, results) => Array.isArray(results) && Object.assign(answers, { [keyOf(query)]: results }),
    },
  );
  const failed = [...outcomes].filter(([, { status }]) => status !== "passed");
  refuseIfAny(
    failed.map(
      ([id, outcome]) => `${suitesFolder}: the solution fails the public test "${id}". ${whatHappened(outcome)}`,
    ),
    rubric,
  );
  return { answers, publicTests: tests.length };
}
