import { createHash } from "node:crypto";
import type { UnreadFile } from "../source/work.ts";
import { decodeText } from "../text.ts";
import type { Problem } from "./problems.ts";
import fingerprints from "./support-fingerprints.json" with { type: "json" };

/** Paths such as `support/board.ts`. */
export const SUPPORT_FILES: string[] = Object.keys(fingerprints);

/** Ignores what an editor changes on saving: line endings, indentation, quotes, semicolons and trailing commas. */
export function fingerprintOf(text: string): string {
  return createHash("sha256")
    .update(text.replace(/[\s"';,]/g, ""))
    .digest("hex")
    .slice(0, 16);
}

/** A warning for each of these copies of `SUPPORT_FILES` that is not as the kit has it. */
export async function changedSupport(files: UnreadFile[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { path, read } of files) {
    if (fingerprintOf(decodeText(await read())) === (fingerprints as Record<string, string>)[path]) continue;
    problems.push({
      severity: "warning",
      file: path,
      message: "This file has been changed. The grader uses its own copy, so code that needs the change will fail.",
      fix: "Move what you added into src/, and copy this file from the kit's zip again.",
    });
  }
  return problems;
}
