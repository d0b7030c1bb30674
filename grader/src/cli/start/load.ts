// Runs the built grader with the bytecode that the build has kept, which saves a fifth of the time of one submission.
// Node's own cache holds only what is compiled at once, and not what grading goes on to call.
// Any other Node finds no file of its own, and compiles as usual.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { bytecodeName } from "./bytecode-name.ts";

/** Set by the build, since V8 checks only the script's length. */
declare const SCRIPT_HASH: string;

const url = new URL("grader.cjs", import.meta.url);
export const bytecodeUrl: URL = new URL(bytecodeName(SCRIPT_HASH), import.meta.url);

export const script: Script = new Script(`(function (module, require, scriptUrl) {${readFileSync(url, "utf8")}\n})`, {
  filename: fileURLToPath(url),
  cachedData: existsSync(bytecodeUrl) ? readFileSync(bytecodeUrl) : undefined,
});

const module = { exports: {} };
script.runInThisContext()(module, createRequire(url), url.href);

export const parts = module.exports as typeof import("./parts.ts");
