import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type BuildFailure, build, type OnLoadResult, type OnResolveResult, type Plugin } from "esbuild";
import * as support from "#support";
import { COUNTER } from "../source/count-steps.ts";
import { importResolver } from "../source/imports.ts";
import type { SourceFile } from "../source/work.ts";
import type { Location } from "./mistake.ts";
import { SURROUNDINGS } from "./perform.ts";

/** A change that a check makes to the student's code, so that one bug does not cost points twice. */
export interface Variation {
  /** Source to use in place of a file. If it imports that file's own name, it gets the student's. */
  standIns?: Record<string, string>;
  /** Files whose printing is sent to standard error. */
  quiet?: string[];
}

export interface Bundle {
  /** The body of a function, for `perform`. */
  code: string;
  locate(line: number, column: number): Location | undefined;
}

export interface CompileError {
  error: string;
  location: Location;
  /** Set if one file imports a name that another does not export. */
  missingExport?: string;
}

/** Joins a file and all that it imports. Sources come from memory: the disk is never consulted. */
export async function bundle(
  sources: SourceFile[],
  entry: string,
  variation: Variation = {},
): Promise<Bundle | CompileError> {
  const loaded: SourceFile[] = [];
  const unreadable = (): CompileError | undefined => {
    const { path, error } = sources.find((source) => source.error && loaded.includes(source)) ?? {};
    return path && error ? { error: error.message, location: { file: path, line: error.line } } : undefined;
  };
  try {
    const { outputFiles } = await build({
      stdin: { contents: `import * as all from "entry"; ${COUNTER}Exports = all;` },
      bundle: true,
      format: "esm",
      target: "es2022",
      // Left alone, `require` would be made to look as if it were there. The digit is dropped again from any error.
      define: { require: "require0", "import.meta": `${COUNTER}Meta` },
      tsconfigRaw: {},
      ignoreAnnotations: true,
      legalComments: "none",
      sourcemap: "external",
      sourcesContent: false,
      outfile: "bundle.js",
      write: false,
      logLevel: "silent",
      plugins: [confineTo(sources, entry, variation, loaded)],
    });
    const [map, code] = outputFiles.map((file) => file.text);
    // A file that our parser cannot read is not counted, so it must not run.
    return unreadable() ?? { code, locate: locatorFor(sources, map) };
  } catch (error) {
    const placed = ((error as BuildFailure).errors ?? []).flatMap(({ text, location }) =>
      location ? { text, file: location.file.replace(/^[a-z-]+:/, ""), line: location.line } : [],
    );
    if (placed.length === 0) throw new Error(`The bundler failed: ${(error as Error).message}`);
    const [{ text, file, line }] = placed;
    const missingExport = /^No matching export .* for import "(\w+)"/.exec(text)?.[1];
    return { error: text.replaceAll("student:", "").replace("support:", ""), location: { file, line }, missingExport };
  }
}

function confineTo(sources: SourceFile[], entry: string, variation: Variation, loaded: SourceFile[]): Plugin {
  const { standIns = {}, quiet = [] } = variation;
  const resolveImport = importResolver([...new Set([...sources.map(({ path }) => path), ...Object.keys(standIns)])]);

  const resolve = (specifier: string, importer: string, namespace: string): OnResolveResult => {
    const target = resolveImport(importer, specifier);
    const refuse = (why: string): OnResolveResult => ({ errors: [{ text: `The import "${specifier}" ${why}` }] });
    switch (target.kind) {
      case "support":
      case "builtin":
        return { path: specifier, namespace: target.kind };
      case "forbidden":
        return refuse(target.why);
      case "missing":
        return refuse("names a file that was not handed in");
      case "file": {
        const isReplaced = target.path in standIns && !(namespace === "stand-in" && importer === target.path);
        return { path: target.path, namespace: isReplaced ? "stand-in" : "student" };
      }
    }
  };

  const load = (path: string, namespace: string): OnLoadResult => {
    // With the names spelt out, the bundler can tell a re-exported type from a name that does not exist.
    if (namespace === "support")
      return { contents: `export const { ${Object.keys(support)} } = ${SURROUNDINGS}.support;` };
    if (namespace === "builtin")
      return { contents: `module.exports = ${SURROUNDINGS}.builtin(${JSON.stringify(path)});` };
    if (namespace === "stand-in") return { contents: standIns[path] };
    const source = sources.find((it) => it.path === path);
    if (source) loaded.push(source);
    if (!source || /\.json$/i.test(path)) return { contents: source?.text ?? "{}", loader: "json" };
    return { contents: prepared(source, quiet.includes(path)), loader: "ts" };
  };

  return {
    name: "submission",
    setup(bundler): void {
      bundler.onResolve({ filter: /^/ }, ({ path, importer, namespace, kind }) => {
        if (importer === "<stdin>") return { path: entry, namespace: "student" };
        return kind.startsWith("require") ? { path, external: true } : resolve(path, importer, namespace);
      });
      bundler.onLoad({ filter: /^/ }, ({ path, namespace }) => load(path, namespace));
    },
  };
}

function prepared({ path, counted, error }: SourceFile, isQuiet: boolean): string {
  // A source map comment could name any file for the bundler to read.
  let text = counted.replaceAll("sourceMappingURL", "sourceMappingUrl").replace(/^#!/, "//");
  if (isQuiet) {
    text = text.replace(/\bconsole\.(log|info|debug|dir|table)\b/g, "console.error");
    text = text.replaceAll("process.stdout", "process.stderr");
  }
  if (error) return text;
  const meta = /\bimport\s*\./.test(text) ? `const ${COUNTER}Meta=${SURROUNDINGS}.meta(${JSON.stringify(path)});` : "";
  return `export{};${meta}${text}`;
}

function locatorFor(sources: SourceFile[], map: string): Bundle["locate"] {
  let traced: TraceMap | undefined;
  return (line, column) => {
    traced ??= new TraceMap(map);
    const original = originalPositionFor(traced, { line, column });
    const name = decodeURIComponent(original.source ?? "").replace(/^student:/, "");
    const file = sources.find(({ path }) => path === name)?.path;
    return file && original.line ? { file, line: original.line } : undefined;
  };
}
