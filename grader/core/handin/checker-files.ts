import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifestOf = (name: string, from: string = import.meta.url): string =>
  createRequire(from).resolve(`${name}/package.json`);

/** The native checker, by its path: with two TypeScripts installed, `tsc` could be either. */
export function checkerProgram(): string {
  const platform = `@typescript/typescript-${process.platform}-${process.arch}`;
  const folder = dirname(manifestOf(platform, manifestOf("typescript-native")));
  return join(folder, "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
}

let nodeTypes: string[] | undefined;

/** Every file of Node's types, as the checker is not allowed to go looking for any. */
export function nodeTypeFiles(): string[] {
  const manifest = manifestOf("@types/node");
  nodeTypes ??= [manifest, manifestOf("undici-types", manifest)].flatMap((path) => typeScriptFilesIn(dirname(path)));
  return nodeTypes;
}

export function typeScriptFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !/^(ts\d|node_modules)/.test(name))
    .map((name) => join(folder, name));
}
