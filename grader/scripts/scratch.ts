import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Tree } from "../../fixtures/sample-class.ts";
import { writeFiles } from "../../fixtures/sample-submission.ts";
import { installed } from "../src/model/installation.ts";

export const GRADE: string = installed("dist", "grade.js");

const root = mkdtempSync(join(tmpdir(), "boggle-script-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export function folderOf(files: Tree = {}): string {
  return writeFiles(mkdtempSync(join(root, "f")), files);
}

export interface NodeRun {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  statuses?: number[];
  onStart?(pid: number): void;
}

/** Runs Node and gives what it printed. Any other status than those expected is an error. */
export function node(args: string[], { cwd, env, statuses = [0], onStart }: NodeRun = {}): Promise<string> {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  onStart?.(child.pid ?? 0);
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].on("data", (text) => {
      printed[stream] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on("close", (status) => {
      if (statuses.includes(status ?? -1)) resolve(printed.stdout);
      else reject(new Error(`node ${args.join(" ")} ended with ${status}:\n${printed.stdout}${printed.stderr}`));
    });
  });
}
