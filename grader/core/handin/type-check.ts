import { type ChildProcess, execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../source/work.ts";
import lab from "../tsconfig.lab.json" with { type: "json" };
import { checkerProgram, nodeTypeFiles, typeScriptFilesIn } from "./checker-files.ts";

export interface TypeProblem {
  file?: string;
  line?: number;
  message: string;
}

export interface CheckerSetup {
  supportFolder: string;
  scratchFolder: string;
  /** Holds the checker to the caller's limits by calling its `kill`. */
  supervise(checker: ChildProcess): void;
  /** A quicker way to see that the files at the paths `own` have no error. Any errors always come from a new checker. */
  isClean?(config: CheckerConfig, folder: string, own: string[]): Promise<boolean>;
}

export interface CheckerConfig {
  compilerOptions: object;
  files: string[];
}

export const LAB_COMPILER_OPTIONS: object = lab.compilerOptions;

const TOO_COSTLY = "The type checker ran out of time or memory. Look for a type that refers to itself without end.";

/** Type-checks a copy of the sources with the lab's settings, whatever the student's own tsconfig.json says. */
export async function typeCheck(sources: SourceFile[], setup: CheckerSetup): Promise<TypeProblem[]> {
  const folder = mkdtempSync(join(setup.scratchFolder, "types-"));
  try {
    // Copies get plain names, as a name that is legal on the student's system may not be legal here.
    const copyOf = (path: string): string =>
      `${sources.findIndex((source) => source.path === path)}${/(\.d)?\.\w+$/.exec(path)?.[0].toLowerCase()}`;
    for (const source of sources) writeFileSync(join(folder, copyOf(source.path)), textForChecker(source, copyOf));
    const files = sources.map(({ path }) => copyOf(path));
    const config = configFor(files, setup.supportFolder);
    const paths = files.map((name) => join(folder, name));
    if (await setup.isClean?.(config, folder, paths)) return [];
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
    const output = await runChecker(folder, setup);
    return output === undefined ? [{ message: TOO_COSTLY }] : readProblems(output, sources);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function textForChecker({ text, imports }: SourceFile, copyOf: (path: string) => string): string {
  let copy = text;
  for (const { target, start, end } of [...imports].reverse()) {
    if (target.kind !== "file") continue;
    copy = `${copy.slice(0, start)}"./${copyOf(target.path).replace(/\.d\.ts$/, "")}"${copy.slice(end)}`;
  }
  return copy.replace(/@ts-nocheck/gi, "");
}

function configFor(files: string[], supportFolder: string): CheckerConfig {
  return {
    compilerOptions: {
      ...LAB_COMPILER_OPTIONS,
      // Only listed files are opened, so no import can make an error message quote anything else.
      noResolve: true,
      types: [],
      allowJs: true,
      paths: {
        "#support": [join(supportFolder, "index.ts")],
        "undici-types": nodeTypeFiles().filter((path) => /undici-types.index\.d\.ts$/.test(path)),
      },
    },
    files: [...files, ...typeScriptFilesIn(supportFolder), ...nodeTypeFiles()],
  };
}

/** What the checker printed, or nothing if it had to be stopped. */
function runChecker(folder: string, { supervise }: CheckerSetup): Promise<string | undefined> {
  // A run this short is quickest on one thread and with no garbage collection.
  const options = { cwd: folder, env: { GOGC: "off", GOMEMLIMIT: "150MiB" }, maxBuffer: 64 * 1024 * 1024 };
  return new Promise((resolve, reject) => {
    const checker = execFile(checkerProgram(), ["--pretty", "false", "--singleThreaded"], options, (error, stdout) => {
      if (checker.killed) resolve(undefined);
      else if (error && !stdout.includes("error TS")) reject(new Error(`The type checker failed: ${error.message}`));
      else resolve(stdout);
    });
    supervise(checker);
  });
}

function readProblems(output: string, sources: SourceFile[]): TypeProblem[] {
  const setupError = /^(tsconfig\.json.*)?error TS.*/m.exec(output);
  if (setupError) throw new Error(`The type checker is not set up right: ${setupError[0]}`);
  const realNames = (message: string): string =>
    message.replace(/"(?:\.|[^"]*types-\w+)\/(\d+)[.\w]*"/g, (copy, index) => `"${sources[index]?.path ?? copy}"`);
  return [...output.matchAll(/^(\d+)[.\w]+\((\d+),\d+\): error (TS\d+: .*)/gm)].map(([, index, line, message]) => ({
    file: sources[Number(index)].path,
    line: Number(line),
    message: realNames(message),
  }));
}
