import process from "node:process";
import * as support from "#support";

const SHARED: object[] = [
  globalThis,
  console,
  ...[Object, Array, String, Set, Map, support.AbstractSet, support.ProvidedTrie].flatMap((it) => [it, it.prototype]),
  Math,
  JSON,
];

/** The globals are only counted, as reading some of them loads whole libraries. */
function footprint(): unknown[] {
  const marks: unknown[] = [process.eventNames().map(String).join(), process.stdout.writableEnded];
  for (const object of SHARED) {
    const keys = Reflect.ownKeys(object);
    marks.push(keys.length);
    if (object !== globalThis) for (const key of keys) marks.push(Reflect.getOwnPropertyDescriptor(object, key)?.value);
  }
  return marks;
}

/** Gives a test of whether code has since left something behind that a fresh copy of its modules would still see. */
export function watchFootprint(): () => boolean {
  const clean = footprint();
  return () => footprint().some((mark, index) => !Object.is(mark, clean[index]));
}
