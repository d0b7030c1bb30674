import { afterAll } from "@jest/globals";
import {
  Analysis,
  ASSIGNMENTS,
  boggleWords,
  boggleWordsWithReuse,
  findWords,
  gatherWork,
  Questions,
  StudentCode,
  USUAL_FOLLOW_UP_STEPS,
} from "#core";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { Workspace } from "../../src/sandbox/workspace.ts";

const workspace = new Workspace();
const sandbox = new Sandbox(workspace, 400);
afterAll(() => sandbox.close().then(() => workspace.close()));

const questions = new Questions();
const effort = { stepsFor: () => 200_000_000, followUpSteps: USUAL_FOLLOW_UP_STEPS };

/** The analysis of these files, in the real sandbox but with no command, jest run or type check around it. */
export async function analysisOf(files, rubric = "boggle") {
  const sources = Object.entries(files)
    .filter(([path]) => path.endsWith(".ts"))
    .map(([path, text]) => ({ path, from: path, read: async () => Buffer.from(text) }));
  const assignment = ASSIGNMENTS.find(({ name }) => name === rubric);
  return new Analysis(new StudentCode(await gatherWork(assignment, sources, []), sandbox), questions, effort);
}

export async function everyBugIn(analysis) {
  const parts =
    analysis.code.work.assignment.name === "boggle"
      ? [await analysis.search(findWords), await analysis.trie()]
      : [await analysis.search(boggleWordsWithReuse), await analysis.search(boggleWords), await analysis.removal()];
  return parts.flatMap(({ bugs }) => bugs);
}
