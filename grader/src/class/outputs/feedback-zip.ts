import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";
import { UNDATED } from "#core";
import type { Platform, StudentFeedback } from "../platforms/platform.ts";
import { fileNameFor } from "../record/file-names.ts";

/** Students' views, named for the platform's bulk upload. Each is packed as it comes, so that memory stays small. */
export class FeedbackZip {
  readonly #zip = new ZipFile();
  readonly #pieces: Uint8Array[] = [];
  /**
   * yazl keeps every callback until the end. One shared callback that takes streams from this queue lets them be freed.
   */
  readonly #waiting: PassThrough[] = [];
  readonly #next = (take: (error: null, stream: PassThrough) => void): void =>
    take(null, this.#waiting.shift() as PassThrough);
  readonly #paths = new Set<string>();

  constructor(private readonly platform: Platform) {
    // A piece is copied, as it is a small part of a large buffer.
    this.#zip.outputStream.on("data", (part: Buffer) => this.#pieces.push(new Uint8Array(part)));
  }

  /** False if the upload has no way to reach this student. */
  async add(reply: StudentFeedback): Promise<boolean> {
    const plain = { path: `${fileNameFor(reply.student.id)}.html`, content: reply.html };
    const item = this.platform.feedback ? await this.platform.feedback(reply) : plain;
    // The zip library takes what looks like a drive for an absolute path.
    const path = item?.path.replace(/^(\w):/, "$1");
    if (!item || !path) return false;
    if (this.#paths.has(path)) return true;
    this.#paths.add(path);
    const stream = new PassThrough().end(item.content);
    this.#waiting.push(stream);
    // The zip keeps each name, and a name from Node's shared pool would keep 8 KB of it alive.
    const { poolSize } = Buffer;
    Buffer.poolSize = 0;
    try {
      this.#zip.addReadStreamLazy(path, UNDATED, this.#next);
    } finally {
      Buffer.poolSize = poolSize;
    }
    await finished(stream);
    return true;
  }

  async finish(): Promise<Buffer> {
    this.#zip.end();
    await finished(this.#zip.outputStream);
    return Buffer.concat(this.#pieces.splice(0));
  }
}
