/** The grader fires timers for this long and then drops them, so one that is left running does not hold a program up. */
const TIMERS_MILLISECONDS = 10_000;

/** Makes the timers of this process end as the grader's do. */
export function limitTimers(): void {
  const { setTimeout: realTimeout, setInterval: realInterval } = globalThis;
  const limited = {
    setTimeout(action: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): NodeJS.Timeout {
      const timer = realTimeout(action, delay, ...args);
      return delay > TIMERS_MILLISECONDS ? timer.unref() : timer;
    },
    setInterval(action: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): NodeJS.Timeout {
      let waited = 0;
      const timer = realInterval(() => {
        waited += Math.max(delay, 10);
        if (waited > TIMERS_MILLISECONDS) clearInterval(timer);
        else action(...args);
      });
      return timer;
    },
  };
  // util.promisify looks for a property of the real one.
  Object.setPrototypeOf(limited.setTimeout, realTimeout);
  Object.assign(globalThis, limited);
}
