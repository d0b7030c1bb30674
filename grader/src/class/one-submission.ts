import { listPath } from "../intake/list.ts";
import type { Entry } from "../model/entry.ts";

export function listSubmission(path: string): Promise<Entry[]> {
  return listPath(path);
}
