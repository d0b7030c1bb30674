export interface Printed {
  stdout: string;
  stderr: string;
}

/** Beyond this a print costs nothing, so a debugging line in an endless loop does not put off its end. */
const MAX_CHARACTERS = 20_000;
const METHODS = { stdout: ["log", "info", "debug", "dir", "table"], stderr: ["error", "warn", "trace"] } as const;

const realConsole = { ...console };

/** From now on, what this process prints is collected in the result. */
export function capturePrinting(): Printed {
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    const hasRoom = (): boolean => printed[stream].length < MAX_CHARACTERS;
    process[stream].write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
      if (hasRoom()) printed[stream] += Buffer.from(text).toString();
      const whenWritten = rest.at(-1);
      if (typeof whenWritten === "function") queueMicrotask(() => whenWritten());
      return true;
    };
    for (const name of METHODS[stream]) {
      console[name] = (...items: unknown[]): unknown => hasRoom() && Reflect.apply(realConsole[name], console, items);
    }
  }
  return printed;
}
