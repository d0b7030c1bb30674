import type { ChildProcess } from "node:child_process";
import pidusage from "pidusage";

/** `unmeasured` means that the process could not be measured, which is never the student's doing. */
export type Alarm = "cpu" | "memory" | "unmeasured";

const POLL_MILLISECONDS = 50;
/** Nearly every task is over by then, and a first measurement starts two shells. */
const FIRST_POLL_MILLISECONDS = 300;
const MAX_FAILED_POLLS = 20;
/**
 * pidusage measures twice, and starts over for ever if it has forgotten the first by then. On Linux it keeps a file
 * open for so long.
 */
const REMEMBER_MILLISECONDS = process.platform === "linux" ? 30_000 : 10 * 60_000;

/** The backstop for what steps cannot see. It goes by CPU time and memory alone, so a busy machine sets off nothing. */
export class Watchdog {
  /** Called when a poll finds that the process has not run since the last one. */
  onIdle = (): void => {};
  #cpu = 0;
  #allowance: { seconds: number; from?: number } | undefined;
  #failedPolls = 0;
  #idlePolls = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly child: ChildProcess,
    private readonly memoryMB: number,
    private readonly onAlarm: (alarm: Alarm) => void,
    /**
     * For code that waits for ever, as on reading its own output. Polls are counted and not timed, so a machine that is
     * asleep or busy holds back the count too. 400 take at least 20 seconds.
     */
    private readonly mostIdlePolls = 400,
  ) {
    child.once("close", () => clearTimeout(this.#timer));
  }

  /** From now on, in place of any earlier allowance. */
  allow(cpuSeconds: number | undefined): void {
    this.#allowance = cpuSeconds === undefined ? undefined : { seconds: cpuSeconds };
    this.#idlePolls = 0;
    if (this.#allowance && !this.#timer) this.#pollSoon(FIRST_POLL_MILLISECONDS);
    if (this.#allowance || !this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #pollSoon(milliseconds: number): void {
    const timer = setTimeout(async () => {
      const allowance = this.#allowance;
      const usage = await pidusage(this.child.pid ?? -1, { maxage: REMEMBER_MILLISECONDS }).catch(() => undefined);
      if (timer !== this.#timer || this.child.exitCode !== null || this.child.signalCode !== null) return;
      this.#failedPolls = usage ? 0 : this.#failedPolls + 1;
      // A slow measurement may have been taken before the latest call of `allow`.
      const alarm = usage && this.#judge(usage.ctime / 1000, usage.memory, allowance === this.#allowance);
      if (alarm || this.#failedPolls > MAX_FAILED_POLLS) this.onAlarm(alarm ?? "unmeasured");
      else this.#pollSoon(POLL_MILLISECONDS);
    }, milliseconds);
    this.#timer = timer;
  }

  #judge(cpu: number, memoryBytes: number, isCurrent: boolean): Alarm | undefined {
    const isIdle = cpu === this.#cpu;
    this.#cpu = cpu;
    if (memoryBytes > this.memoryMB * 2 ** 20) return "memory";
    if (!this.#allowance || !isCurrent) return undefined;
    this.#idlePolls = isIdle ? this.#idlePolls + 1 : 0;
    if (this.#idlePolls > this.mostIdlePolls) return "cpu";
    if (isIdle) this.onIdle();
    this.#allowance.from ??= cpu;
    return cpu - this.#allowance.from > this.#allowance.seconds ? "cpu" : undefined;
  }
}
