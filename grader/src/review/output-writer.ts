import type { Tinypool } from "tinypool";
import type { Rewriting } from "../class/outputs/rewrite.ts";
import { startWorkers } from "../class/workers.ts";
import { messageOf } from "../model/errors.ts";

const RETRY_MILLISECONDS = 3000;

/** Keeps the gradebook and the other outputs in step with the marks, on a thread of its own so that no page waits. */
export class OutputWriter {
  /** Why the outputs are behind the marks, if the last try failed. */
  failure: string | undefined;
  readonly #pool: Tinypool = startWorkers(1);
  #isDue = false;
  #running: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;

  /** `tell` gets what a person should see once, such as where an edited gradebook was kept. */
  constructor(
    private readonly path: string,
    private readonly tell: (news: string) => void,
  ) {}

  get isWriting(): boolean {
    return this.#running !== undefined;
  }

  /** Marks that come during a write are all taken by the next one. */
  request(): void {
    clearTimeout(this.#retry);
    this.#isDue = true;
    this.#running ??= this.#writeWhileDue();
  }

  async close(): Promise<void> {
    if (this.failure) this.request();
    await this.#running;
    clearTimeout(this.#retry);
    await this.#pool.destroy();
  }

  async #writeWhileDue(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      try {
        const { failures, news }: Rewriting = await this.#pool.run(this.path, { name: "rewriteOutputs" });
        this.failure = failures.join(" ") || undefined;
        for (const line of news) this.tell(line);
      } catch (error) {
        this.failure = messageOf(error);
      }
    }
    this.#running = undefined;
    if (this.failure) this.#retry = setTimeout(() => this.request(), RETRY_MILLISECONDS);
  }
}
