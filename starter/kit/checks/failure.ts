// What a public test says when it fails.
import { type Location, Mistake, printable, problemLine, unclosedBrace } from "#core";
import type { Attempt, Lab } from "../run/lab.ts";
import { NOT_STARTED, printedLines, WAITING } from "./marks.ts";

export interface Failure {
  /** The file that was under test. */
  file: string;
  /** What is wrong. Without it, the run's own mistake says so. */
  says?: string;
  location?: Location;
  /** The input, and then the results, each under its label. */
  rows: Row[];
  run: Attempt<unknown>;
  /** A script that makes the same calls, for the debugger. */
  replay?: string[];
  /** The test cannot be judged because of this, which breaks another test's rule. */
  isAnothers?: boolean;
}

export type Row = [label: string, text: string | undefined];

const MAX_TYPE_PROBLEMS = 3;
const LABEL_WIDTH = 11;

export async function fail(lab: Lab, failure: Failure): Promise<never> {
  const text = printable(await textOf(lab, failure));
  const message = failure.isAnothers && !text.startsWith(NOT_STARTED) ? `${WAITING}${text}` : text;
  // The kit's own stack would only be in the way.
  throw Object.assign(new Error(message), { stack: message, replay: failure.replay?.join("\n") });
}

async function textOf(lab: Lab, { file, rows, run: { result, reply }, ...given }: Failure): Promise<string> {
  const mistake = result instanceof Mistake ? result : undefined;
  if (mistake?.outcome.status === "not-started") return NOT_STARTED + stubIn(lab, mistake);
  const { thrown, summary = "", diagnosis } = mistake?.outcome ?? {};
  const location = given.location ?? mistake?.outcome.location;
  const says = given.says ?? (diagnosis?.startsWith(summary) ? diagnosis : mistake?.message);
  const cause = [says, location && `${location.file}:${location.line}: ${lab.lineAt(location).slice(0, 200)}`];
  const lead = cause.filter(Boolean).join("\n");
  // Every other error in such a file follows from the first.
  if (location && !reply && summary.endsWith("compile."))
    return [lead, unclosedBrace(lab.textOf(location.file)) ?? []].flat().join("\n");
  const all: Row[] = [
    ["Error", thrown],
    ["Compiler", await compilersErrors(lab, file, location)],
    ...(mistake?.isAboutInput === false ? [] : rows),
    ["Printed", printedLines(reply?.stdout)],
    ["On stderr", printedLines(reply?.stderr)],
  ];
  return `${lead}\n\n${all.flatMap(rowLines).join("\n")}`.trimEnd();
}

function rowLines([label, text]: Row): string[] {
  return text ? text.split("\n").map((line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line) : [];
}

function stubIn({ work }: Lab, { message }: Mistake): string {
  const name = message.replace(/ (is still a stub|was not handed in)\.$/, "");
  const source = work.sources.find(({ stubs }) => stubs.some((stub) => stub.name === name));
  return source && !source.path.endsWith(name) ? `${name} in ${source.path}` : (source?.path ?? name);
}

/** Those on the line that went wrong, if it has any. */
async function compilersErrors(lab: Lab, file: string, location?: Location): Promise<string> {
  const inCode = await lab.typeProblems(file);
  const onLine = inCode.filter((problem) => problem.file === location?.file && problem.line === location?.line);
  return (onLine.length > 0 ? onLine : inCode).slice(0, MAX_TYPE_PROBLEMS).map(problemLine).join("\n");
}
