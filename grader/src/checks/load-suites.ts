import { GraderError, messageOf, UsageError } from "../model/errors.ts";
import { placeInRubric, type Rubric, sectionsWithSamples, testedChecksOf } from "../model/rubric.ts";
import { type SuiteTest, testsDeclaredBy } from "./jest-globals.ts";

export interface LoadedTest extends SuiteTest {
  isCourses: boolean;
  /** Says whose fault an error in this test is, and where. */
  blame(error: unknown): Error;
}

export interface Suites {
  testFor(checkId: string): LoadedTest;
  /** A course's tests that its rubric does not list. */
  unused: string[];
}

/** What comes with the grader: each assignment's tests, and what `#grader` gives a course's. */
export interface BuiltIn {
  tests: Record<string, () => Promise<unknown>>;
  api: object;
}

const builtInTests = new Map<string, SuiteTest[]>();

/** Whatever the suites work out at module level, such as the oracle's answers, serves the whole class. */
export async function loadSuites(rubric: Rubric, builtIn: BuiltIn): Promise<Suites> {
  const ours = builtInTests.get(rubric.assignment) ?? (await testsDeclaredBy(builtIn.tests[rubric.assignment]));
  builtInTests.set(rubric.assignment, ours);
  const hasOwn = rubric.course.suites.length > 0;
  const theirs = hasOwn ? await (await import("./course-suites.ts")).courseTests(rubric, builtIn.api) : [];
  const loaded = ours.map((test): LoadedTest => {
    const blame = (error: unknown): Error => new GraderError(`The check ${test.id} broke: ${messageOf(error)}`);
    return { ...test, isCourses: false, blame };
  });
  // A course's own test wins, so that a check which a later release adds cannot take its name.
  const tests = new Map([...loaded, ...theirs].map((test) => [test.id, test]));
  const testFor = (id: string): LoadedTest => {
    const test = tests.get(id);
    if (test) return test;
    const [section, name] = id.split(".");
    const advice = `Write test("${name}") inside describe("${section}") in ${rubric.suites ?? "a folder that the setting suites names"}`;
    throw new UsageError(`${placeInRubric(rubric, id)}: no suite has a test for ${id}. ${advice}.`);
  };
  const listed = sectionsWithSamples(rubric)
    .flatMap(testedChecksOf)
    .map(({ id }) => testFor(id).id);
  return { testFor, unused: theirs.map(({ id }) => id).filter((id) => !listed.includes(id)) };
}
