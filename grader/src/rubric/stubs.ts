import { stubStatement } from "#core";

const REGION = /^( *)\/\/ #region (stub|todo|hidden)(?:: (.*))?\n[\s\S]*?\/\/ #endregion\n/gm;

/** A solution file as a student gets it: each marked region becomes a stub, a TODO or nothing. */
export function stubOf(solution: string): string {
  return solution.replace(REGION, (_, indent: string, kind: string, label: string) => {
    if (kind === "stub") return `${indent}${stubStatement(label)}\n`;
    return kind === "todo" ? `${indent}// TODO: ${label}\n` : "";
  });
}
