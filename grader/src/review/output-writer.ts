import type { Tinypool } from "tinypool";
import type { RewriteResult } from "../class/outputs/rewrite.ts";
import { Files } from "../class/record/files.ts";
import { inputsStamp, outputsStamp } from "../class/record/stamp.ts";
import { startWorkers } from "../class/workers.ts";
import type { ClassSummary } from "../model/class.ts";
import { messageOf } from "../model/errors.ts";

const CHECK_MILLISECONDS = 2000;

/** Keeps the gradebook and the other outputs in step with the folder, on a thread of its own so that no page waits. */
export class OutputWriter {
  /** Why the outputs are behind the folder, if the last try failed. */
  failure: string | undefined;
  readonly #pool: Tinypool = startWorkers(1);
  readonly #timer = setInterval(() => this.#catchUp(), CHECK_MILLISECONDS);
  #last: RewriteResult | undefined;
  #isDue = false;
  #running: Promise<void> | undefined;

  /** `tell` gets what a person should see once, such as where an edited gradebook was kept. */
  constructor(
    private readonly path: string,
    private readonly tell: (notices: string) => void,
  ) {}

  /** The class as it was last written. */
  get summary(): ClassSummary | undefined {
    return this.#last?.summary;
  }

  /** It looks at the folder first, so "not writing, and no failure" means that the outputs are up to date now. */
  state(): { isWriting: boolean; failure?: string } {
    if (!this.failure) this.#catchUp();
    return { isWriting: this.#running !== undefined, failure: this.failure };
  }

  /** Marks that come during a write are all taken by the next one. */
  request(): void {
    this.#isDue = true;
    this.#running ??= this.#writeWhileDue();
  }

  /** Ends when the outputs are up to date, or have failed again. */
  async settled(): Promise<void> {
    this.#catchUp();
    await this.#running;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.settled();
    await this.#pool.destroy();
  }

  #catchUp(): void {
    if (!this.#running && (this.failure || this.#hasFolderChanged())) this.request();
  }

  #hasFolderChanged(): boolean {
    const files = new Files(this.path);
    try {
      return this.#last?.stamp.inputs !== inputsStamp(files) || this.#last.stamp.outputs !== outputsStamp(files);
    } catch {
      // The next write meets the same error, and reports it.
      return true;
    }
  }

  async #writeWhileDue(): Promise<void> {
    do {
      this.#isDue = false;
      try {
        const rewriting: RewriteResult = await this.#pool.run(this.path, { name: "rewriteOutputs" });
        this.#last = rewriting;
        this.failure = rewriting.failures.join(" ") || undefined;
        for (const line of rewriting.notices) this.tell(line);
      } catch (error) {
        this.failure = messageOf(error);
      }
    } while (this.#isDue || (!this.failure && this.#hasFolderChanged()));
    this.#running = undefined;
  }
}
