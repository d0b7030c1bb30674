// The grader drives jest's runner directly. This holds the suites to being ordinary jest all the same: here they are
// imported into a usual jest run, against the solution.
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { bundleStudentCode, Submission, typeCheck } from "#core";
import { setSubmission, submission } from "../src/checks/submission.ts";
import { listPath } from "../src/intake/list.ts";
import { readWork } from "../src/intake/read-work.ts";
import { GraderFault } from "../src/model/errors.ts";
import { installed } from "../src/model/installation.ts";
import { checkerSetup } from "../src/pipeline/checker-setup.ts";
import { assignmentOf, loadRubric } from "../src/rubric/load.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { Workspace } from "../src/sandbox/workspace.ts";

const rubric = loadRubric("boggle");
const work = await readWork(await listPath(installed("solution")), assignmentOf(rubric));
let workspace = null;
let sandbox = null;

beforeAll(() => {
  workspace = new Workspace();
  sandbox = new Sandbox(workspace, rubric.limits);
  const typeProblems = typeCheck(work.sources, checkerSetup(workspace));
  const bundler = (order) => bundleStudentCode(work, order);
  const handle = new Submission({
    work,
    bundler,
    sandbox,
    typeProblems,
    seed: "plain",
    memoryMB: rubric.limits.memoryMB,
  });
  handle.beginCheck(20, new Map([["programs.lookup-words", { status: "passed" }]]));
  setSubmission(handle);
});

afterAll(async () => {
  await sandbox.close();
  await workspace.close();
});

test("a probe may be a method, and one that reaches outside itself is the grader's fault", async () => {
  const call = { file: "src/trie.ts", exportName: "Trie", input: "cat" };
  const method = {
    probe(Trie, word) {
      return new Trie().add(word);
    },
  };
  expect(await submission().call({ ...call, ...method })).toMatchObject({ value: true });
  await expect(submission().call({ ...call, probe: () => rubric.title })).rejects.toThrow(GraderFault);
});

for (const { id } of rubric.sections) await import(`../suites/boggle/${id}.test.ts`);
