// What the grader cannot run, named before the deadline.
import { type TransformFailure, transform } from "esbuild";
import { pointsFor } from "../assignments.ts";
import { filesNeededBy, type SourceFile, type Work } from "../source/work.ts";
import type { Problem } from "./problems.ts";
import { unclosedBrace } from "./unclosed-brace.ts";

const FORBIDDEN_MODULE =
  /^(node:)?(child_process|cluster|dgram|dns|https?|http2|inspector|net|tls|worker_threads)(\/|$)/;
const WRITES_FILE = /^[^/]*\b(writeFile|appendFile|createWriteStream|mkdir|mkdtemp|unlink|copyFile)(Sync)?\(/;

/** One error for each file that does not parse: its first, since the rest follow from it. */
export async function parseErrors(work: Work): Promise<Problem[]> {
  const problems = await Promise.all(
    work.sources.map(async ({ path, text, error }): Promise<Problem[]> => {
      const first = await transform(text, {
        loader: /\.json$/i.test(path) ? "json" : "ts",
        format: "esm",
        logLevel: "silent",
      }).then(
        () => undefined,
        (failure: TransformFailure) => failure.errors?.[0],
      );
      const { message, line } = first ? { message: first.text, line: first.location?.line } : (error ?? {});
      if (!message || (path.endsWith(".d.ts") && !error)) return [];
      const lost = work.assignment.files.filter(
        (file) => file === path || (!work.assignment.files.includes(path) && filesNeededBy(work, file).includes(path)),
      );
      const cost = costOf(work, lost);
      const fix = `${unclosedBrace(text) ?? "Fix this first."} Until it compiles, no check of ${lost.join(" or ") || path} can run${cost}.`;
      return [{ severity: "error", file: path, line, message: `This file does not compile: ${message}.`, fix }];
    }),
  );
  return problems.flat();
}

function costOf({ assignment }: Work, files: string[]): string {
  const { points = {} } = assignment;
  const ofFiles = pointsFor(assignment, files);
  if (ofFiles === undefined) return "";
  const lost = ofFiles + (points["handin.types"] ?? 0);
  const all = Object.values(points).reduce((total, worth) => total + worth, 0);
  const round = (sum: number): number => Number(sum.toFixed(2));
  return lost > 0 ? `: that can cost ${round(lost)} of the ${round(all)} points` : "";
}

export function forbiddenActions({ path, text, imports }: SourceFile): Problem[] {
  const warning = (line: number, message: string): Problem => ({
    severity: "warning",
    file: path,
    line,
    message,
    fix: "Take it out. A check fails if it reaches such code.",
  });
  const usesFiles = imports.some(({ specifier }) => /^(node:)?fs\b/.test(specifier));
  const writes = usesFiles ? text.split("\n").findIndex((line) => WRITES_FILE.test(line)) : -1;
  return [
    ...imports
      .filter(({ specifier }) => FORBIDDEN_MODULE.test(specifier))
      .map(({ specifier, line }) =>
        warning(line, `The grader lets no code start programs or use the network, as "${specifier}" does.`),
      ),
    ...(writes === -1 ? [] : [warning(writes + 1, "The grader lets no code write files.")]),
  ];
}
