// Drops excess printing. This guards against accidents only: security comes from Deno's permissions and the limits.
import process from "node:process";

/** Beyond this a print costs nothing, so a debugging line in an inner loop cannot make right code too slow. */
const MAX_PRINTS = 200;

let printing = { isUncut: false, most: MAX_PRINTS, counts: [0, 0] };

/** A program's standard output is its answer, so that is left `isUncut`. */
export function limitPrinting(isUncut: boolean, most: number = MAX_PRINTS): void {
  printing = { isUncut, most, counts: [0, 0] };
}

function limit(owner: object, name: string, isStdout: boolean): void {
  const print = (owner as Record<string, (...items: unknown[]) => unknown>)[name].bind(owner);
  const limited = (...items: unknown[]): unknown => {
    const count = printing.isUncut && isStdout ? 0 : ++printing.counts[Number(isStdout)];
    if (count <= printing.most) return print(...items);
    const whenWritten = name === "write" && items.at(-1);
    if (typeof whenWritten === "function") queueMicrotask(whenWritten as () => void);
    return true;
  };
  Object.assign(owner, { [name]: limited });
}

for (const name of ["log", "info", "debug", "dir", "table"]) limit(console, name, true);
for (const name of ["error", "warn", "trace"]) limit(console, name, false);
limit(process.stdout, "write", true);
limit(process.stderr, "write", false);
