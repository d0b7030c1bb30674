/** A step is one call of a function, or one round of a loop, in the student's own code. */
export interface StepLimits {
  steps: number;
  /** For one loop, from when it is entered. */
  rounds: number;
}

export type Limit = keyof StepLimits | "time";

/** A site is a file and a line, as in `src/trie.ts:12`. */
export interface CounterEvents {
  onLimit(limit: Limit, site: string): void;
  /** Asked every so often. */
  isOutOfTime?(): boolean;
  /** Called every so often, with the steps so far. */
  onProgress?(steps: number): void;
  /** This loop has gone round twice as often as any before it. */
  onLongLoop?(site: string): void;
}

// Taken now, before the student's code can replace it.
const { min } = Math;
const STRETCH = 65_536;
/** Above the 26 rounds that every trie makes. */
const LONG_LOOP = 32;

/** What counted code calls. It counts `left` down by itself, and comes here only when that or `rounds` is passed. */
export class Counter {
  left = 0;
  rounds = LONG_LOOP;
  #granted = 0;
  #isStopped = false;
  #lastStep: number;

  constructor(
    readonly limits: StepLimits,
    readonly events: CounterEvents,
  ) {
    this.#lastStep = limits.steps;
  }

  get steps(): number {
    return this.#granted - this.left;
  }

  call(site: string): void {
    if (this.#isStopped || this.steps > this.#lastStep) this.#stop("steps", site);
    if (this.events.isOutOfTime?.()) this.#stop("time", site);
    this.events.onProgress?.(this.steps);
    const room = this.#lastStep - this.steps;
    const more = min(room, STRETCH) - this.left;
    this.#granted += more;
    this.left += more;
  }

  round(site: string, rounds: number): void {
    if (rounds > this.rounds && !this.#isStopped) {
      this.events.onLongLoop?.(site);
      if (rounds > this.limits.rounds) this.#stop("rounds", site);
      this.rounds = min(this.rounds * 2, this.limits.rounds);
    }
    if (this.left < 0) this.call(site);
  }

  /** Forgets the longest loop, when the code goes on to something else. */
  watchAfresh(): void {
    this.rounds = LONG_LOOP;
  }

  /** Lets the code start on its next input, with this many more steps, even if it was stopped on the last. */
  allow(steps: number): void {
    this.#granted -= this.left;
    this.left = 0;
    this.#lastStep = this.steps + steps;
    this.#isStopped = false;
    this.watchAfresh();
  }

  /** The limit is reported before the throw, and every later step throws too, so catching it gains nothing. */
  #stop(limit: Limit, site: string): never {
    if (!this.#isStopped) this.events.onLimit(limit, site);
    this.#isStopped = true;
    this.#granted -= this.left;
    this.left = 0;
    throw new Error(`Stopped at ${site}.`);
  }
}
