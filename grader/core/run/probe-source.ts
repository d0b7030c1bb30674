import { Script } from "node:vm";
import { Mistake } from "./mistake.ts";
import type { Thrown } from "./request.ts";

const sources = new WeakMap<object, string>();

/** A student's class may lack one of these, and a probe that calls it is not to blame. */
const LAB_MEMBER_MISSING =
  /^TypeError: (.*\.(add|addAll|contains|containsEmptyString|isEmpty|getChild|size|iterator) is not a function|\w+ is not a constructor)/;

/** The probe as an expression, whether it was written as a function or as a method. */
export function sourceOf(probe: object): string {
  const source = sources.get(probe) ?? [`(${probe})`, `Object.values({ ${probe} })[0]`].find(compiles);
  if (source === undefined) throw new Error("the probe cannot be turned into source text");
  sources.set(probe, source);
  return source;
}

export function missingMethod(name: string): Mistake {
  return new Mistake({ causeId: `trie.${name}.missing`, summary: `Trie has no method ${name}.` });
}

/** An error in a probe's own code must not cost a student points. Lacking one of the course's `methods` does. */
export function throwIfProbeBroke({ text, isProbes }: Thrown, methods: string[] = []): void {
  if (!isProbes || LAB_MEMBER_MISSING.test(text)) return;
  const missing = methods.find((name) => text.includes(`.${name} is not a function`));
  if (missing) throw missingMethod(missing);
  const advice = text.startsWith("ReferenceError")
    ? "A probe can use only its arguments."
    : 'If wrong student code can cause this, put that part of the probe inside tools.running("name", () => …).';
  throw new Error(`the probe's own code threw ${text}. ${advice}`);
}

function compiles(source: string): boolean {
  try {
    return Boolean(new Script(source));
  } catch {
    return false;
  }
}
