import type { Cause, Check, Evidence } from "../model/result.ts";

export type Detail = { label: string } & (
  | { text: string; isCode?: boolean }
  | { board: NonNullable<Evidence["board"]> }
);

const prose = (label: string, text?: string): Detail[] => (text ? [{ label, text }] : []);
const code = (label: string, text?: string): Detail[] => (text ? [{ label, text: text.trimEnd(), isCode: true }] : []);

/** An input and what came of it, as far as this view has them. */
export function exampleOf({ evidence = {}, thrown, output }: Pick<Cause, "evidence" | "thrown" | "output">): Detail[] {
  return [
    ...code("Tried", evidence.tried?.join("\n")),
    ...(evidence.board ? [{ label: "Board", board: evidence.board }] : []),
    ...code("Expected", evidence.expected),
    ...code("Found", evidence.found),
    ...prose("Differs", evidence.difference),
    ...code("Threw", thrown),
    ...code("Printed", output),
  ];
}

/** All that is known of one check, for a place with no list of causes beside it. */
export function detailsOf(check: Check): Detail[] {
  const { location } = check;
  return [
    ...prose("Problem", check.summary),
    ...prose("Diagnosis", check.diagnosis),
    ...code("Where", location && `${location.file}:${location.line}`),
    ...exampleOf(check),
    ...prose("Seen", check.seen),
    ...prose("Hint", check.hint),
  ];
}

/** What a check adds to the causes that it is listed under. */
export function detailsBeside(causes: Cause[], check: Check): Detail[] {
  if (causes.length === 0) return detailsOf(check);
  const example = exampleOf(check);
  const isShown = causes.some((cause) => JSON.stringify(exampleOf(cause)) === JSON.stringify(example));
  return [...(isShown ? [] : example), ...prose("Seen", check.seen)];
}
