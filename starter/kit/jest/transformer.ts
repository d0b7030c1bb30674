// Compiles the files that run inside jest: the tests, and whatever a student's own tests import.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { type TransformFailure, transformSync } from "esbuild";
import { COUNTER, decodeText, importMetaOf, outline } from "#core";
import { LAB_FOLDER } from "../lab-folder.ts";

interface Options {
  supportsStaticESM: boolean;
}

const META = `${COUNTER}Meta`;
const ownText = readFileSync(new URL(import.meta.url));

export default {
  getCacheKey: (
    source: string,
    filename: string,
    { supportsStaticESM, instrument }: Options & { instrument: boolean },
  ): string =>
    createHash("sha256")
      .update(ownText)
      .update(`${supportsStaticESM} ${instrument} ${filename} ${source}`)
      .digest("hex"),

  process(_source: string, filename: string, { supportsStaticESM }: Options): { code: string; map: string } {
    const path = relative(LAB_FOLDER, filename).replaceAll(sep, "/");
    const text = decodeText(readFileSync(filename));
    const isOwn = /^(src|tests)\//.test(path);
    // The counter is put in a constant, as a global is slow to reach inside jest.
    const counted = isOwn
      ? `const ${COUNTER}=globalThis.${COUNTER};${outline(path, text).counted.replace(/^#!/, "//")}`
      : text;
    const meta = `const ${META}=${JSON.stringify(importMetaOf(filename, false))};`;
    const needsMeta = !supportsStaticESM && text.includes("import.meta");
    try {
      const { code, map } = transformSync(needsMeta ? meta + counted : counted, {
        loader: "ts",
        format: supportsStaticESM ? "esm" : "cjs",
        target: "es2022",
        define: needsMeta ? { "import.meta": META } : {},
        supported: { "dynamic-import": supportsStaticESM },
        sourcefile: filename,
        sourcemap: "both",
        sourcesContent: false,
        logLevel: "silent",
      });
      return { code: supportsStaticESM && isOwn ? withLenientReExports(code) : code, map };
    } catch (error) {
      const [first] = (error as TransformFailure).errors ?? [];
      if (!first) throw error;
      const why = first.text.startsWith("Top-level await") ? 'Top-level await needs "npm test"' : first.text;
      const message = `${path} does not compile. ${why}.\n${path}:${first.location?.line}`;
      throw Object.assign(new Error(message), { stack: message });
    }
  },
};

/** One file alone does not show whether a name that it passes on is a type, which no module really exports. */
function withLenientReExports(code: string): string {
  const exported = /^export \{([^}]*)\}/m.exec(code)?.[1].split(",") ?? [];
  const locals = exported.map((it) => it.trim().split(" ")[0]);
  let count = 0;
  return code.replace(/^import \{([^}]*)\} from ("[^"]+");/gm, (whole, names: string, from: string) => {
    if (!names.split(",").some((name) => locals.includes(name.trim().split(" ").at(-1) ?? ""))) return whole;
    const all = `${COUNTER}Module${count++}`;
    return `import * as ${all} from ${from}; const {${names.replaceAll(" as ", ": ")}} = ${all};`;
  });
}
