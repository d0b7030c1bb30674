// Builds dist/. Libraries are bundled in, as Node takes far longer to load hundreds of small files than a few big ones.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { ASSIGNMENTS } from "#core";
import { installed, installedFilesIn } from "../src/model/installation.ts";
import { DROPPED_BY_NPM, shippedText } from "../src/packaging/shipped-files.ts";
import { stubOf } from "../src/packaging/stubs.ts";

const common = {
  absWorkingDir: installed(),
  tsconfig: "tsconfig.json",
  bundle: true,
  format: "esm",
  logLevel: "warning",
  write: false,
} as const;

const grader = await build({
  ...common,
  entryPoints: {
    grade: "grader/src/cli/main.ts",
    worker: "grader/src/class/worker.ts",
    "jest-environment": "grader/src/pipeline/jest-environment.ts",
  },
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  // These find files of their own beside themselves.
  external: ["esbuild", "tinypool", "jest-environment-node"],
  // jest-circus wants jest's expect only to count assertions, and that would bring in snapshots and all of Babel.
  alias: {
    "@jest/expect": "./grader/src/checks/jest-expect.ts",
    // The built-in suites are built in, and declare their tests to the grader.
    "@jest/globals": "./grader/src/checks/jest-globals.ts",
  },
  // What the CommonJS libraries expect to find.
  banner: {
    js: 'import { createRequire as __requireFrom } from "node:module"; const require = __requireFrom(import.meta.url);',
  },
  define: { __filename: '"grade"', __dirname: '"."' },
});

const sandbox = await build({
  ...common,
  entryPoints: ["harness", "reaper"].map((name) => `grader/src/sandbox/inside/${name}.ts`),
  outdir: "dist/sandbox",
  platform: "node",
  target: "es2022",
  external: ["esbuild"],
});

const built = new Map<string, Uint8Array>([
  ...[...grader.outputFiles, ...sandbox.outputFiles].map(({ path, contents }) => [path, contents] as const),
  ...Object.entries(DROPPED_BY_NPM).map(([path, copy]) => [installed(copy), readFileSync(installed(path))] as const),
  // So that starter/ works in place, as a kit does.
  ...installedFilesIn("grader/core").map(
    (path) => [installed(path.replace("grader", "starter")), readFileSync(installed(path))] as const,
  ),
  // Intake must know an untouched stub even if someone has tried the lab out in starter/src.
  ...ASSIGNMENTS.flatMap(({ files }) => files).map(
    (path) => [installed("dist", "stubs", path), Buffer.from(stubOf(shippedText(`solution/${path}`)))] as const,
  ),
]);

let hasChanged = !existsSync(installed("types"));
// Only what has changed is touched, because npx builds again on every call, perhaps while a class is being graded.
for (const [path, contents] of built) {
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  hasChanged = true;
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, Buffer.from(contents), { mode: path === installed("dist", "grade.js") ? 0o755 : 0o644 });
}
for (const path of ["dist", "starter/core"].flatMap(installedFilesIn))
  if (!built.has(installed(path))) rmSync(installed(path));

// For the editor of a course that writes its own checks.
if (hasChanged) {
  const flags =
    "--ignoreConfig --noCheck --declaration --emitDeclarationOnly --allowImportingTsExtensions --module preserve --target es2023 --types node";
  const command = [
    installed("node_modules/typescript-native/bin/tsc"),
    ...flags.split(" "),
    "--rootDir",
    ".",
    "--outDir",
    "types",
  ];
  execFileSync(process.execPath, [...command, "grader/suites/index.ts"], { cwd: installed(), stdio: "inherit" });
}
