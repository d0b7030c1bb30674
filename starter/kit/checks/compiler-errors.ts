// Most type errors change nothing when the code runs. Only one that can explain a failure is shown with it.
import { type Bug, problemLine, type TypeProblem } from "#core";
import type { Lab } from "../run/lab.ts";
import { reachOf } from "./reach.ts";

const MAX_SHOWN = 3;

/** These errors make the code throw: an unknown name, a call of no function, a null. */
const CRASHES = /^TS(2304|2552|266[23]|2349|2448|2488|253[123]|1804[789]|2588|2542|2576|2339|2551|17009):/;
/** These quietly give a wrong value: no such property, a comparison that is never true, a missing return, and so on. */
const WRONG_VALUES =
  /^TS(2339|2551|2367|2554|2355|2366|2774|236[235]|2564|2454|2447|2839|287[23]|2322|2345|2739|274[01]):/;
/** The value may be null only as far as the compiler knows. */
const MAYBE_NULL = /^TS23(22|45): .*?(\| (null|undefined)|'(null|undefined|never|unknown)(\[\])?'|'Dictionary')/;

export async function compilerErrorsBehind(lab: Lab, bug: Bug): Promise<string> {
  const { location, failure } = bug;
  const isCrash = failure?.kind === "threw";
  const isReached = reachOf(bug, lab.work);
  const problems = await lab.typeProblems();
  const givesWrongValue = ({ message }: TypeProblem): boolean =>
    WRONG_VALUES.test(message) && !MAYBE_NULL.test(message);
  const onLine = problems
    .filter(({ file, line }) => file === location?.file && line === location?.line)
    .filter((it) => givesWrongValue(it) || (isCrash && CRASHES.test(it.message)));
  const inReach = problems
    .filter(({ file, line }) => file && line && isReached({ file, line }))
    .filter(givesWrongValue);
  // A bug with a line of its own is explained there, unless it is a crash, whose bad value may come from anywhere.
  const isOpen = location?.line === undefined || failure !== undefined;
  const lines = (onLine.length > 0 || !isOpen ? onLine : inReach).map(problemLine);
  return [...new Set(lines)].slice(0, MAX_SHOWN).join("\n");
}
