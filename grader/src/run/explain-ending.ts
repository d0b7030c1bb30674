import { STUB_MESSAGE } from "#core";
import type { Outcome } from "../model/result.ts";
import type { Thrown } from "./protocol.ts";
import type { Reply } from "./sandbox-process.ts";

export interface Scene {
  /** What was running, in the grader's own words. */
  subject: string;
  cpuSeconds: number;
  memoryMB: number;
  /** The stubs that are in the source. A name that is not among them was made at run time and may hold an input. */
  stubNames: string[];
  locate(line: number, column: number): Outcome["location"];
}

const STACK_OVERFLOW = /^RangeError: Maximum call stack/;

const KNOWN_ERRORS: [RegExp, string][] = [
  [STACK_OVERFLOW, "The recursion never reaches a base case, so the stack overflows."],
  [/^RangeError: (Invalid (array|string) length|(Set|Map) maximum)/, "An array or a string grows without end."],
  [
    /Dynamic require of|(require|module|__dirname|__filename) is not defined/,
    "ES modules have no require, module or __dirname: use import.",
  ],
  [
    /^NotCapable|Requires \w+ access/,
    "The code tries to use a file, the network or a process, which the grader forbids.",
  ],
  [/^Error: ProvidedTrie\.contains is switched off/, "ProvidedTrie's contains is switched off: walk it with getChild."],
  [
    /^SyntaxError: The requested module .* does not provide an export/,
    "It imports a name that the module does not have.",
  ],
  [/^TypeError: Cannot (read|set) properties of null/, "A value is used without first checking that it is not null."],
  [
    /^TypeError: Cannot (read|set) properties of undefined/,
    "A value is undefined where it is used; an index outside an array gives undefined.",
  ],
];

/** Puts into words why a request gave no answer. Only `thrown` holds anything that the student's code made. */
export function explainEnding({ ending, isFlooded }: Reply, scene: Scene): Outcome {
  const crashed = (what: string, diagnosis?: string): Outcome => ({
    status: "crashed",
    summary: `${scene.subject} ${what}.`,
    diagnosis,
  });
  const timedOut = (what: string, diagnosis: string): Outcome => ({ ...crashed(what, diagnosis), status: "timed-out" });
  const neverAnswers = (): Outcome => timedOut("never finished", "It waits for something that never comes.");
  switch (ending.how) {
    case "threw":
      return explainThrow(ending.thrown, scene);
    case "stalled":
      return neverAnswers();
    case "exited":
      return crashed("ended the process", "It calls process.exit, which only a program's own file may do.");
    case "stopped":
      if (ending.why === "memory")
        return crashed(
          `used more than ${scene.memoryMB} MB of memory`,
          "It allocates memory without end, or far more than it needs.",
        );
      if (ending.why === "output") return crashed("printed more than 8 MB", "It prints without end.");
      if (ending.why === "waiting") return neverAnswers();
      return timedOut(
        `ran for more than ${Number(scene.cpuSeconds.toFixed(1))} s of CPU time`,
        isFlooded
          ? "It loops without end, or is far too slow, printing as it goes."
          : "It loops without end, or is far too slow.",
      );
    default:
      return crashed("brought its process down");
  }
}

export function explainThrow({ text, positions }: Thrown, scene: Scene): Outcome {
  const stub = STUB_MESSAGE.exec(text.replace(/^Error: /, ""));
  if (stub) return stubOutcome(stub[1], scene);
  // A stack overflows wherever it happens to; the call that repeats is the one to show.
  const repeating = positions.filter((it) => positions.findLast((other) => String(other) === String(it)) !== it);
  const suspects = STACK_OVERFLOW.test(text) ? [...repeating, ...positions] : positions;
  return {
    status: "crashed",
    summary: `${scene.subject} threw an error.`,
    diagnosis: KNOWN_ERRORS.find(([pattern]) => pattern.test(text))?.[1],
    location: suspects.map(([line, column]) => scene.locate(line, column)).find(Boolean),
    thrown: text,
  };
}

function stubOutcome(name: string, { stubNames, subject }: Scene): Outcome {
  return { status: "not-started", summary: `${stubNames.includes(name) ? name : subject} is still a stub.` };
}
