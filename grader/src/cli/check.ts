import type { Work } from "#core";
import { checkHandin, verdictText } from "#core";
import { listPath } from "../intake/list.ts";
import { readWork } from "../intake/read-work.ts";
import { checkerSetup } from "../pipeline/checker-setup.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { Workspace } from "../run/workspace.ts";

export async function checkCommand(options: {
  submission: string;
  rubric: string;
  format: "text" | "json";
}): Promise<void> {
  const assignment = assignmentOf(loadRubric(options.rubric));
  const gather = async (): Promise<Work> => readWork(await listPath(options.submission), assignment);
  const workspace = new Workspace();
  try {
    const verdict = await checkHandin(gather, checkerSetup(workspace));
    const json = { formatVersion: 1, assignment: assignment.name, ...verdict };
    console.log(options.format === "json" ? JSON.stringify(json, null, 2) : verdictText(verdict));
    process.exitCode = verdict.accepted ? 0 : 1;
  } finally {
    await workspace.close();
  }
}
