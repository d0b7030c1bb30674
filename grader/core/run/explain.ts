import { stubNamedIn } from "../work/stubs.ts";
import type { SourceFile } from "../work/work.ts";
import type { Bundle } from "./bundle.ts";
import { meaningOf, STACK_OVERFLOW, withOwnNames } from "./known-errors.ts";
import type { Location, Outcome } from "./mistake.ts";
import type { Reply, Thrown } from "./request.ts";

export interface Scene {
  /** What was running, in our own words. */
  subject: string;
  sources: SourceFile[];
  locate: Bundle["locate"];
}

type Explanation = Outcome & { summary: string };

export const ENDLESS_LOOP = "This loop never ends.";

/** Puts into words why a request gave no answer. Only `thrown` holds anything that the student's code made. */
export function explainEnding({ ending, longLoop }: Reply, scene: Scene): Explanation {
  const crashed = (what: string, diagnosis?: string, location?: Location): Explanation => ({
    status: "crashed",
    summary: `${scene.subject} ${what}.`,
    diagnosis,
    location,
  });
  const timedOut = (...how: Parameters<typeof crashed>): Explanation => ({ ...crashed(...how), status: "timed-out" });
  switch (ending.how) {
    case "threw":
      return explainThrow(ending.thrown, scene);
    case "stalled":
      return timedOut("never finished", "It waits for something that never comes.");
    case "exited":
      return crashed("ended the process", "It calls process.exit, which only a program's own file may do.");
    case "over-limit": {
      const site = locationOf(ending.site, scene);
      if (ending.limit === "rounds") return timedOut("was stopped in a loop", ENDLESS_LOOP, site);
      const recursion = firstLocation(repeating(ending.positions), scene);
      const diagnosis = `This ${recursion ? "recursion" : "code"} takes far more steps than the work needs.`;
      return timedOut("ran out of steps", diagnosis, recursion ?? site);
    }
    case "stopped": {
      const loop = locationOf(longLoop, scene);
      if (ending.why === "output") return crashed("printed more than 8 MB", "It prints without end.");
      return ending.why === "memory"
        ? crashed("ran out of memory", "It allocates memory without end, or far more than it needs.", loop)
        : timedOut("ran out of time", "It spends far too long inside built-in functions.", loop);
    }
    default:
      return crashed("brought its process down");
  }
}

function explainThrow({ text, positions }: Thrown, scene: Scene): Explanation {
  const { subject, sources } = scene;
  const stub = stubNamedIn(text);
  if (stub) {
    // A name that is not in the source was made at run time, and may hold an input.
    const isInSource = sources.some(({ stubs }) => stubs.some(({ name }) => name === stub));
    return { status: "not-started", summary: `${isInSource ? stub : subject} is still a stub.` };
  }
  const thrown = withOwnNames(text, sources.map((source) => source.text).join("\n"));
  const crash = { status: "crashed", summary: `${subject} threw an error.`, thrown } as const;
  if (!STACK_OVERFLOW.test(text))
    return { ...crash, diagnosis: meaningOf(thrown), location: firstLocation(positions, scene) };
  // A stack overflows wherever it happens to; the calls that repeat are the cause, and the earliest line stands for them.
  const calls = repeating(positions).flatMap(([line, column]) => scene.locate(line, column) ?? []);
  const [recursion] = calls.sort((a, b) => a.line - b.line);
  const isEndless = recursion !== undefined && positions.length > 4 && !isSpread(positions[0], scene);
  return isEndless
    ? { ...crash, diagnosis: "The recursion never reaches a base case, so the stack overflows.", location: recursion }
    : {
        ...crash,
        diagnosis: "The stack overflows. Spreading a long array into a call, as in push(...words), does that.",
        location: firstLocation(positions, scene),
      };
}

/** Whether the top of the stack is a call with a spread argument that calls nothing again. */
function isSpread(top: Thrown["positions"][number], { sources, locate }: Scene): boolean {
  const place = locate(...top);
  const line = sources.find(({ path }) => path === place?.file)?.text.split(/\r\n?|\n/)[(place?.line ?? 0) - 1];
  return /\(\s*\.\.\.[\w.]+\s*\)/.test(line ?? "");
}

function repeating(positions: Thrown["positions"]): Thrown["positions"] {
  return positions.filter((it) => positions.filter((other) => String(other) === String(it)).length > 1);
}

function firstLocation(positions: Thrown["positions"], { locate }: Scene): Location | undefined {
  return positions.map(([line, column]) => locate(line, column)).find(Boolean);
}

/** The site comes from the code's own process, so it is believed only if there is such a line. */
function locationOf(site: string | undefined, { sources }: Scene): Location | undefined {
  const [, file, line] = /^(.*):(\d{1,7})$/.exec(site ?? "") ?? [];
  const source = sources.find(({ path }) => path === file);
  return source && Number(line) <= source.text.split(/\r\n?|\n/).length ? { file, line: Number(line) } : undefined;
}
