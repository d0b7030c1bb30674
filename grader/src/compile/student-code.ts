import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type BuildFailure, build, type Loader, type OnResolveResult, type Plugin, stop, transform } from "esbuild";
import type { Work } from "#core";
import { importResolver } from "#core";
import * as support from "#support";
import type { Bundle, BundleOrder } from "../model/bundle.ts";
import { GraderFault, messageOf } from "../model/errors.ts";
import { installed } from "../model/installation.ts";
import type { Outcome } from "../model/result.ts";

const SUPPORT_URL = pathToFileURL(installed("dist", "sandbox", "support.js")).href;
const BUILD_MILLISECONDS = 60_000;
const PRINTERS = ["log", "info", "debug", "dir", "table", "count", "group", "time", "timeEnd"];
const OUR_MODULES: Record<string, string> = {
  // With the names spelt out, the bundler can tell a re-exported type from a name that does not exist.
  support: `export { ${Object.keys(support)} } from ${JSON.stringify(SUPPORT_URL)};`,
  quietConsole: `export const { warn, error, ${PRINTERS.map((name) => `error: ${name}`)} } = console;
    export default { warn, error, ${PRINTERS} };`,
};

/** Joins a file and all that it imports into one module. Sources come from memory: the disk is never consulted. */
export async function bundleStudentCode(work: Work, order: BundleOrder): Promise<Bundle> {
  try {
    const building = build({
      entryPoints: [`./${order.entry}`],
      bundle: true,
      format: "esm",
      target: "es2022",
      tsconfigRaw: {},
      ignoreAnnotations: true,
      legalComments: "none",
      sourcemap: "external",
      sourcesContent: false,
      outfile: "bundle.js",
      write: false,
      logLevel: "silent",
      plugins: [confineTo(work, order)],
    });
    const { outputFiles } = await unlessStuck(building);
    const [map, code] = outputFiles.map((file) => file.text);
    return { code, locate: (line, column) => locate(work, map, line, column) };
  } catch (error) {
    const first = (error as BuildFailure).errors?.[0];
    if (!first?.location) throw new GraderFault(`The bundler failed: ${messageOf(error)}`);
    const location = { file: first.location.file.replace(/^[a-z-]+:/, ""), line: first.location.line };
    return { error: first.text.replaceAll("student:", "").replace("ours:", "#"), location };
  }
}

/** The next build starts esbuild again. */
function unlessStuck<T>(building: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => stop().then(() => reject(new Error("it was stuck for a minute"))),
      BUILD_MILLISECONDS,
    );
    building.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function confineTo(work: Work, order: BundleOrder): Plugin {
  const { standIns = {}, quiet = [] } = order.variation;
  const texts = new Map(work.sources.map(({ path, text }) => [path, text]));
  const resolveImport = importResolver([...texts.keys()]);

  const resolve = (specifier: string, importer: string, namespace: string): OnResolveResult => {
    if (quiet.includes(importer) && /^(node:)?console$/.test(specifier))
      return { path: "quietConsole", namespace: "ours" };
    const target = resolveImport(importer, specifier);
    const refuse = (why: string): OnResolveResult => ({ errors: [{ text: `The import "${specifier}" ${why}` }] });
    switch (target.kind) {
      case "support":
        return { path: "support", namespace: "ours" };
      case "builtin":
        return { path: specifier.replace(/^(node:)?/, "node:"), external: true };
      case "forbidden":
        return refuse(target.why);
      case "missing":
        return refuse("names a file that was not handed in");
      case "file": {
        const isReplaced = target.path in standIns && namespace !== "stand-in";
        return { path: target.path, namespace: isReplaced ? "stand-in" : "student" };
      }
    }
  };

  return {
    name: "submission",
    setup(bundler): void {
      bundler.onResolve({ filter: /^/ }, ({ path, importer, namespace, kind }) => {
        if (kind === "entry-point") return { path: order.entry, namespace: "student" };
        if (namespace === "ours") return { path, external: true };
        // Left as it is, `require` fails when it runs, as it does on the student's machine.
        if (kind === "require-call" || kind === "require-resolve") return { path, external: true };
        return resolve(path, importer, namespace);
      });
      bundler.onLoad({ filter: /^/ }, async ({ path, namespace }) => {
        if (namespace !== "student") return { contents: (namespace === "ours" ? OUR_MODULES : standIns)[path] };
        const loader: Loader = /\.json$/i.test(path) ? "json" : "ts";
        // A source map comment could name any file for the bundler to read.
        const text = (texts.get(path) ?? "").replaceAll("sourceMappingURL", "sourceMappingUrl");
        return { contents: loader === "ts" ? await withOwnSurroundings(path, text, order) : text, loader };
      });
    },
  };
}

/** Gives one file its own `import.meta`, which a bundle would share, and quietens it if that is asked for. */
async function withOwnSurroundings(path: string, text: string, order: BundleOrder): Promise<string> {
  const define: Record<string, string> = {};
  if (text.includes("import.meta")) {
    const filename = join(order.folder, path);
    const main = order.isProgram && path === order.entry;
    const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename), main };
    for (const [name, value] of Object.entries(meta)) define[`import.meta.${name}`] = JSON.stringify(value);
  }
  if (order.variation.quiet?.includes(path)) {
    for (const name of PRINTERS) define[`console.${name}`] = "console.error";
    define["process.stdout"] = "process.stderr";
  }
  if (Object.keys(define).length === 0) return text;
  const options = { loader: "ts", target: "es2022", define, sourcemap: "inline", sourcefile: path } as const;
  // A syntax error is left for the build to report.
  return (await transform(text, options).catch(() => ({ code: text }))).code;
}

function locate(work: Work, map: string, line: number, column: number): Outcome["location"] {
  const original = originalPositionFor(new TraceMap(map), { line, column });
  const name = decodeURIComponent(original.source ?? "").replace(/^student:/, "");
  const file = work.sources.find(({ path }) => path === name)?.path;
  return file && original.line ? { file, line: original.line } : undefined;
}
