import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

/** What `import.meta` would be if the file were really there. */
export function importMetaOf(filename: string, isMain: boolean): object {
  const url = pathToFileURL(filename).href;
  const resolve = (specifier: string): string =>
    process.getBuiltinModule(specifier) ? specifier.replace(/^(node:)?/, "node:") : new URL(specifier, url).href;
  return { url, filename, dirname: dirname(filename), main: isMain, resolve };
}
