// jest's results, sorted into what a student needs to know.
import { relative, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { TestResult } from "@jest/reporters";
import { stubNamedIn } from "#core";
import { NOT_STARTED, printedLines, WAITING } from "../checks/marks.ts";
import { LAB_FOLDER } from "../lab-folder.ts";
import { printedBy } from "./printed-by.ts";

export interface Result {
  group: string;
  title: string;
  /** A test waits if it fails only for a mistake that is shown under another. */
  state: "passed" | "failed" | "waiting" | "not started";
  /** Why it failed, or which stub it needs. */
  text: string;
  replay?: string;
  /** Of the failures in one group, the lowest is the most basic. */
  rank?: number;
  /** One of the student's own tests. Only those fail with a stack. */
  isOwn?: boolean;
}

export type FileResult = Pick<TestResult, "testFilePath" | "testResults" | "testExecError" | "console">;

const FRAME = /\n {4}at /;

const pathOf = (file: string): string => relative(LAB_FOLDER, file).replaceAll(sep, "/");

export function resultsOf(files: FileResult[]): Result[] {
  const results = files.flatMap(resultsIn);
  // The first paragraph names the mistake. It is shown once, under the test whose rule it breaks if that one ran.
  const shown = new Set<string>();
  const failed = results.filter(({ state }) => state === "failed");
  for (const result of [...failed, ...results.filter(({ state }) => state === "waiting")]) {
    // A file that does not compile is reported by itself, and not under a test.
    const uncompiled = /^\S+ does not compile/.exec(result.text)?.[0];
    const cause = uncompiled ?? result.text.split("\n\n")[0];
    result.state = shown.has(cause) && (uncompiled || !result.isOwn) ? "waiting" : "failed";
    result.title = uncompiled ?? result.title;
    shown.add(cause);
  }
  return results;
}

function resultsIn(file: FileResult): Result[] {
  const path = pathOf(file.testFilePath);
  const ran = file.testResults.filter(({ status }) => status === "passed" || status === "failed");
  const results = ran.map(
    ({ ancestorTitles, title, status, failureMessages: [message = ""], failureDetails }): Result => {
      const named = { group: ancestorTitles.join(" ") || path, title };
      if (status === "passed") return { ...named, state: "passed", text: "" };
      const stub = message.startsWith(NOT_STARTED)
        ? message.slice(NOT_STARTED.length)
        : stubNamedIn(message.split("\n")[0]);
      if (stub) return { ...named, state: "not started", text: stub };
      const printed = file.console?.find((entry) => entry.message.startsWith(printedBy(title)));
      const output = printed ? `\n\nIt printed:\n${printedLines(printed.message.slice(printedBy(title).length))}` : "";
      const text = withPlaces(message.replace(WAITING, "")) + output;
      const state = message.startsWith(WAITING) ? "waiting" : "failed";
      const { replay, rank } = Object(failureDetails[0]);
      return { ...named, state, text, isOwn: FRAME.test(message), replay, rank };
    },
  );
  if (!file.testExecError) return results;
  const text = withPlaces(file.testExecError.stack || file.testExecError.message);
  return [{ group: path, title: "cannot be run", state: "failed", text }, ...results];
}

/** In place of a stack, its innermost line in src/ and its innermost in a test. They come first. */
function withPlaces(message: string): string {
  const [said, ...frames] = message.split(FRAME);
  const lab = LAB_FOLDER.replaceAll("\\", "/");
  const places = frames.flatMap(
    (frame) =>
      /^(src|tests)\/.+?:\d+/.exec(stripVTControlCharacters(frame).replaceAll("\\", "/").split(lab)[1] ?? "")?.[0] ??
      [],
  );
  const inTest = places.find((place) => /\.test\.ts:\d+$/.test(place));
  const shown = [...new Set([places[0], inTest])].filter((place) => place && !said.includes(place));
  return [...(shown.length > 0 ? [`At ${shown.join(", from ")}`] : []), said.replace(/^Error: /, "").trimEnd()].join(
    "\n",
  );
}
