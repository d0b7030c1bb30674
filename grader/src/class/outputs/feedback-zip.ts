import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";
import { UNDATED } from "#core";
import type { Platform, Reply } from "../platforms/platform.ts";
import { fileNameFor } from "../record/file-names.ts";

/** Students' views, named for the platform's bulk upload. Each is packed as it comes, so that memory stays small. */
export class FeedbackZip {
  readonly #zip = new ZipFile();
  readonly #bytes = buffer(this.#zip.outputStream);
  readonly #paths = new Set<string>();

  constructor(private readonly platform: Platform) {}

  /** False if the upload has no way to reach this student. */
  async add(reply: Reply): Promise<boolean> {
    const plain = { path: `${fileNameFor(reply.student.id)}.html`, content: reply.html };
    const item = this.platform.feedback ? await this.platform.feedback(reply) : plain;
    // The zip library takes what looks like a drive for an absolute path.
    const path = item?.path.replace(/^(\w):/, "$1");
    if (!item || !path) return false;
    if (this.#paths.has(path)) return true;
    this.#paths.add(path);
    const stream = Readable.from([Buffer.from(item.content)]);
    this.#zip.addReadStream(stream, path, UNDATED);
    await finished(stream);
    return true;
  }

  finish(): Promise<Buffer> {
    this.#zip.end();
    return this.#bytes;
  }
}
