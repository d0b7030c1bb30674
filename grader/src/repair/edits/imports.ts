import { posix } from "node:path";
import type { SourceFile } from "#core";
import * as support from "#support";
import { type Edit, on } from "./edit.ts";
import { isMisspelling } from "./names.ts";

const FROM_NODE = { readFileSync: "node:fs", existsSync: "node:fs", readFile: "node:fs/promises" };

const specifierOf = (file: string, importer: string): string => `./${posix.relative(posix.dirname(importer), file)}`;

export function importableIn(sources: SourceFile[], importer: string): Map<string, string> {
  const exported = sources
    .filter(({ path }) => path !== importer)
    .flatMap(({ path, text }) =>
      (text.match(/(?<=^export \w+\*? )\w+/gm) ?? []).map((name) => [name, specifierOf(path, importer)] as const),
    );
  return new Map([
    ...Object.entries(FROM_NODE),
    ...Object.keys(support).map((name) => [name, "#support"] as const),
    ...exported,
  ]);
}

export const missingImport: Edit = on("ImportDeclaration", (node, { text, parent }, { undeclared, importable }) => {
  const lacking = undeclared.filter((name) => importable.has(name));
  const from = importable.get(lacking[0]);
  const names = lacking.filter((name) => importable.get(name) === from).join(", ");
  if (!from) return [];
  if (text.includes(lacking[0])) return [text.replace(new RegExp(`\\btype (?=${lacking[0]}\\b|\\{)`), "")];
  const isSameFile = node.source.value === from && node.importKind !== "type";
  return [
    isSameFile && text.replace(/\{ ?/, `$&${names}, `),
    Object(parent).body[0] === node && `import { ${names} } from "${from}"; ${text}`,
  ];
});

/** For an import that misspells a name or a file, and so does not compile. */
export function importChanges(line: string, message: string, importer: string, sources: SourceFile[]): string[] {
  const unknown = /for import "(\w+)"/.exec(message)?.[1];
  if (unknown) {
    const names = [...importableIn(sources, importer).keys()].filter((it) => isMisspelling(unknown, it));
    return names.flatMap((it) => [line.replace(unknown, it), line.replace(unknown, `${it} as ${unknown}`)]);
  }
  const files = [...sources.flatMap(({ path }) => (path === importer ? [] : specifierOf(path, importer))), "#support"];
  return /^The import /.test(message) ? files.map((file) => line.replace(/(from\s*["'])[^"']*/, `$1${file}`)) : [];
}

/** `const fs = require("fs")`, which an ES module does not have. */
export const importForRequire: Edit = on("VariableDeclaration", (_, { text, parent }) => {
  const [, names, from] = /^(?:const|let|var) (.+?) = require\((["'][^"']+["'])\);?$/.exec(text) ?? [];
  return [
    names && parent?.type === "Program" && `import ${names.startsWith("{") ? names : `* as ${names}`} from ${from};`,
  ];
});
