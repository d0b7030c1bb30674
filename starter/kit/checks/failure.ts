// What a public test says when it fails.
import { type Bug, type Location, type Mistake, passesExample, printable, unclosedBrace } from "#core";
import type { Lab } from "../run/lab.ts";
import { compilerErrorsBehind } from "./compiler-errors.ts";
import { debuggerScriptFor, type Row, rowsFor, showCommandFor } from "./evidence.ts";
import { habitBehind } from "./habits.ts";
import { NOT_STARTED, printedLines, WAITING } from "./marks.ts";

interface Standing {
  /** The test cannot be judged because of this bug, which breaks another test's rule. */
  isAnothers?: boolean;
  /** The lower, the more basic the bug. */
  rank?: number;
  /** A script that makes the same calls, for the debugger. */
  replay?: string;
}

const LABEL_WIDTH = 11;
const MAX_LINE = 200;

export async function fail(lab: Lab, bug: Bug, standing: Standing = {}): Promise<never> {
  if (bug.failure?.outcome.status === "not-started") return failWith(NOT_STARTED + stubIn(lab, bug.failure));
  // Many tests may wait for one bug.
  const text = await lab.once(JSON.stringify([bug.text, bug.location, bug.evidence]), () => textOf(lab, bug));
  return failWith(text, { ...standing, replay: debuggerScriptFor(bug) });
}

export function failWith(text: string, { isAnothers, ...details }: Standing = {}): never {
  const message = (isAnothers ? WAITING : "") + printable(text);
  // The kit's own stack would only be in the way.
  throw Object.assign(new Error(message), { stack: message, ...details });
}

export function lineOfBug({ location }: Bug): Location | undefined {
  return location?.line === undefined ? undefined : { file: location.file, line: location.line };
}

async function textOf(lab: Lab, bug: Bug): Promise<string> {
  const quoted = (at: Location | undefined): string[] =>
    at ? [`${at.file}:${at.line}: ${lab.lineAt(at).slice(0, MAX_LINE)}`.replace(/: $/, "")] : [];
  const location = lineOfBug(bug);
  const habit = habitBehind(bug, lab.work);
  const lines = [bug.text, ...quoted(location), ...(habit ? [habit.text, ...quoted(habit.location)] : [])];
  const lead = [...new Set(lines)].join("\n");
  // Every other error in such a file follows from the first.
  if (location && bug.failure?.kind === "no-compile")
    return [lead, (!habit && unclosedBrace(lab.textOf(location.file))) || []].flat().join("\n");
  const rows: Row[] = [
    ["Error", bug.thrown],
    ["Compiler", habit ? undefined : await compilerErrorsBehind(lab, bug)],
    ...rowsFor(bug),
    ...(await printedRows(lab, bug)),
    ["To watch", showCommandFor(bug)],
  ];
  return `${lead}\n\n${rows.flatMap(rowLines).join("\n")}`.trimEnd();
}

/** The analysis keeps only the start of what was printed, so the input is run once more. */
async function printedRows(lab: Lab, { example, output, failure }: Bug): Promise<Row[]> {
  const isProgram = example?.kind === "program";
  if (!example || failure?.isCostly || !(output || isProgram)) return [["Printed", printedLines(output)]];
  const { reply } = await lab.attempt((code) => passesExample(code, example));
  // A program's standard output is its answer, which is shown already.
  const isShown = isProgram && typeof example.demands !== "string";
  return [
    ["Printed", isShown ? undefined : printedLines(reply?.stdout)],
    ["On stderr", printedLines(reply?.stderr)],
  ];
}

function rowLines([label, text]: Row): string[] {
  return text ? text.split("\n").map((line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line) : [];
}

function stubIn({ work }: Lab, { message, outcome }: Mistake): string {
  const name = outcome.causeId?.replace(/^stub\./, "") ?? message.split(" ")[0];
  const source = work.sources.find(({ stubs }) => stubs.some((stub) => stub.name === name));
  return source && !source.path.endsWith(name) ? `${name} in ${source.path}` : (source?.path ?? name);
}
