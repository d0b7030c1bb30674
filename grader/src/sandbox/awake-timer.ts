const TICK_MILLISECONDS = 500;

/**
 * A timeout that leaves out any time for which the grader was paused or the machine asleep. Returns a function that
 * cancels it.
 */
export function afterAwake(seconds: number, action: () => void): () => void {
  let left = seconds * 1000;
  let last = performance.now();
  const timer = setInterval(() => {
    left -= Math.min(performance.now() - last, 4 * TICK_MILLISECONDS);
    last = performance.now();
    if (left > 0) return;
    clearInterval(timer);
    action();
  }, TICK_MILLISECONDS);
  return () => clearInterval(timer);
}
