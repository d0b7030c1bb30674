import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { encodedMap, type SourceMapSegment, TraceMap } from "@jridgewell/trace-mapping";
import type { Bundle, SourceFile } from "#core";
import { LAB_FOLDER } from "../lab-folder.ts";

/** The bundle with a source map, by which a debugger finds the student's lines. */
export function withLineMap({ code, locate }: Bundle, sources: SourceFile[]): Bundle {
  const paths = sources.map(({ path }) => path);
  const mappings = code.split("\n").map((text, index): SourceMapSegment[] => {
    const place = locate(index + 1, text.length);
    return place ? [[0, paths.indexOf(place.file), place.line - 1, 0]] : [];
  });
  const urls = paths.map((path) => pathToFileURL(join(LAB_FOLDER, path)).href);
  const map = JSON.stringify(encodedMap(new TraceMap({ version: 3, names: [], sources: urls, mappings })));
  const comment = ["//# sourceMappingURL", `data:application/json;base64,${Buffer.from(map).toString("base64")}`];
  return { locate, code: `${code}\n${comment.join("=")}` };
}
