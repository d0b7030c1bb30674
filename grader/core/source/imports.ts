import { isBuiltin } from "node:module";
import { posix } from "node:path";

export type Target =
  { kind: "file"; path: string } | { kind: "support" | "builtin" | "missing" } | { kind: "forbidden"; why: string };

export const SOURCE_NAME = /\.(m?ts|m?js|json)$/i;

export type ImportResolver = (importer: string, specifier: string) => Target;

/** Finds what an import means. The answer is the same on every system: letter case matters only to break a tie. */
export function importResolver(paths: readonly string[]): ImportResolver {
  const byName = new Map([
    ...paths.map((path) => [path.toLowerCase(), path] as const),
    ...paths.map((path) => [path, path] as const),
  ]);
  return (importer, specifier) =>
    resolve(importer, specifier, (path) => byName.get(path) ?? byName.get(path.toLowerCase()));
}

function resolve(importer: string, specifier: string, find: (path: string) => string | undefined): Target {
  if (specifier === "#support") return { kind: "support" };
  if (isBuiltin(specifier)) return { kind: "builtin" };
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  const base = posix.join(posix.dirname(importer), specifier);
  if (!isRelative || !`${base}/`.startsWith("src/")) return { kind: "forbidden", why: whyForbidden(specifier) };

  // TypeScript comes first, so that a stale trie.js never stands in for trie.ts.
  const candidates = [
    base.replace(/\.(m?)js$/, ".$1ts"),
    `${base}.ts`,
    `${base}.d.ts`,
    posix.join(base, "index.ts"),
    base,
    `${base}.js`,
  ];
  const path = candidates.map(find).find(Boolean);
  return path ? { kind: "file", path } : { kind: "missing" };
}

function whyForbidden(specifier: string): string {
  if (/(^|\/)support(\/|\.|$)/.test(specifier)) return 'is a path to the support code; import from "#support" instead';
  const isPath = /^([./\\]|[a-z]+:)/i.test(specifier);
  return isPath ? "is outside src/" : "is an npm package, and the grader has none";
}
