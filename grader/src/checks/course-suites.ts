import { createRequire, isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { decodeText, importResolver } from "#core";
import * as support from "#support";
import { messageOf, UsageError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import * as jestGlobals from "./jest-globals.ts";
import type { LoadedTest } from "./load-suites.ts";

const SCRIPT_NAME = "course-suites.js";

/** Compiles a course's tests from the very bytes that were hashed with its rubric, and from nothing else. */
export async function courseTests(rubric: Rubric, api: object): Promise<LoadedTest[]> {
  const supplied: Record<string, unknown> = { "@jest/globals": jestGlobals, "#grader": api, "#support": support };
  const placed = (path: string, line?: number): string =>
    join(rubric.course.suitesFolder, path) + (line ? `:${line}` : "");
  const files = rubric.course.suites.map(({ path }) => path).filter((path) => path.endsWith(".test.ts"));
  const [map, script] = await build({
    stdin: { contents: `module.exports = [${files.map((path) => `() => require(${JSON.stringify(`./${path}`)})`)}];` },
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node26",
    // This turns `import()` into a `require` that runs only when it is reached.
    supported: { "dynamic-import": false },
    tsconfigRaw: {},
    sourcemap: "external",
    outfile: SCRIPT_NAME,
    write: false,
    logLevel: "silent",
    plugins: [fromMemory(rubric, Object.keys(supplied))],
  }).then(
    ({ outputFiles }) => outputFiles.map(({ text }) => text),
    (error: BuildFailure) => {
      const { text, location } = error.errors?.[0] ?? {};
      throw location
        ? new UsageError(`${placed(location.file.replace("course:", ""), location.line)}: ${text}`)
        : error;
    },
  );

  const blameIn =
    (file: string, what: string) =>
    (error: unknown): Error => {
      const stack = String((error as Error | undefined)?.stack);
      const [, line = 1, column = 1] = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(stack) ?? [];
      const original = originalPositionFor(new TraceMap(map), { line: Number(line), column: Number(column) - 1 });
      const place = original.source?.includes("course:")
        ? placed(decodeURIComponent(original.source.replace(/^.*course:/, "")), original.line)
        : placed(file);
      return new UsageError(`${place}: ${what}: ${messageOf(error)}`);
    };
  const requireBuiltin = createRequire(import.meta.url);
  const module = { exports: [] as (() => unknown)[] };
  const scope = { ...jestGlobals, module, require: (name: string): unknown => supplied[name] ?? requireBuiltin(name) };
  compileFunction(script, Object.keys(scope), { filename: SCRIPT_NAME })(...Object.values(scope));

  const tests: LoadedTest[] = [];
  for (const [index, file] of files.entries()) {
    const declared = await jestGlobals.testsDeclaredBy(module.exports[index]).catch((error) => {
      throw blameIn(file, "this file cannot be loaded")(error);
    });
    for (const test of declared) {
      if (tests.some(({ id }) => id === test.id))
        throw new UsageError(`${placed(file)}: two tests are called ${test.id}.`);
      tests.push({ ...test, isCourses: true, blame: blameIn(file, `the check ${test.id} broke`) });
    }
  }
  return tests;
}

function fromMemory({ course }: Rubric, supplied: string[]): Plugin {
  // The resolver knows only of paths under src/.
  const resolve = importResolver(course.suites.map(({ path }) => `src/${path}`));
  return {
    name: "course",
    setup(bundler): void {
      bundler.onResolve({ filter: /^/ }, ({ path, importer }) => {
        if (supplied.includes(path) || isBuiltin(path)) return { path, external: true };
        const target = resolve(posix.join("src", importer), path);
        if (target.kind === "file") return { path: target.path.slice("src/".length), namespace: "course" };
        const text = `"${path}" is not a file of the suites' folder. A suite may also import ${supplied.join(", ")} and Node's modules.`;
        return { errors: [{ text }] };
      });
      bundler.onLoad({ filter: /^/ }, ({ path }) => {
        const text = decodeText(course.suites.find((file) => file.path === path)?.content ?? new Uint8Array());
        const url = JSON.stringify(pathToFileURL(join(course.suitesFolder, path)).href);
        return { contents: text.replaceAll("import.meta.url", url), loader: path.endsWith(".json") ? "json" : "ts" };
      });
    },
  };
}
