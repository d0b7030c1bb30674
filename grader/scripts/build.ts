// Builds dist/. Libraries are bundled in, as Node takes far longer to load hundreds of small files than a few large ones.
import { chmodSync, cpSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { installed } from "../src/model/installation.ts";
import { DROPPED_BY_NPM } from "../src/packaging/shipped-files.ts";

const common: BuildOptions = { absWorkingDir: installed(), bundle: true, format: "esm", logLevel: "warning" };

rmSync(installed("dist"), { recursive: true, force: true });

await build({
  ...common,
  entryPoints: { grade: "grader/src/cli/main.ts", worker: "grader/src/class/worker.ts" },
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  // These find files of their own beside themselves.
  external: ["esbuild", "tinypool"],
  // jest-circus wants jest's expect only to count assertions, and that would bring in snapshots and all of Babel.
  alias: { "@jest/expect": "./grader/src/run/jest-expect.ts" },
  banner: {
    js: 'import { createRequire as __requireFrom } from "node:module"; const require = __requireFrom(import.meta.url);',
  },
  define: { __filename: '"grade"', __dirname: '"."' },
});

await build({
  ...common,
  entryPoints: ["harness", "reaper", "support"].map((name) => `grader/src/run/inside/${name}.ts`),
  outdir: "dist/sandbox",
  platform: "browser",
  target: "es2022",
  external: ["node:*", "./support.js"],
});

for (const [path, copy] of Object.entries(DROPPED_BY_NPM)) cpSync(installed(path), installed(copy));
chmodSync(installed("dist", "grade.js"), 0o755);
