import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Run {
  status: number | null;
  lines: string[];
  errors: string;
}

const LIMIT_MILLISECONDS = 15_000;

/** Starts one of your programs as `npm run` does. An argument that is a key of `files` becomes such a file. */
export function runProgram(name: "boggle" | "lookup", args: string[], files: Record<string, string> = {}): Run {
  const folder = mkdtempSync(join(tmpdir(), "boggle-lab-"));
  try {
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    const paths = args.map((arg) => (Object.hasOwn(files, arg) ? join(folder, arg) : arg));
    const options = { encoding: "utf8", input: "", timeout: LIMIT_MILLISECONDS, killSignal: "SIGKILL" } as const;
    const { status, stdout, stderr, error } = spawnSync(
      process.execPath,
      ["--import", "tsx", `src/${name}.ts`, ...paths],
      options,
    );
    const stub = /^(?:Error: )?(not implemented: .*)/m.exec(stderr);
    if (stub) throw new Error(stub[1].trim());
    if (error) throw new Error(`src/${name}.ts did not end, or printed without end.`);
    return { status, lines: stdout.split(/\r?\n/).filter(Boolean), errors: stderr };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What a run that should succeed printed. */
export function outputOf({ status, lines, errors }: Run): string[] {
  if (status === 0) return lines;
  const gist = /^\w*Error.*(\n.*ERROR.*)?/m.exec(errors)?.[0] ?? errors.trim().slice(0, 500);
  throw new Error(`The program ended with status ${status}. ${gist}`);
}
