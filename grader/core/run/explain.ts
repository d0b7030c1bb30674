import { stubNamedIn } from "../source/stubs.ts";
import type { SourceFile } from "../source/work.ts";
import type { Bundle } from "./bundle.ts";
import { meaningOf, STACK_OVERFLOW, withOwnNames } from "./known-errors.ts";
import type { Location, MistakeDetails, MistakeKind } from "./mistake.ts";
import type { Ending, Reply, Thrown } from "./request.ts";

export interface RunContext {
  /** What was running, in our own words. */
  subject: string;
  sources: SourceFile[];
  locate: Bundle["locate"];
}

type Stop = Exclude<MistakeKind, "stub" | "missing-file" | "no-compile" | "no-export" | "wrong-answer" | "threw">;

const STOPS: Record<Stop, [status: "crashed" | "timed-out", what: string, diagnosis?: string]> = {
  "endless-loop": ["timed-out", "was stopped in a loop", "This loop never ends."],
  "out-of-steps": ["timed-out", "ran out of steps", "It takes far more steps than the work needs."],
  "out-of-time": ["timed-out", "ran out of time", "It spends far too long inside built-in functions."],
  "out-of-memory": ["crashed", "ran out of memory", "It allocates memory without end, or far more than it needs."],
  "endless-output": ["crashed", "printed more than 8 MB", "It prints without end."],
  stalled: ["timed-out", "never finished", "It waits for something that never comes."],
  exited: ["crashed", "ended the process", "It calls process.exit, which only a program's own file may do."],
  died: ["crashed", "brought its process down"],
};

/** Puts into words why a request gave no answer. Only `thrown` holds anything that the student's code made. */
export function explainEnding(reply: Pick<Reply, "ending" | "longLoop">, context: RunContext): MistakeDetails {
  if (reply.ending.how === "threw") return explainThrow(reply.ending.thrown, context);
  const kind = stopOf(reply.ending);
  const [status, what, diagnosis] = STOPS[kind];
  return { kind, status, summary: `${context.subject} ${what}.`, diagnosis, location: placeOfStop(reply, context) };
}

function stopOf(ending: Ending): Stop {
  if (ending.how === "over-limit")
    return ({ rounds: "endless-loop", steps: "out-of-steps", time: "out-of-time" } as const)[ending.limit];
  if (ending.how === "stopped")
    return ({ cpu: "out-of-time", memory: "out-of-memory", output: "endless-output" } as const)[ending.why];
  return ending.how === "stalled" || ending.how === "exited" ? ending.how : "died";
}

function placeOfStop(
  { ending, longLoop }: Pick<Reply, "ending" | "longLoop">,
  context: RunContext,
): Location | undefined {
  if (ending.how === "stopped" && ending.why !== "output") return locationOf(longLoop, context);
  if (ending.how !== "over-limit" || ending.limit === "time") return undefined;
  const recursion = ending.limit === "steps" ? firstLocation(repeating(ending.positions), context) : undefined;
  return recursion ?? locationOf(ending.site, context);
}

function explainThrow({ text, positions }: Thrown, context: RunContext): MistakeDetails {
  const { subject, sources } = context;
  const named = stubNamedIn(text);
  if (named) {
    // A name that is not in the source was made at run time, and may hold an input.
    const stub = sources.some(({ stubs }) => stubs.some(({ name }) => name === named)) ? named : subject;
    const location = firstLocation(positions, context);
    return {
      kind: "stub",
      causeId: `stub.${stub}`,
      status: "not-started",
      summary: `${stub} is still a stub.`,
      location,
    };
  }
  const thrown = withOwnNames(text, sources.map((source) => source.text).join("\n"));
  const crash = { kind: "threw", status: "crashed", summary: `${subject} threw an error.`, thrown } as const;
  const location = firstLocation(positions, context);
  if (!STACK_OVERFLOW.test(text)) return { ...crash, ...meaningOf(thrown), location };
  // A stack can overflow on any line. The cause is the calls that repeat, so the last of those lines is the one named.
  const calls = repeating(positions).flatMap(([line, column]) => context.locate(line, column) ?? []);
  const [recursion] = calls.sort((a, b) => b.line - a.line);
  if (recursion !== undefined && positions.length > 4 && !isSpread(positions[0], context)) {
    const diagnosis = "This line calls itself again and again, and never reaches a base case, so the stack overflows.";
    return { ...crash, causeId: "crash.endless-recursion", diagnosis, location: recursion };
  }
  const diagnosis = "The stack overflows. Spreading a long array into a call, as in push(...words), does that.";
  return { ...crash, causeId: "crash.long-spread", diagnosis, location };
}

/** Whether the top of the stack is a call with a spread argument that calls nothing again. */
function isSpread(top: Thrown["positions"][number], { sources, locate }: RunContext): boolean {
  const place = locate(...top);
  const line = sources.find(({ path }) => path === place?.file)?.text.split(/\r\n?|\n/)[(place?.line ?? 0) - 1];
  return /\(\s*\.\.\.[\w.]+\s*\)/.test(line ?? "");
}

function repeating(positions: Thrown["positions"]): Thrown["positions"] {
  return positions.filter((it) => positions.filter((other) => String(other) === String(it)).length > 1);
}

function firstLocation(positions: Thrown["positions"], { locate }: RunContext): Location | undefined {
  return positions.map(([line, column]) => locate(line, column)).find(Boolean);
}

/** The site comes from the code's own process, so it is believed only if there is such a line. */
function locationOf(site: string | undefined, { sources }: RunContext): Location | undefined {
  const [, file, line] = /^(.*):(\d{1,7})$/.exec(site ?? "") ?? [];
  const source = sources.find(({ path }) => path === file);
  return source && Number(line) <= source.text.split(/\r\n?|\n/).length ? { file, line: Number(line) } : undefined;
}
