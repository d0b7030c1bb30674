// Among hundreds of words, a search that spells or looks up its letters wrongly hits some by chance.
import { Mistake } from "../../run/mistake.ts";
import { plainest } from "../experiments.ts";
import type { SearchObservations } from "../observe.ts";
import { wordsOf } from "../search.ts";

export function givesMostlyNonWords({ fresh, cases }: SearchObservations): boolean {
  const [given, listed] = [wordsOf(fresh.plain), new Set(cases.packed.plain.words)];
  return given.filter((text) => !listed.has(text)).length > given.length / 2;
}

/** For a search that misses the plainest word: a sentence, if the numbers that it gives to `getChild` are to blame. */
export function wrongSlotsIn({ watched, pace, cases: { letters } }: SearchObservations): string | undefined {
  if (!watched || watched instanceof Mistake || wordsOf(pace.given).includes(plainest(letters.plain).words[0]))
    return undefined;
  const right = [...letters.plain].map((letter) => letter.charCodeAt(0) - 97);
  const slots = watched.slots.map((slot) => slot ?? Number.NaN);
  if (slots.every((slot) => right.includes(slot))) return undefined;
  if (!slots.every(Number.isInteger))
    return "getChild is given something that is not a letter's number, from a = 0 to z = 25.";
  const shift = Math.min(...slots) - Math.min(...right);
  const isShifted = Math.abs(shift) < 200 && slots.length > 1 && slots.every((slot) => right.includes(slot - shift));
  return isShifted
    ? `getChild is given numbers that are ${Math.abs(shift)} too ${shift > 0 ? "high" : "low"}: a is 0 and z is 25.`
    : undefined;
}
