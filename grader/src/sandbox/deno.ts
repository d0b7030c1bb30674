import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { GraderError } from "../model/errors.ts";
import { installed } from "../model/installation.ts";

export const SANDBOX_SCRIPTS: string = installed("dist", "sandbox");

export const DENO_RUN = ["run", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--ignore-env"];

/** A path below a file can never be a folder, which leaves `localStorage` and `caches` nowhere to write. */
const UNUSABLE_FOLDER = join(SANDBOX_SCRIPTS, "harness.js", "none");

export const DENO_ENVIRONMENT: NodeJS.ProcessEnv = {
  DENO_DIR: UNUSABLE_FOLDER,
  TMPDIR: UNUSABLE_FOLDER,
  TMP: UNUSABLE_FOLDER,
  TEMP: UNUSABLE_FOLDER,
  DENO_NO_UPDATE_CHECK: "1",
  DENO_NO_PACKAGE_JSON: "1",
  NO_COLOR: "1",
};

/** The binary comes straight from its platform package, so no install script has to run. */
export function denoProgram(): string {
  const platform = `${process.platform}-${process.arch}${process.platform === "linux" ? "-glibc" : ""}`;
  try {
    const deno = createRequire(import.meta.url).resolve("deno/package.json");
    const folder = dirname(createRequire(deno).resolve(`@deno/${platform}/package.json`));
    return join(folder, process.platform === "win32" ? "deno.exe" : "deno");
  } catch {
    throw new GraderError(`The sandbox (Deno for ${platform}) is not installed. Run "npm ci".`);
  }
}

/** Deno splits a permission's value at commas, and reads two of them as one real comma. */
export function permission(name: string, ...paths: string[]): string {
  return `--allow-${name}=${paths.map((path) => path.replaceAll(",", ",,")).join(",")}`;
}
