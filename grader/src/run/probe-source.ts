import { Script } from "node:vm";
import { GraderFault } from "../model/errors.ts";
import type { Thrown } from "./protocol.ts";

const sources = new WeakMap<object, string>();

/** The probe as an expression, whether it was written as a function or as a method. */
export function sourceOf(probe: object): string {
  const source = sources.get(probe) ?? [`(${probe})`, `Object.values({ ${probe} })[0]`].find(compiles);
  if (source === undefined) throw new GraderFault("A suite's probe cannot be turned into source text.");
  sources.set(probe, source);
  return source;
}

/** A probe that uses a name from outside itself fails in the sandbox, and that must not cost a student points. */
export function faultIfProbeThrew({ text, positions }: Thrown, source: string): void {
  const name = /^ReferenceError: (\w+) is not defined$/.exec(text)?.[1];
  if (name && positions.length === 0 && new RegExp(`\\b${name}\\b`).test(source)) {
    throw new GraderFault(`A suite's probe uses ${name}, which is not one of its arguments.`);
  }
}

function compiles(source: string): boolean {
  try {
    return Boolean(new Script(source));
  } catch {
    return false;
  }
}
