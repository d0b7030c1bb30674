import type { UnreadFile, Work } from "#core";
import { checkHandin, MAX_FILE_BYTES, SUPPORT_FILES, verdictText } from "#core";
import { listSubmission } from "../class/one-submission.ts";
import { readWork } from "../intake/read-work.ts";
import type { Entry } from "../model/entry.ts";
import { checkerSetup } from "../pipeline/checker-setup.ts";
import { assignmentOf, loadRubric } from "../rubric/load.ts";
import { Workspace } from "../sandbox/workspace.ts";
import { deliver, refuseIfNotReportName } from "./output.ts";

export async function checkCommand(options: {
  submission: string;
  rubric: string;
  format: "text" | "json";
  out?: string;
}): Promise<void> {
  refuseIfNotReportName(options.out);
  const assignment = assignmentOf(loadRubric(options.rubric));
  let entries: Entry[] = [];
  const gather = async (): Promise<Work> => {
    entries = await listSubmission(options.submission);
    return readWork(entries, assignment);
  };
  const workspace = new Workspace();
  try {
    const verdict = await checkHandin(gather, checkerSetup(workspace), () => supportIn(entries));
    const json = { formatVersion: 1, assignment: assignment.name, ...verdict };
    deliver(options.format === "json" ? JSON.stringify(json, null, 2) : verdictText(verdict), options.out);
    process.exitCode = verdict.accepted ? 0 : 1;
  } finally {
    await workspace.close();
  }
}

/** The submission's copies of the `support/` files. It has them only if the whole lab folder was handed in. */
function supportIn(entries: Entry[]): UnreadFile[] {
  return SUPPORT_FILES.flatMap((path) => {
    const copy = entries.find((entry) => `/${entry.path}`.endsWith(`/${path}`));
    return copy?.kind === "file" ? { path, from: copy.path, read: () => copy.read(MAX_FILE_BYTES) } : [];
  });
}
