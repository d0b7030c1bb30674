// Builds dist/. Libraries are bundled in, as Node takes far longer to load hundreds of small files than a few big ones.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { ASSIGNMENTS } from "#core";
import { bytecodeName } from "../src/cli/start/bytecode-name.ts";
import { replaceFile } from "../src/model/disk.ts";
import { installed, installedFilesIn } from "../src/model/installation.ts";
import { DROPPED_BY_NPM, shippedText } from "../src/packaging/shipped-files.ts";
import { stubOf } from "../src/rubric/stubs.ts";

const common = {
  absWorkingDir: installed(),
  tsconfig: "tsconfig.json",
  bundle: true,
  format: "esm",
  logLevel: "warning",
  write: false,
} as const;

/** Gives some importers a file of ours in place of a module. Each such file says why. */
function substitute(filter: RegExp, importers: RegExp, file: string): Plugin {
  const setup: Plugin["setup"] = (bundler) =>
    bundler.onResolve({ filter }, ({ importer }) => (importers.test(importer) ? { path: installed(file) } : undefined));
  return { name: file, setup };
}

const grader = await build({
  ...common,
  entryPoints: ["grader/src/cli/start/parts.ts"],
  outfile: "dist/grader.cjs",
  format: "cjs",
  // This turns `import()` into a `require` that runs only when it is reached.
  supported: { "dynamic-import": false },
  platform: "node",
  target: "node26",
  minifyWhitespace: true,
  minifySyntax: true,
  // These find files of their own beside themselves.
  external: ["esbuild", "tinypool", "fs-native-extensions", "jest-environment-node", "typescript-native"],
  // jest-circus wants jest's expect only to count assertions, and that would bring in snapshots and all of Babel.
  alias: {
    "@jest/expect": "./grader/src/checks/jest-expect.ts",
    // The built-in suites are built in, and declare their tests to the grader.
    "@jest/globals": "./grader/src/checks/jest-globals.ts",
  },
  plugins: [substitute(/^string-width$/, /[\\/](yargs|cliui|wrap-ansi)[\\/]/, "grader/src/cli/ascii-width.ts")],
  define: { "import.meta.url": "scriptUrl", __filename: '"grade"', __dirname: '"."' },
  logOverride: { "empty-import-meta": "silent", "require-resolve-not-external": "silent" },
});

const scriptHash = createHash("sha256").update(grader.outputFiles[0].contents).digest("hex").slice(0, 16);
const starters = await build({
  ...common,
  entryPoints: ["grade", "worker", "jest-environment", "keep-bytecode"].map(
    (name) => `grader/src/cli/start/${name}.ts`,
  ),
  outdir: "dist",
  platform: "node",
  define: { SCRIPT_HASH: JSON.stringify(scriptHash) },
});

const sandbox = await build({
  ...common,
  entryPoints: ["harness", "reaper"].map((name) => `grader/src/sandbox/inside/${name}.ts`),
  outdir: "dist/sandbox",
  platform: "node",
  target: "es2022",
  external: ["esbuild"],
  plugins: [substitute(/^node:fs$/, /[\\/]starter[\\/]support[\\/]/, "grader/src/sandbox/inside/read-file.ts")],
});

const browser = await build({
  ...common,
  entryPoints: ["table", "review"].map((name) => `grader/src/browser/${name}.ts`),
  outdir: "dist/browser",
  format: "iife",
  minify: true,
});

const sheets = ["shared", "code", "report", "table", "class"].map((name) => `grader/src/browser/style/${name}.css`);
const styles = await build({
  ...common,
  entryPoints: ["starter/kit/page/colours.css", ...sheets],
  entryNames: "[name]",
  outdir: "dist/browser",
  minify: true,
});

const built = new Map<string, Uint8Array>([
  ...[grader, starters, sandbox, browser, styles]
    .flatMap(({ outputFiles }) => outputFiles)
    .map(({ path, contents }) => [path, contents] as const),
  ...Object.entries(DROPPED_BY_NPM).map(([path, copy]) => [installed(copy), readFileSync(installed(path))] as const),
  // So that starter/ works in place, as a kit does.
  ...installedFilesIn("grader/core").map(
    (path) => [installed(path.replace("grader", "starter/kit")), readFileSync(installed(path))] as const,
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
  replaceFile(path, contents);
}
chmodSync(installed("dist", "grade.js"), 0o755);
const bytecode = bytecodeName(scriptHash);
for (const path of ["dist", "starter/kit/core"].flatMap(installedFilesIn))
  if (!built.has(installed(path)) && path !== `dist/${bytecode}`) rmSync(installed(path));

// The grader works without it, so a machine on which this fails finds out from the grader itself.
if (!existsSync(installed("dist", bytecode)))
  spawnSync(process.execPath, [installed("dist", "keep-bytecode.js"), installed("solution")]);

// For the editor of a course that writes its own checks.
if (hasChanged) {
  const flags =
    "--ignoreConfig --noCheck --declaration --emitDeclarationOnly --allowImportingTsExtensions --module preserve --target esnext --types node";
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
