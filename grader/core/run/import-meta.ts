import { dirname } from "node:path";

/** What `import.meta` would be if the file were really there. */
export function importMetaOf(filename: string, isMain: boolean): object {
  // Few files ask for it, and Deno is slow to load this module.
  const url = process.getBuiltinModule("node:url").pathToFileURL(filename).href;
  const resolve = (specifier: string): string =>
    process.getBuiltinModule(specifier) ? specifier.replace(/^(node:)?/, "node:") : new URL(specifier, url).href;
  return { url, filename, dirname: dirname(filename), main: isMain, resolve };
}
