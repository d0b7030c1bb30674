import process from "node:process";
import * as support from "#support";

const SHARED: object[] = [
  globalThis,
  console,
  ...[Object, Array, String, Set, Map, support.AbstractSet, support.ProvidedTrie].flatMap((it) => [it, it.prototype]),
  Math,
  JSON,
];

const { ownKeys, getOwnPropertyDescriptor } = Reflect;

/** Deno itself adds these two, when the first of Node's modules is loaded. */
const countOf = (object: object): number =>
  ownKeys(object).length - ("nodeBootstrap" in object || "Console" in object ? 1 : 0);

const listeners = (): string => `${process.eventNames().map(String)} ${process.stdout.writableEnded}`;

/**
 * Gives a test of whether code has since left something behind that a fresh copy of its modules would still see. It is
 * asked after each of thousands of candidate repairs, so it is kept to plain loops, which use nothing that can be replaced.
 */
export function watchFootprint(): () => boolean {
  const heard = listeners();
  const counts = SHARED.map(countOf);
  // The globals are only counted, as reading some of them loads whole libraries.
  const members = SHARED.slice(1).flatMap((object) =>
    ownKeys(object).flatMap((key) => {
      const value: unknown = getOwnPropertyDescriptor(object, key)?.value;
      return value === undefined ? [] : { object: object as Record<PropertyKey, unknown>, key, value };
    }),
  );
  return () => {
    try {
      for (let at = 0; at < members.length; at++)
        if (members[at].object[members[at].key] !== members[at].value) return true;
      for (let at = 0; at < SHARED.length; at++) if (countOf(SHARED[at]) !== counts[at]) return true;
      return listeners() !== heard;
    } catch {
      return true;
    }
  };
}
