import type { Work } from "#core";
import { checkHandin, verdictText } from "#core";
import { listSubmission } from "../class/one-submission.ts";
import { readWork } from "../intake/read-work.ts";
import { checkerSetup } from "../pipeline/checker-setup.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { Workspace } from "../sandbox/workspace.ts";
import { deliver, refuseIfWork } from "./output.ts";

export async function checkCommand(options: {
  submission: string;
  rubric: string;
  format: "text" | "json";
  out?: string;
}): Promise<void> {
  refuseIfWork(options.out);
  const assignment = assignmentOf(loadRubric(options.rubric));
  const gather = async (): Promise<Work> => readWork(await listSubmission(options.submission), assignment);
  const workspace = new Workspace();
  try {
    const verdict = await checkHandin(gather, checkerSetup(workspace));
    const json = { formatVersion: 1, assignment: assignment.name, ...verdict };
    deliver(options.format === "json" ? JSON.stringify(json, null, 2) : verdictText(verdict), options.out);
    process.exitCode = verdict.accepted ? 0 : 1;
  } finally {
    await workspace.close();
  }
}
