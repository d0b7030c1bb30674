// Timers run on a clock of their own, which jumps ahead whenever there is nothing else to do. So nobody waits for
// them, and they fire in the same order on every machine.

/** Timers beyond either are dropped, so that one that was left running costs nothing. */
const PATIENCE = { milliseconds: 10_000, firings: 2000 };

const pending = new Set<Timer>();
let now = 0;
let spent = { milliseconds: 0, firings: 0 };
let lastId = 0;

class Timer {
  readonly id = ++lastId;
  due = 0;
  #isAwaited = true;

  constructor(
    readonly action: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.due = now + this.delay;
    pending.delete(this);
    pending.add(this);
    return this;
  }

  ref(): this {
    this.#isAwaited = true;
    return this;
  }

  unref(): this {
    this.#isAwaited = false;
    return this;
  }

  hasRef(): boolean {
    return this.#isAwaited;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

const starter =
  (repeats: boolean) =>
  (action: (...args: unknown[]) => void, delay?: number, ...args: unknown[]): Timer => {
    const timer: Timer = new Timer(() => action.apply(timer, args), Math.max(1, Number(delay) || 0), repeats);
    return timer;
  };

function clear(timer: unknown): void {
  for (const other of pending) if (other.id === Number(timer)) pending.delete(other);
}

export const TIMERS = {
  setTimeout: starter(false),
  setInterval: starter(true),
  clearTimeout: clear,
  clearInterval: clear,
};

export function sleep<T>(delay?: number, value?: T): Promise<T> {
  return new Promise((resolve) => TIMERS.setTimeout(() => resolve(value as T), delay));
}

Object.assign(TIMERS.setTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: sleep });
Object.assign(globalThis, TIMERS);
for (const clock of [Date, performance]) {
  const real = clock.now.bind(clock);
  clock.now = (): number => real() + now;
}

/** Moves the clock on, if there is that much patience left. */
export function pass(milliseconds: number): boolean {
  if (spent.milliseconds + milliseconds > PATIENCE.milliseconds || ++spent.firings > PATIENCE.firings) return false;
  spent.milliseconds += milliseconds;
  now += milliseconds;
  return true;
}

/** False if no timer is worth waiting for. */
export function fireNextTimer(): boolean {
  const [next] = [...pending].sort((a, b) => a.due - b.due);
  if (![...pending].some((timer) => timer.hasRef()) || !pass(Math.max(0, next.due - now))) return false;
  if (next.repeats) next.refresh();
  else pending.delete(next);
  queueMicrotask(next.action);
  return true;
}

export function dropTimers(): void {
  pending.clear();
  spent = { milliseconds: 0, firings: 0 };
}
