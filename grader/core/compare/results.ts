// Compares two results in the form that `asData` gives them.
import { compared, shown } from "../judge/difference.ts";
import type { Evidence } from "../run/mistake.ts";

/** In the place of a result, for an error that the code throws on purpose. */
export const AN_ERROR = "(an error)";

/** Two right ways to add up fractions can differ in the last digits. */
const TOLERANCE = 1e-9;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function itemsOf(value: unknown): unknown[] | undefined {
  const items = isObject(value) && !Array.isArray(value) ? value["(set)"] : value;
  return Array.isArray(items) ? items : undefined;
}

const sorted = (items: unknown[]): unknown[] =>
  items
    .map((item) => ({ item, text: JSON.stringify(item) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ item }) => item);

/** Any iterable will do for another. The order counts, unless the right result is a Set or a Map. */
export function isSameResult(expected: unknown, found: unknown): boolean {
  if (typeof expected === "number" && typeof found === "number" && !Number.isSafeInteger(expected))
    return Math.abs(expected - found) <= TOLERANCE * Math.abs(expected);
  if (!isObject(expected) || !isObject(found)) return expected === found;
  const [right, given] = [itemsOf(expected), itemsOf(found)];
  if (right && given) {
    const [a, b] = Array.isArray(expected) ? [right, given] : [sorted(right), sorted(given)];
    return a.length === b.length && a.every((item, index) => isSameResult(item, b[index]));
  }
  const keys = Object.keys({ ...expected, ...found });
  return !right && !given && keys.every((key) => isSameResult(expected[key], found[key]));
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (isObject(value)) return itemsOf(value) ? "a collection" : "an object";
  return /^\((undefined|NaN|-?Infinity)\)$/.exec(String(value))?.[1] ?? `a ${typeof value}`;
}

/** As in "remove" + " is true when it should be false". It quotes nothing that could be part of a hidden input. */
export function differenceInWords(expected: unknown, found: unknown): string {
  if (expected === AN_ERROR) return "gives a result when it should throw an error";
  if (typeOf(expected) !== typeOf(found)) return `gives ${typeOf(found)} when it should give ${typeOf(expected)}`;
  if (typeof expected === "boolean") return `is ${!expected} when it should be ${expected}`;
  if (typeof expected === "number") return `gives a number that is too ${Number(found) > expected ? "high" : "low"}`;
  const [right, given] = [itemsOf(expected), itemsOf(found)];
  if (!right || !given) return `gives the wrong ${typeof expected}`;
  if (given.length !== right.length) return `gives too ${given.length > right.length ? "many" : "few"} items`;
  return isSameResult(sorted(right), sorted(given)) ? "gives the right items in the wrong order" : "gives a wrong item";
}

export function resultEvidence(expected: unknown, found: unknown): Evidence {
  const text = (value: unknown): string =>
    typeof value === "string" && /^\([\w -]+\)$/.test(value) ? value.slice(1, -1) : shown(itemsOf(value) ?? value);
  return compared(text(expected), text(found));
}
