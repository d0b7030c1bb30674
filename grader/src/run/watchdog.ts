import type { ChildProcess } from "node:child_process";
import pidusage from "pidusage";

/** `blind` means that the process could not be measured, which is our fault. */
export type Breach = "cpu" | "waiting" | "memory" | "blind";

const POLL_MILLISECONDS = 50;
const MAX_FAILED_POLLS = 20;
const MAX_WAITING_SECONDS = 3;
/** Time counts as waiting only if so long a stretch used so little CPU, which a busy machine does not cause. */
const STRETCH = { seconds: 0.5, idleShare: 0.04 };

/** Holds a process to its limits from outside. Time is CPU time, so a busy machine costs a student nothing. */
export class Watchdog {
  /** Called when a poll finds that the process has not run since the last one. */
  onIdle = (): void => {};
  #cpu = 0;
  #task: { cpuAtStart: number; limit: number; waited: number } | undefined;
  #stretch = { seconds: 0, cpu: 0 };
  #failedPolls = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly child: ChildProcess,
    private readonly memoryMB: number,
    private readonly onBreach: (breach: Breach) => void,
  ) {
    child.once("close", () => clearTimeout(this.#timer));
    this.#pollSoon();
  }

  startTask(cpuSeconds: number): void {
    this.#task = { cpuAtStart: this.#cpu, limit: cpuSeconds, waited: 0 };
    this.#stretch = { seconds: 0, cpu: 0 };
  }

  /** The seconds that the task used, running or waiting, to within a poll. */
  endTask(): number {
    const task = this.#task;
    this.#task = undefined;
    return task ? this.#cpu - task.cpuAtStart + task.waited : 0;
  }

  #pollSoon(): void {
    const since = performance.now();
    this.#timer = setTimeout(async () => {
      const usage = await pidusage(this.child.pid ?? -1, { maxage: 1000 }).catch(() => undefined);
      if (this.child.exitCode !== null || this.child.signalCode !== null) return;
      this.#failedPolls = usage ? 0 : this.#failedPolls + 1;
      // A long gap means that we were held up ourselves, by a laptop's sleep for one.
      const seconds = Math.min((performance.now() - since) / 1000, STRETCH.seconds);
      const breach = usage && this.#account(usage.ctime / 1000, usage.memory, seconds);
      if (breach || this.#failedPolls > MAX_FAILED_POLLS) this.onBreach(breach ?? "blind");
      else this.#pollSoon();
    }, POLL_MILLISECONDS);
  }

  #account(cpu: number, memoryBytes: number, seconds: number): Breach | undefined {
    const used = cpu - this.#cpu;
    this.#cpu = cpu;
    if (memoryBytes > this.memoryMB * 1024 * 1024) return "memory";
    if (!this.#task) return undefined;
    if (used === 0) this.onIdle();
    this.#stretch.seconds += seconds;
    this.#stretch.cpu += used;
    if (this.#stretch.seconds >= STRETCH.seconds) {
      if (this.#stretch.cpu <= this.#stretch.seconds * STRETCH.idleShare) this.#task.waited += this.#stretch.seconds;
      this.#stretch = { seconds: 0, cpu: 0 };
    }
    // A task that is given under a second to run is given less time to wait, too.
    const maxWaiting = MAX_WAITING_SECONDS * Math.min(1, this.#task.limit);
    if (cpu - this.#task.cpuAtStart > this.#task.limit) return "cpu";
    return this.#task.waited > maxWaiting ? "waiting" : undefined;
  }
}
