import { Refusal } from "#core";
import { listPath } from "../intake/list.ts";
import type { Entry } from "../model/entry.ts";
import { recognise } from "./recognise.ts";

/** One student's files. If a platform has named them, they are taken as `grade class` takes them: the last attempt. */
export async function listSubmission(path: string): Promise<Entry[]> {
  const entries = await listPath(path);
  const download = await recognise(entries, "");
  if (!download || download.platform === "folders") return entries;
  const owners = new Set(download.handins.map(({ students }) => students[0].id));
  if (owners.size > 1) throw new Refusal(`It holds ${owners.size} submissions. Grade a class with "grade class".`);
  return download.handins.at(-1)?.entries ?? entries;
}
